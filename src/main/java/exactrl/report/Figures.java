package exactrl.report;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Rationals;
import java.math.BigDecimal;
import java.math.MathContext;

/** Exact numbers short enough for several to share a line. */
final class Figures {
  private static final int LONGEST_FRACTION = 8;
  private static final int MOST_PLACES = 10;
  private static final MathContext DIGITS = new MathContext(6);

  private Figures() {}

  /** A short decimal or fraction if the value is one, or else six digits after a "~". */
  static String of(BigRational value) {
    String decimal = decimal(value);
    String fraction = Rationals.brief(value);
    return decimal.startsWith("~")
            && fraction.length() <= LONGEST_FRACTION
            && !fraction.startsWith("~")
        ? fraction
        : decimal;
  }

  /** The same, and after a fraction its decimal. */
  static String withDecimal(BigRational value) {
    String shown = of(value);
    return shown.contains("/") ? shown + " (" + decimal(value) + ")" : shown;
  }

  /** Six digits of a value that is itself an estimate. */
  static String approximate(BigRational value) {
    String decimal = decimal(value);
    return decimal.startsWith("~") ? decimal : "~" + decimal;
  }

  private static String decimal(BigRational value) {
    BigDecimal numerator = value.getNumerator();
    BigDecimal rounded = numerator.divide(value.getDenominator(), DIGITS).stripTrailingZeros();
    boolean exact = rounded.multiply(value.getDenominator()).compareTo(numerator) == 0;
    return (exact ? "" : "~")
        + (Math.abs(rounded.scale()) <= MOST_PLACES
            ? rounded.toPlainString()
            : rounded.toString().replace('E', 'e'));
  }
}
