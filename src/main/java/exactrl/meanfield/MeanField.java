package exactrl.meanfield;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Ranking;
import exactrl.field.Vector;
import exactrl.linalg.Stability;
import exactrl.linalg.TangentStability;

/**
 * The definitions about one mass vector m, under their names, for priorities ν and a budget α. To
 * ask several questions of one mass use {@link Allocation}; for many steps, {@link MeanFieldMap}.
 * The other definitions are in {@link Distributions} and {@link Rmab}.
 */
public final class MeanField {
  private MeanField() {}

  /** HPM(x) = Σ m(y) over the y with ν(x) &lt; ν(y). */
  public static <T> T higherPriorityMass(Vector<T> priority, Vector<T> mass, int state) {
    Shapes.requireState("state", state, priority.size());
    return Allocation.higherPriorityMass(Ranking.of(priority), mass).get(state);
  }

  /** act(x) = min(m(x), max(0, α − HPM(x))). */
  public static <T> T activateFraction(Vector<T> priority, T alpha, Vector<T> mass, int state) {
    Shapes.requireState("state", state, priority.size());
    return Allocation.of(priority, alpha, mass).activateFraction().get(state);
  }

  /** Φ applied {@code steps} times, where Φ(m) = (m − act)·P0 + act·P1. */
  public static <T> Vector<T> meanFieldMap(
      Matrix<T> p0, Matrix<T> p1, Vector<T> priority, T alpha, Vector<T> mass, int steps) {
    return MeanFieldMap.of(p0, p1, priority, alpha).iterate(mass, steps);
  }

  /** HPM(x) ≤ α &lt; HPM(x) + m(x). */
  public static <T> boolean isPriorityRegion(
      Vector<T> priority, T alpha, Vector<T> mass, int state) {
    return Allocation.of(priority, alpha, mass).isPriorityRegion(state);
  }

  /** p(x) = act(x) / m(x), and 0 where m(x) = 0. */
  public static <T> T meanFieldActivationProb(
      Vector<T> priority, T alpha, Vector<T> mass, int state) {
    return Allocation.of(priority, alpha, mass).activationProb(state);
  }

  /** p(x) if {@code active}, and 1 − p(x) if not. */
  public static <T> T meanFieldLocalPolicy(
      Vector<T> priority, T alpha, Vector<T> mass, int state, boolean active) {
    return Allocation.of(priority, alpha, mass).localPolicy(state, active);
  }

  /** Some x has 0 &lt; m(x) and 0 &lt; α − HPM(x) &lt; m(x). */
  public static <T> boolean isNonDegenerateMeanField(Vector<T> priority, T alpha, Vector<T> mass) {
    return Allocation.of(priority, alpha, mass).splitState().isPresent();
  }

  /**
   * There are C ≥ 0 and 0 ≤ ρ &lt; 1 with ‖v·Kᵗ‖∞ ≤ C·ρᵗ·‖v‖∞ for all t and all v that sum to 0.
   */
  public static <T> boolean isStableOnTangent(Matrix<T> k) {
    Shapes.requireShape("K", k, k.rowCount(), k.rowCount());
    return TangentStability.holds(k);
  }

  /** {@link #isStableOnTangent} with its proof: C and ρ for a yes, a reason for a no. */
  public static Stability stabilityOnTangent(Matrix<BigRational> k) {
    Shapes.requireShape("K", k, k.rowCount(), k.rowCount());
    return TangentStability.decide(k);
  }
}
