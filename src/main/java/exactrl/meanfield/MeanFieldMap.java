package exactrl.meanfield;

import exactrl.field.Matrix;
import exactrl.field.Ranking;
import exactrl.field.Vector;

/**
 * Φ(m)(y) = Σₓ (m(x) − act(x))·P0(x, y) + act(x)·P1(x, y), prepared to be applied often. The sum
 * takes all the passive terms first, and then the active ones.
 */
public final class MeanFieldMap<T> {
  private final Matrix<T> kernel;
  private final Ranking ranking;
  private final T alpha;

  private MeanFieldMap(Matrix<T> kernel, Ranking ranking, T alpha) {
    this.kernel = kernel;
    this.ranking = ranking;
    this.alpha = alpha;
  }

  public static <T> MeanFieldMap<T> of(Matrix<T> p0, Matrix<T> p1, Vector<T> priority, T alpha) {
    Shapes.requireStates("priority", priority, Shapes.statesOf(p0, p1));
    return new MeanFieldMap<>(p0.above(p1), Ranking.of(priority), alpha);
  }

  /** How this map spends its budget on a mass. */
  public Allocation<T> allocation(Vector<T> mass) {
    return Allocation.of(ranking, alpha, mass);
  }

  /** Φ(m). */
  public Vector<T> apply(Vector<T> mass) {
    Vector<T> active = allocation(mass).activateFraction();
    return mass.minus(active).concat(active).times(kernel);
  }

  /** Φ applied {@code steps} times. */
  public Vector<T> iterate(Vector<T> mass, int steps) {
    Shapes.requireStates("mass", mass, ranking.size());
    requireFeasible(steps);
    Vector<T> current = mass;
    for (int t = 0; t < steps; t++) {
      current = apply(current);
    }
    return current;
  }

  /** Refuses an orbit whose numbers could outgrow the {@link exactrl.Limits}. */
  public void requireFeasible(int steps) {
    Shapes.requireSteps(steps, steps > 1 ? kernel.bitsPerProduct() : 0, ranking.size());
  }
}
