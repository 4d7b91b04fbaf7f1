package exactrl.audit.trace;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Doubles;
import exactrl.field.Fields;

/**
 * The number hi + lo, where hi is the double nearest to it. Short of overflow and underflow, a sum
 * is off by at most {@link #ROUNDING} times its operands' magnitudes, and a product or a quotient
 * by that much of its own.
 */
record Wide(double hi, double lo) {
  static final double ROUNDING = 0x1p-100;

  static Wide of(double value) {
    return new Wide(value, 0);
  }

  static Wide of(BigRational value) {
    double hi = Doubles.nearest(value);
    return Double.isFinite(hi)
        ? sum(hi, Doubles.nearest(Fields.UNREDUCED.subtract(value, Doubles.exactly(hi))))
        : of(hi);
  }

  Wide plus(Wide other) {
    Wide leading = sum(hi, other.hi);
    return sum(leading.hi, leading.lo + (lo + other.lo));
  }

  Wide minus(Wide other) {
    return plus(new Wide(-other.hi, -other.lo));
  }

  Wide times(Wide other) {
    double product = hi * other.hi;
    return sum(product, Math.fma(hi, other.hi, -product) + (hi * other.lo + lo * other.hi));
  }

  Wide dividedBy(Wide other) {
    double quotient = hi / other.hi;
    return sum(quotient, minus(other.times(of(quotient))).hi / other.hi);
  }

  boolean isBelow(Wide other) {
    return hi < other.hi || (hi == other.hi && lo < other.lo);
  }

  /** a + b with no error, by Knuth's two-sum. */
  private static Wide sum(double a, double b) {
    double sum = a + b;
    double fromB = sum - a;
    return new Wide(sum, (a - (sum - fromB)) + (b - fromB));
  }
}
