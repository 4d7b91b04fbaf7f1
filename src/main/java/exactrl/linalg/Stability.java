package exactrl.linalg;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Vector;
import java.math.BigInteger;
import java.util.List;

/**
 * Whether K damps the vectors that sum to 0, with the proof. Below, R is K on those vectors (in the
 * basis eₓ − e_last) if K's row sums are equal, and K itself otherwise.
 */
public sealed interface Stability {
  default boolean isStable() {
    return this instanceof Stable;
  }

  /** ‖v·Kᵗ‖∞ ≤ c·ρᵗ·‖v‖∞ for every t and every v that sums to 0, with 0 ≤ ρ &lt; 1. */
  record Stable(BigRational c, BigRational rho) implements Stability {}

  /** K is stochastic, and mass never leaves either of two disjoint sets of states. */
  record TwoClosedClasses(List<Integer> first, List<Integer> second) implements Stability {}

  /** K is stochastic, and mass in a closed class returns only at multiples of a period above 1. */
  record Periodic(List<Integer> closedClass, int period) implements Stability {}

  /** R has no negative entry, and (I − R)·x = 1 has no positive solution. */
  record NoPositiveSolution() implements Stability {}

  /**
   * |trace(R^power)| ≥ {@code atLeast} ≥ R's {@code dimension}, so an eigenvalue has modulus ≥ 1.
   */
  record LargeTrace(BigInteger power, BigInteger atLeast, int dimension) implements Stability {}

  /** R's characteristic polynomial, highest power first, fails the Schur–Cohn test. */
  record RootNotInside(Vector<BigRational> polynomial, SchurCohn.Failure<BigRational> failure)
      implements Stability {}
}
