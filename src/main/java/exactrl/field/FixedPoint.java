package exactrl.field;

import ch.obermuhlner.math.big.BigRational;
import java.math.BigInteger;

/** Numbers as integers in units of 2^−bits, rounded in a stated direction. */
final class FixedPoint {
  /** The series drops less than 8 units a term; these extra bits bury that for any precision. */
  private static final int GUARD = 64;

  /** The true logarithm lies within this many units of what {@link #ln} returns. */
  static final BigInteger LN_ERROR = BigInteger.TWO;

  final int bits;
  final BigInteger one;
  private final BigInteger lnTwo;

  FixedPoint(int bits) {
    this.bits = bits;
    one = BigInteger.ONE.shiftLeft(bits);
    lnTwo = lnOfRatio(BigInteger.TWO, BigInteger.ONE);
  }

  /** The quotient of two integers rounded down, for a positive divisor. */
  static BigInteger floor(BigInteger dividend, BigInteger divisor) {
    BigInteger[] division = dividend.divideAndRemainder(divisor);
    return division[1].signum() < 0 ? division[0].subtract(BigInteger.ONE) : division[0];
  }

  BigInteger below(BigInteger numerator, BigInteger denominator) {
    return floor(numerator.shiftLeft(bits), denominator);
  }

  BigInteger below(BigRational value) {
    return below(value.getNumeratorBigInteger(), value.getDenominatorBigInteger());
  }

  BigInteger above(BigRational value) {
    return below(value.negate()).negate();
  }

  BigRational rational(BigInteger units) {
    return Rationals.of(units, one);
  }

  /** The logarithm of a quotient of positive integers, to within {@link #LN_ERROR}. */
  BigInteger ln(BigInteger numerator, BigInteger denominator) {
    int twos = numerator.bitLength() - denominator.bitLength();
    BigInteger reduced =
        lnOfRatio(
            numerator.shiftLeft(Math.max(-twos, 0)), denominator.shiftLeft(Math.max(twos, 0)));
    return reduced.add(lnTwo.multiply(BigInteger.valueOf(twos))).shiftRight(GUARD);
  }

  /** ln(a/b) = 2·atanh((a − b)/(a + b)) for 1/2 ≤ a/b ≤ 2, in units of 2^−(bits + GUARD). */
  private BigInteger lnOfRatio(BigInteger a, BigInteger b) {
    int working = bits + GUARD;
    BigInteger power = a.subtract(b).abs().shiftLeft(working).divide(a.add(b));
    BigInteger square = power.multiply(power).shiftRight(working);
    BigInteger sum = BigInteger.ZERO;
    for (long odd = 1; power.signum() > 0; odd += 2) {
      sum = sum.add(power.divide(BigInteger.valueOf(odd)));
      power = power.multiply(square).shiftRight(working);
    }
    return (a.compareTo(b) < 0 ? sum.negate() : sum).shiftLeft(1);
  }
}
