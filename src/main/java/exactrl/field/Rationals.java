package exactrl.field;

import ch.obermuhlner.math.big.BigRational;
import exactrl.integer.Fractions;
import exactrl.integer.Integers;
import exactrl.numeral.NumberParser;
import exactrl.numeral.Numerals;
import java.math.BigInteger;

/**
 * Making, reading and printing {@link BigRational}s. That class never reduces, and compares by
 * structure in {@code equals}; every value made here is in lowest terms.
 */
public final class Rationals {

  private Rationals() {}

  public static BigRational of(long value) {
    return ofCoprime(value, 1);
  }

  public static BigRational of(long numerator, long denominator) {
    if (numerator == Long.MIN_VALUE || denominator == Long.MIN_VALUE || denominator == 0) {
      return BigRational.valueOf(BigInteger.valueOf(numerator), BigInteger.valueOf(denominator))
          .reduce();
    }
    long gcd = Integers.gcd(numerator, denominator);
    return ofCoprime(numerator / gcd, denominator / gcd);
  }

  public static BigRational of(BigInteger numerator, BigInteger denominator) {
    if (Integers.fitsLong(numerator) && Integers.fitsLong(denominator)) {
      return of(numerator.longValue(), denominator.longValue());
    }
    return Fractions.reduce(numerator, denominator);
  }

  private static BigRational ofCoprime(long numerator, long denominator) {
    return numerator == (int) numerator && denominator == (int) denominator
        ? BigRational.valueOf((int) numerator, (int) denominator)
        : BigRational.valueOf(BigInteger.valueOf(numerator), BigInteger.valueOf(denominator));
  }

  /** The same value in lowest terms. */
  public static BigRational reduce(BigRational value) {
    return of(value.getNumeratorBigInteger(), value.getDenominatorBigInteger());
  }

  /**
   * The exact value of an integer, a decimal ("0.1", "1e-3"), a fraction ("-2/7") or a hex float
   * ("0x1.8p-1").
   *
   * @throws exactrl.InvalidInputException for any other text
   */
  public static BigRational parse(String text) {
    return NumberParser.parse(text);
  }

  /** The sign of a − b. */
  public static int compare(BigRational a, BigRational b) {
    if (a.signum() != b.signum()) {
      return Integer.compare(a.signum(), b.signum());
    }
    return a.getDenominator().compareTo(b.getDenominator()) == 0
        ? a.getNumerator().compareTo(b.getNumerator())
        : a.compareTo(b);
  }

  /** The largest integer that is not above the value. */
  public static BigInteger floor(BigRational value) {
    return Integers.floorDivide(value.getNumeratorBigInteger(), value.getDenominatorBigInteger());
  }

  /** The smallest integer that is not below the value. */
  public static BigInteger ceiling(BigRational value) {
    return floor(value.negate()).negate();
  }

  /** A value in lowest terms, whole: "3" or "-2/7". */
  public static String format(BigRational value) {
    return Numerals.fraction(value);
  }
}
