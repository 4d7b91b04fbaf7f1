package exactrl.meanfield;

import exactrl.field.Field;
import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** One point of an orbit in one field, and what the definitions give there. */
public final class OrbitPoint<T> {
  /**
   * What the predicates say of a mass.
   *
   * @param regions the states in whose priority region it lies
   * @param splits the states inside which the budget runs out
   */
  public record Decisions(
      List<Integer> regions, List<Integer> splits, List<Integer> negatives, boolean sumsToOne) {}

  private final MeanFieldMap<T> map;
  private final Vector<T> mass;
  private final Allocation<T> allocation;
  private final Vector<T> activation;

  public OrbitPoint(MeanFieldMap<T> map, Vector<T> mass) {
    this.map = map;
    this.mass = mass;
    this.allocation = map.allocation(mass);
    this.activation = allocation.activateFraction();
  }

  public OrbitPoint<T> next() {
    return new OrbitPoint<>(map, image());
  }

  public Vector<T> mass() {
    return mass;
  }

  public Vector<T> activation() {
    return activation;
  }

  public Decisions decisions() {
    return new Decisions(
        statesWhere(allocation::isPriorityRegion),
        statesWhere(allocation::splits),
        statesWhere(x -> isNegative(mass, x)),
        sumsToOne(mass));
  }

  public static <T> boolean isNegative(Vector<T> mass, int state) {
    Field<T> field = mass.field();
    return !field.lessOrEqual(field.zero(), mass.get(state));
  }

  public static <T> boolean sumsToOne(Vector<T> mass) {
    return mass.field().equal(mass.sum(), mass.field().one());
  }

  Vector<T> budgetLeft() {
    return allocation.budgetLeft();
  }

  /** Φ of the mass. */
  Vector<T> image() {
    return map.move(mass, activation);
  }

  private List<Integer> statesWhere(IntPredicate holds) {
    List<Integer> states = new ArrayList<>();
    for (int x = 0; x < mass.size(); x++) {
      if (holds.test(x)) {
        states.add(x);
      }
    }
    return states;
  }
}
