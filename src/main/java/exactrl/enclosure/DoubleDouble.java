package exactrl.enclosure;

import ch.obermuhlner.math.big.BigRational;
import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * The number hi + lo, where hi is the double nearest to it, so that |lo| ≤ u·|hi|. Short of
 * overflow and underflow, a sum is off by at most {@link #ROUNDING} times the sum of its operands'
 * sizes, and a product or a quotient by that much of its own size.
 */
public record DoubleDouble(double hi, double lo) {
  /** 64u². The errors derived below reach 23u², and the rest covers terms in u³. */
  public static final double ROUNDING = 0x1p-100;

  public static DoubleDouble of(double value) {
    return new DoubleDouble(value, 0);
  }

  /** Exact: each half of a long is a double. */
  public static DoubleDouble of(long value) {
    return sum((double) (value & ~0xFFFFFFFFL), (double) (value & 0xFFFFFFFFL));
  }

  /** Only lo is rounded, by u² of the value. */
  public static DoubleDouble of(BigRational value) {
    DoubleDouble parts =
        ofNearest(value.getNumeratorBigInteger(), value.getDenominatorBigInteger());
    return Double.isFinite(parts.hi) ? sum(parts.hi, parts.lo) : parts;
  }

  /** The same for a quotient whose denominator is positive, with hi the nearest double to it. */
  static DoubleDouble ofNearest(BigInteger numerator, BigInteger denominator) {
    double hi = Rounding.nearest(numerator, denominator);
    if (!Double.isFinite(hi)) {
      return of(hi);
    }
    int places = Math.max(0, Rounding.PRECISION - 1 - Math.getExponent(hi));
    BigInteger scaled =
        places > 0
            ? BigInteger.valueOf((long) Math.scalb(hi, places))
            : new BigDecimal(hi).toBigIntegerExact();
    BigInteger rest = numerator.shiftLeft(places).subtract(scaled.multiply(denominator));
    return new DoubleDouble(hi, Rounding.nearest(rest, denominator.shiftLeft(places)));
  }

  /** Two additions round, whose results are at most u and 2u of the operands: 3u² in all. */
  public DoubleDouble plus(DoubleDouble other) {
    DoubleDouble leading = sum(hi, other.hi);
    return sum(leading.hi, leading.lo + (lo + other.lo));
  }

  public DoubleDouble minus(DoubleDouble other) {
    return plus(new DoubleDouble(-other.hi, -other.lo));
  }

  /** Results of u, u, 2u and 3u of the product round, and lo·lo ≤ u² is dropped: 8u² in all. */
  public DoubleDouble times(DoubleDouble other) {
    double product = hi * other.hi;
    return sum(product, Math.fma(hi, other.hi, -product) + (hi * other.lo + lo * other.hi));
  }

  /**
   * Dividing leading parts is off by 3u: two dropped parts and a rounding. So the correction is at
   * most 3u and off by 9u². The remainder brings 8u² from a product and 6u² from a sum: 23u².
   */
  public DoubleDouble dividedBy(DoubleDouble other) {
    double quotient = hi / other.hi;
    return sum(quotient, minus(other.times(of(quotient))).hi / other.hi);
  }

  public boolean isBelow(DoubleDouble other) {
    return hi < other.hi || (hi == other.hi && lo < other.lo);
  }

  /** The numbers within this distance. */
  public Interval within(double error) {
    return Interval.around(hi, Rounding.addUp(Math.abs(lo), error));
  }

  /** a + b with no error, by Knuth's two-sum. */
  public static DoubleDouble sum(double a, double b) {
    double sum = a + b;
    double fromB = sum - a;
    return new DoubleDouble(sum, (a - (sum - fromB)) + (b - fromB));
  }
}
