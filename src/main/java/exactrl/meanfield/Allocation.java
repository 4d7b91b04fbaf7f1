package exactrl.meanfield;

import exactrl.field.Field;
import exactrl.field.Ranking;
import exactrl.field.Vector;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a budget α is spent on a mass m, state by state in the order of priority ν. The masses and
 * the budget may be any numbers, and priorities may tie.
 */
public final class Allocation<T> {
  private final Field<T> field;
  private final Ranking ranking;
  private final T alpha;
  private final Vector<T> mass;

  /** HPM, found when it is first needed. Threads that race find the same immutable vector. */
  private volatile @Nullable Vector<T> higher;

  private Allocation(Ranking ranking, T alpha, Vector<T> mass) {
    Shapes.requireStates("mass", mass, ranking.size());
    this.field = mass.field();
    this.ranking = ranking;
    this.alpha = alpha;
    this.mass = mass;
  }

  public static <T> Allocation<T> of(Vector<T> priority, T alpha, Vector<T> mass) {
    return of(Ranking.of(priority), alpha, mass);
  }

  /** For priorities that are already sorted. */
  public static <T> Allocation<T> of(Ranking priority, T alpha, Vector<T> mass) {
    return new Allocation<>(priority, alpha, mass);
  }

  /** HPM(x) = Σ m(y) over the y with ν(x) &lt; ν(y), for every x. */
  public static <T> Vector<T> higherPriorityMass(Ranking priority, Vector<T> mass) {
    Shapes.requireStates("mass", mass, priority.size());
    return mass.sumsAhead(priority);
  }

  /** act(x) = min(m(x), max(0, α − HPM(x))), for every x. */
  public Vector<T> activateFraction() {
    return mass.takenBy(alpha, ranking);
  }

  /** α − HPM(x), for every x. */
  Vector<T> budgetLeft() {
    return higher().subtractedFrom(alpha);
  }

  /** HPM(x) ≤ α and α &lt; HPM(x) + m(x). */
  public boolean isPriorityRegion(int x) {
    Shapes.requireState("state", x, mass.size());
    T ahead = higher().get(x);
    return field.lessOrEqual(ahead, alpha) && field.less(alpha, field.add(ahead, mass.get(x)));
  }

  /** The states in whose priority region the mass lies. */
  public List<Integer> regions() {
    return IntStream.range(0, mass.size()).filter(this::isPriorityRegion).boxed().toList();
  }

  /** p(x) = 0 if m(x) = 0, and act(x) / m(x) otherwise. */
  public T activationProb(int x) {
    Shapes.requireState("state", x, mass.size());
    T m = mass.get(x);
    return field.equal(m, field.zero()) ? field.zero() : field.divide(activateFraction().get(x), m);
  }

  /** p(x) for the active action, and 1 − p(x) for the passive one. */
  public T localPolicy(int x, boolean active) {
    T p = activationProb(x);
    return active ? p : field.subtract(field.one(), p);
  }

  /** Whether the budget runs out strictly inside x: 0 &lt; m(x) and 0 &lt; α − HPM(x) &lt; m(x). */
  public boolean splits(int x) {
    T m = mass.get(x);
    T left = field.subtract(alpha, higher().get(x));
    return field.less(field.zero(), m) && field.less(field.zero(), left) && field.less(left, m);
  }

  /** The lowest state that the budget {@link #splits}: the witness of non-degeneracy. */
  public OptionalInt splitState() {
    for (int x = 0; x < mass.size(); x++) {
      if (splits(x)) {
        return OptionalInt.of(x);
      }
    }
    return OptionalInt.empty();
  }

  private Vector<T> higher() {
    Vector<T> sums = higher;
    if (sums == null) {
      sums = mass.sumsAhead(ranking);
      higher = sums;
    }
    return sums;
  }
}
