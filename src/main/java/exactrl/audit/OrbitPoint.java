package exactrl.audit;

import exactrl.audit.Divergence.Kind;
import exactrl.field.Field;
import exactrl.field.Vector;
import exactrl.meanfield.Allocation;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.MeanFieldMap;
import java.util.List;
import java.util.stream.IntStream;

/** One point of an orbit in one field, and the decisions that the definitions take there. */
final class OrbitPoint<T> {
  private final MeanFieldMap<T> map;
  private final Vector<T> mass;
  private final Allocation<T> allocation;

  private OrbitPoint(MeanFieldMap<T> map, Vector<T> mass) {
    this.map = map;
    this.mass = mass;
    this.allocation = map.allocation(mass);
  }

  /** The start of an orbit that is known to fit the limits for this many steps. */
  static <T> OrbitPoint<T> start(Bandit bandit, Field<T> field, int steps) {
    MeanFieldMap<T> map = bandit.map(field);
    map.requireFeasible(steps);
    return new OrbitPoint<>(map, field.vectorOf(bandit.mass()));
  }

  OrbitPoint<T> next() {
    return new OrbitPoint<>(map, map.apply(mass));
  }

  Vector<T> mass() {
    return mass;
  }

  Vector<T> activation() {
    return allocation.activateFraction();
  }

  /** One decision about one state. A sum is about none, and ignores it. */
  static <T> boolean decides(Kind kind, int state, Allocation<T> allocation, Vector<T> mass) {
    Field<T> field = mass.field();
    return switch (kind) {
      case REGION -> allocation.isPriorityRegion(state);
      case DEGENERACY -> allocation.splits(state);
      case SIGN -> !field.lessOrEqual(field.zero(), mass.get(state));
      case SUM -> field.equal(mass.sum(), field.one());
      case ORDER -> throw new IllegalArgumentException("the order is the same at every point");
    };
  }

  /** The states of which a decision is true. */
  List<Integer> statesWhere(Kind kind) {
    return IntStream.range(0, kind == Kind.SUM ? 1 : mass.size())
        .filter(state -> decides(kind, state, allocation, mass))
        .boxed()
        .toList();
  }
}
