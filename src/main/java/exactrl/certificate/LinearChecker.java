package exactrl.certificate;

import static exactrl.certificate.UgapChecker.require;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.DyadicMatrixBall;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Rationals;
import exactrl.integer.IntegerVector;
import exactrl.meanfield.ArmClasses;
import exactrl.meanfield.MeanField;
import java.math.BigInteger;
import java.util.List;

/**
 * Checks the bound for a map that is one stochastic matrix K. If every two rows of Kⁿ in one class
 * have a mass of n(1 − ρ) in common, then n steps shrink ℓ¹ distances by 1 − n(1 − ρ) ≤ ρⁿ, and no
 * step stretches them. So the bound holds if also c·(1 − (n − 1)(1 − ρ)) ≥ 2.
 *
 * <p>The constants leave only a few powers of two to try for n. Their matrices are rounded down,
 * which can only lower the common mass.
 */
final class LinearChecker {
  /** Rounding takes under 1% of the mass needed. Stored proofs rely on at least this many. */
  private static final int GUARD_BITS = 10;

  private LinearChecker() {}

  static void check(Matrix<BigRational> k, ArmClasses classes, Convergence bound) {
    if (k.rowCount() == 1 && bound.c().signum() >= 0) {
      return;
    }
    require(MeanField.isStableOnTangent(classes.confined(k)), "model", "its matrix is not stable");
    require(covers(bound, BigInteger.ONE), "C", "is smaller than can be shown");
    BigRational gap = EXACT.subtract(BigRational.ONE, bound.rho());
    int bits =
        Rationals.ceiling(EXACT.divide(EXACT.of(k.rowCount()), gap)).bitLength() + GUARD_BITS;
    BigInteger unit = BigInteger.ONE.shiftLeft(bits);
    DyadicMatrixBall power = DyadicMatrixBall.around(RationalVector.rowsOf(k), bits);
    for (BigInteger n = BigInteger.ONE; covers(bound, n); n = n.shiftLeft(1)) {
      if (overlap(power.rows(), classes, Rationals.ceiling(gap.multiply(n.multiply(unit))))) {
        return;
      }
      power = power.times(power);
    }
    throw new UgapChecker.Rejection("rho", "is smaller than can be shown");
  }

  /** Whether c·ρᵗ is at least 2, the diameter of the simplex, in the steps before the n-th. */
  private static boolean covers(Convergence bound, BigInteger n) {
    BigRational lost =
        EXACT.subtract(BigRational.ONE, bound.rho()).multiply(n.subtract(BigInteger.ONE));
    return bound.c().signum() > 0
        && EXACT.lessOrEqual(
            EXACT.of(2), EXACT.multiply(bound.c(), EXACT.subtract(BigRational.ONE, lost)));
  }

  /** Whether Σ min(a, b) is at least this much for every two rows a and b of one class. */
  private static boolean overlap(List<IntegerVector> rows, ArmClasses classes, BigInteger least) {
    for (int x = 0; x < rows.size(); x++) {
      for (int z = classes.start(classes.classOf(x)); z < x; z++) {
        BigInteger common = BigInteger.ZERO;
        for (int y = 0; y < rows.size(); y++) {
          common = common.add(rows.get(x).get(y).min(rows.get(z).get(y)));
        }
        if (common.compareTo(least) < 0) {
          return false;
        }
      }
    }
    return true;
  }
}
