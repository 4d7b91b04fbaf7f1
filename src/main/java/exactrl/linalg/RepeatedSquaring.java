package exactrl.linalg;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.integer.IntegerMatrix;
import exactrl.integer.IntegerVector;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Squares a fixed-point copy of a matrix R, with a proved bound on the error, until a power is
 * plainly small or its trace plainly large. The norm is the largest ℓ¹ norm of a row.
 */
final class RepeatedSquaring {
  private RepeatedSquaring() {}

  /** The most fraction bits with which a square of entries below 2 stays within longs. */
  static int precisionInLongs(int size) {
    return (60 - BigInteger.valueOf(size).bitLength()) / 2;
  }

  /** A verdict, unless {@code precision} fraction bits are too few to reach one. */
  static Optional<Stability> certify(Matrix<BigRational> r, int precision) {
    int n = r.rowCount();
    BigInteger size = BigInteger.valueOf(n);
    BigInteger unit = BigInteger.ONE.shiftLeft(precision);
    List<IntegerVector> power = new ArrayList<>();
    for (Vector<BigRational> row : r.rows()) {
      RationalVector entries = RationalVector.from(row);
      power.add(entries.numerators().scale(unit).dividedBy(entries.denominator()));
    }
    // In units of 2^-precision: the norm of the difference from the true R^(2^squarings).
    BigInteger error = size;
    // A bound on the norm of every lower power of R, in the same units.
    BigInteger hump = unit;
    for (int squarings = 0; squarings <= precision; squarings++) {
      BigInteger norm = BigInteger.ZERO;
      BigInteger trace = BigInteger.ZERO;
      for (int x = 0; x < n; x++) {
        norm = norm.max(power.get(x).abs().sum());
        trace = trace.add(power.get(x).get(x));
      }
      BigInteger normBound = norm.add(error);
      if (normBound.shiftLeft(1).compareTo(unit) <= 0) {
        return Optional.of(constants(n, squarings, Rationals.of(hump, unit)));
      }
      BigInteger traceBound = trace.abs().subtract(error.multiply(size)).shiftRight(precision);
      if (traceBound.compareTo(size) >= 0) {
        return Optional.of(
            new Stability.LargeTrace(BigInteger.ONE.shiftLeft(squarings), traceBound, n));
      }
      if (error.compareTo(norm) > 0 || norm.bitLength() > 8L * precision) {
        break;
      }
      hump = timesRoundedUp(hump, normBound.max(unit), precision);
      // ‖(A + E)² − A²‖ ≤ (2‖A‖ + ‖E‖)‖E‖, and rounding moves each of a row's entries by under 1.
      error = timesRoundedUp(norm.add(normBound), error, precision).add(size);
      IntegerMatrix factor = new IntegerMatrix(power, n);
      power.replaceAll(row -> factor.timesRow(row).shiftRight(precision));
    }
    return Optional.empty();
  }

  /**
   * With m = 2^squarings and ‖Rᵐ‖ ≤ 1/2, Bernoulli's inequality gives ρᵐ ≥ 1/2 for ρ = 1 − 1/(2m),
   * so ‖Rᵗ‖ ≤ 2·hump·ρᵗ. Going from the sup norm to ℓ¹ coordinates and back costs a factor n.
   */
  private static Stability constants(int n, int squarings, BigRational hump) {
    BigInteger twiceM = BigInteger.TWO.shiftLeft(squarings);
    return new Stability.Stable(
        Rationals.of(Rationals.ceiling(hump.multiply(2 * n)), BigInteger.ONE),
        Rationals.of(twiceM.subtract(BigInteger.ONE), twiceM));
  }

  private static BigInteger timesRoundedUp(BigInteger a, BigInteger b, int precision) {
    return a.multiply(b).negate().shiftRight(precision).negate();
  }
}
