package exactrl.enclosure;

import exactrl.integer.Fractions;
import exactrl.integer.IntegerVector;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;

/**
 * Doubles rounded in a chosen direction, as IEEE 754 defines it, under overflow and underflow too.
 * Each operation rounds to nearest, finds the sign of its error exactly, and steps only if it must.
 */
public final class Rounding {
  /** u: rounding to nearest moves a number by at most u times its size, short of underflow. */
  public static final double UNIT = 0x1p-53;

  /** The bits in a double's significand. */
  public static final int PRECISION = 53;

  /** Every double is a multiple of 2 to this power. */
  public static final int LOWEST_BIT = Double.MIN_EXPONENT - (PRECISION - 1);

  private static final int FEWEST_TO_FILTER = 16;

  private Rounding() {}

  public static double addUp(double a, double b) {
    double sum = a + b;
    // The sum less its larger operand is exact (Dekker), and shows what was lost. Rounding is
    // monotone, so the other comparison can never claim a loss that there was not.
    return stepUpIf(Math.max(b - (sum - a), a - (sum - b)) > 0, sum);
  }

  public static double addDown(double a, double b) {
    return -addUp(-a, -b);
  }

  public static double multiplyUp(double a, double b) {
    double product = a * b;
    return stepUpIf(isNegative(Math.fma(-a, b, product)), product);
  }

  public static double multiplyDown(double a, double b) {
    return -multiplyUp(-a, b);
  }

  public static double divideUp(double a, double b) {
    double quotient = a / b;
    return stepUpIf(isNegative(Math.fma(quotient, Math.abs(b), b < 0 ? a : -a)), quotient);
  }

  public static double divideDown(double a, double b) {
    return -divideUp(-a, b);
  }

  /**
   * At least γₖ = k·u/(1 − k·u). A product of k factors (1 + δ) or 1/(1 + δ) with |δ| ≤ u is within
   * γₖ of 1, by induction on k. So a sum whose terms each meet at most k roundings is off by at
   * most γₖ times the sum of their sizes.
   */
  public static double gamma(double roundings) {
    double first = multiplyUp(roundings, UNIT);
    return first < 1 ? divideUp(first, addDown(1, -first)) : Double.POSITIVE_INFINITY;
  }

  /** At least a sum of terms ≥ 0, from its computed value and the most roundings on a term. */
  public static double sumAtMost(double computed, int roundings) {
    return multiplyUp(computed, addUp(1, gamma(roundings)));
  }

  /** The nearest double to a quotient whose denominator is positive, ties to even. */
  public static double nearest(BigInteger numerator, BigInteger denominator) {
    return numerator.bitLength() <= PRECISION && denominator.bitLength() <= PRECISION
        ? (double) numerator.longValue() / (double) denominator.longValue()
        : quotient(numerator, denominator, RoundingMode.HALF_EVEN);
  }

  public static double[] nearest(Fractions fractions) {
    IntegerVector numerators = fractions.numerators();
    // A long division for each entry is slow, and double-doubles nearly always settle it.
    boolean isLong = Math.max(numerators.bits(), fractions.denominator().bitLength()) > PRECISION;
    if (isLong && numerators.size() >= FEWEST_TO_FILTER && numerators.asScaledWords().isPresent()) {
      return DoubleDoubles.of(fractions).hi();
    }
    double[] result = new double[numerators.size()];
    Arrays.setAll(result, i -> nearest(numerators.get(i), fractions.denominator()));
    return result;
  }

  /** For a positive denominator, and the modes HALF_EVEN, FLOOR and CEILING. */
  static double quotient(BigInteger numerator, BigInteger denominator, RoundingMode mode) {
    int sign = numerator.signum();
    BigInteger magnitude = numerator.abs();
    // The quotient gets 55 or 56 bits, or fewer where the result is subnormal.
    int exponent =
        Math.max(magnitude.bitLength() - denominator.bitLength() - (PRECISION + 2), LOWEST_BIT - 2);
    BigInteger[] division =
        magnitude
            .shiftLeft(Math.max(-exponent, 0))
            .divideAndRemainder(denominator.shiftLeft(Math.max(exponent, 0)));
    long quotient = division[0].longValueExact();
    int dropped = Math.max(division[0].bitLength() - PRECISION, 2);
    long kept = quotient >> dropped;
    // The dropped bits, of which the last is set if there is a remainder.
    long tail = (quotient - (kept << dropped)) | division[1].signum();
    long half = 1L << (dropped - 1);
    boolean nearest = mode == RoundingMode.HALF_EVEN;
    boolean outward = (mode == RoundingMode.CEILING) == (sign > 0);
    boolean up = nearest ? tail > half || (tail == half && kept % 2 == 1) : outward && tail > 0;
    double size = Math.scalb((double) (up ? kept + 1 : kept), exponent + dropped);
    return sign * (nearest || outward ? size : Math.min(size, Double.MAX_VALUE));
  }

  /** An error that underflows keeps its sign, as −0; an error of exactly 0 is +0. */
  private static boolean isNegative(double error) {
    return Double.doubleToLongBits(error) < 0;
  }

  /** Neighbouring doubles have neighbouring bits. A branch here would be mispredicted often. */
  private static double stepUpIf(boolean tooLow, double value) {
    long bits = Double.doubleToRawLongBits(value);
    return Double.longBitsToDouble(bits + (tooLow ? 1 : 0) * ((bits >> 63) | 1));
  }
}
