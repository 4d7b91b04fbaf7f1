package exactrl.numeral;

import ch.obermuhlner.math.big.BigRational;
import com.fasterxml.jackson.core.io.NumberOutput;
import exactrl.integer.Integers;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Writes numbers. Rationals must be in lowest terms, and a "~" marks one that was rounded. */
public final class Numerals {
  private static final int BRIEF_BITS = 64;
  private static final MathContext BRIEF_DIGITS = new MathContext(17);
  private static final MathContext COMPACT_DIGITS = new MathContext(6);
  private static final int LONGEST_COMPACT_FRACTION = 8;
  private static final int MOST_PLACES = 10;

  private Numerals() {}

  /** In full: "3" or "-2/7". */
  public static String fraction(BigRational value) {
    BigInteger denominator = value.getDenominatorBigInteger();
    String numerator = value.getNumeratorBigInteger().toString();
    return Integers.isOne(denominator) ? numerator : numerator + "/" + denominator;
  }

  /** The fraction if it is short, or else 17 significant digits. */
  public static String brief(BigRational value) {
    boolean isShort =
        value.getNumeratorBigInteger().bitLength() + value.getDenominatorBigInteger().bitLength()
            <= BRIEF_BITS;
    return isShort
        ? fraction(value)
        : "~" + value.toBigDecimal(BRIEF_DIGITS).stripTrailingZeros().toString().replace('E', 'e');
  }

  /** For several to share a line: a short decimal or fraction, or else six significant digits. */
  public static String compact(BigRational value) {
    String decimal = decimal(value);
    String fraction = brief(value);
    return decimal.startsWith("~")
            && fraction.length() <= LONGEST_COMPACT_FRACTION
            && !fraction.startsWith("~")
        ? fraction
        : decimal;
  }

  /** The same, and after a fraction its decimal. */
  public static String withDecimal(BigRational value) {
    String shown = compact(value);
    return shown.contains("/") ? shown + " (" + decimal(value) + ")" : shown;
  }

  /** Six significant digits of a value that is itself an estimate. */
  public static String approximate(BigRational value) {
    String decimal = decimal(value);
    return decimal.startsWith("~") ? decimal : "~" + decimal;
  }

  /** As {@link #brief(BigRational)}, with no more digits than the radius leaves. */
  public static String brief(Approximation number) {
    return number.isExact() ? brief(number.centre()) : known(number, BRIEF_DIGITS);
  }

  public static String compact(Approximation number) {
    return number.isExact() ? compact(number.centre()) : known(number, COMPACT_DIGITS);
  }

  public static String withDecimal(Approximation number) {
    return number.isExact() ? withDecimal(number.centre()) : compact(number);
  }

  /** The shortest decimal that gives a double back, or "nan", "inf" or "-inf". */
  public static String shortest(double value) {
    if (Double.isFinite(value)) {
      // Double.toString is not always shortest before Java 19.
      return NumberOutput.toString(value, true).replace('E', 'e');
    }
    return Double.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
  }

  /** Three significant digits, for errors and ratios. */
  public static String rough(double value) {
    if (!Double.isFinite(value)) {
      return shortest(value);
    }
    return value == 0 || (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e6)
        ? new BigDecimal(value).round(new MathContext(3)).stripTrailingZeros().toPlainString()
        : String.format(Locale.ROOT, "%.2e", value);
  }

  /** A number to six digits, or to the second digit of its error if that comes first. */
  public static String within(double value, double error) {
    if (!Double.isFinite(value) || !Double.isFinite(error)) {
      return rough(value);
    }
    BigDecimal rounded = new BigDecimal(value).round(new MathContext(6));
    BigDecimal unit = new BigDecimal(error).round(new MathContext(2));
    return "~"
        + plain(
            error > 0 && unit.scale() < rounded.scale()
                ? rounded.setScale(unit.scale(), RoundingMode.HALF_EVEN).stripTrailingZeros()
                : rounded.stripTrailingZeros());
  }

  private static String decimal(BigRational value) {
    BigDecimal numerator = value.getNumerator();
    BigDecimal rounded =
        numerator.divide(value.getDenominator(), COMPACT_DIGITS).stripTrailingZeros();
    boolean exact = rounded.multiply(value.getDenominator()).compareTo(numerator) == 0;
    return (exact ? "" : "~") + plain(rounded);
  }

  /** The centre, down to the last place whose unit is above twice the radius. */
  private static String known(Approximation number, MathContext most) {
    BigDecimal width = number.radius().multiply(2).toBigDecimal(COMPACT_DIGITS);
    int places = width.scale() - width.precision();
    BigDecimal centre = number.centre().toBigDecimal(most);
    BigDecimal rounded = centre.setScale(Math.min(centre.scale(), places), RoundingMode.HALF_EVEN);
    return "~" + plain(rounded.stripTrailingZeros());
  }

  private static String plain(BigDecimal value) {
    return Math.abs(value.scale()) <= MOST_PLACES
        ? value.toPlainString()
        : value.toString().replace('E', 'e');
  }
}
