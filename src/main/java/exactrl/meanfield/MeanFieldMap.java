package exactrl.meanfield;

import ch.obermuhlner.math.big.BigRational;
import exactrl.LimitExceededException;
import exactrl.Limits;
import exactrl.Work;
import exactrl.field.Field;
import exactrl.field.Matrix;
import exactrl.field.Ranking;
import exactrl.field.Vector;

/**
 * Φ(m)(y) = Σₓ (m(x) − act(x))·P0(x, y) + act(x)·P1(x, y), prepared to be applied often. The sum
 * takes all the passive terms first, and then the active ones.
 */
public final class MeanFieldMap<T> {
  private static final int STEPS_PER_CLOCK = 16;

  private final Matrix<T> kernel;
  private final Ranking ranking;
  private final T alpha;
  private volatile long bitsPerStep = -1;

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
    return move(mass, allocation(mass).activateFraction());
  }

  /** Φ(m), from m and act. */
  Vector<T> move(Vector<T> mass, Vector<T> active) {
    return mass.splitTimes(active, kernel);
  }

  /** Φ applied {@code steps} times. */
  public Vector<T> iterate(Vector<T> mass, int steps) {
    Shapes.requireStates("mass", mass, ranking.size());
    requireFeasible(steps);
    return Leaps.pay(this, steps) ? Leaps.iterate(this, mass, steps) : stepByStep(mass, steps);
  }

  Vector<T> stepByStep(Vector<T> mass, int steps) {
    Vector<T> current = mass;
    for (int t = 0; t < steps; t++) {
      if (t % STEPS_PER_CLOCK == STEPS_PER_CLOCK - 1) {
        Work.checkTime();
      }
      current = apply(current);
    }
    return current;
  }

  /** Refuses an orbit whose numbers could outgrow the {@link exactrl.Limits}. */
  public void requireFeasible(int steps) {
    long bitsPerStep = steps > 1 ? bitsPerStep() : 0;
    Shapes.requireSteps(steps, bitsPerStep, ranking.size());
    // A step holds the mass, its running sums, its two parts, and the next mass twice.
    double entries = 6.0 * ranking.size();
    Limits.requireHeap(
        "steps", "the exact orbit", entries * Limits.bytesOfEntry(steps * bitsPerStep));
  }

  /** Whether {@link #requireFeasible} accepts this many steps. */
  boolean isFeasible(int steps) {
    try {
      requireFeasible(steps);
      return true;
    } catch (LimitExceededException e) {
      return false;
    }
  }

  /** An exact map with its numbers rounded to a field, and its order of priority kept. */
  static <T> MeanFieldMap<T> in(Field<T> field, MeanFieldMap<BigRational> exact) {
    return new MeanFieldMap<>(field.matrixOf(exact.kernel), exact.ranking, field.of(exact.alpha));
  }

  /** About how many bits a step can add to a number. Finding it takes a pass over the rows. */
  long bitsPerStep() {
    if (bitsPerStep < 0) {
      bitsPerStep = kernel.bitsPerProduct();
    }
    return bitsPerStep;
  }

  /** The rows of P0, and then those of P1. */
  Matrix<T> kernel() {
    return kernel;
  }

  Ranking ranking() {
    return ranking;
  }

  T alpha() {
    return alpha;
  }
}
