package exactrl.numeral;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.Names;
import exactrl.integer.Fractions;
import java.math.BigInteger;

/** Reads a written number exactly, in one pass, and refuses sizes that would take long. */
public final class NumberParser {
  private static final int LONG_DIGITS = 18;
  private static final int DIRECT_DIGITS = 500;

  private final String text;
  private int position;

  private NumberParser(String text) {
    this.text = text;
  }

  public static BigRational parse(String text) {
    Limits.require("", "the length of a number", text.length(), Limits.NUMBER_LENGTH);
    NumberParser parser = new NumberParser(text.strip());
    BigRational value = parser.number();
    if (parser.position < parser.text.length()) {
      throw parser.malformed();
    }
    return value;
  }

  private BigRational number() {
    boolean negative = sign();
    boolean hex = text.regionMatches(true, position, "0x", 0, 2);
    position += hex ? 2 : 0;
    int radix = hex ? 16 : 10;
    String whole = digits(radix);
    boolean hasPoint = accept('.');
    String fraction = hasPoint ? digits(radix) : "";
    BigInteger magnitude = integer(whole.concat(fraction), radix);
    BigInteger numerator = negative ? magnitude.negate() : magnitude;
    if (!hex && !hasPoint && accept('/')) {
      BigInteger denominator = integer(digits(radix), radix);
      if (denominator.signum() == 0) {
        throw new InvalidInputException("", Names.quote(text) + " has a denominator of 0");
      }
      return Fractions.reduce(numerator, denominator);
    }
    int exponent = (accept(hex ? 'p' : 'e') ? exponent() : 0) - fraction.length() * (hex ? 4 : 1);
    BigInteger power = power(hex ? 2 : 10, Math.abs(exponent));
    return exponent < 0
        ? Fractions.reduce(numerator, power)
        : Fractions.reduce(numerator.multiply(power), BigInteger.ONE);
  }

  private int exponent() {
    boolean negative = sign();
    BigInteger size = integer(digits(10), 10);
    if (size.compareTo(BigInteger.valueOf(Limits.EXPONENT)) > 0) {
      throw new InvalidInputException(
          "", "the exponent of " + Names.quote(text) + " is past the limit of " + Limits.EXPONENT);
    }
    return negative ? -size.intValue() : size.intValue();
  }

  /** Halves long numbers, because BigInteger's own parser is quadratic. */
  private BigInteger integer(String digits, int radix) {
    if (digits.isEmpty()) {
      throw malformed();
    }
    if (radix == 10 && digits.length() <= LONG_DIGITS) {
      return BigInteger.valueOf(Long.parseLong(digits));
    }
    if (digits.length() <= DIRECT_DIGITS) {
      return new BigInteger(digits, radix);
    }
    int half = digits.length() / 2;
    return integer(digits.substring(0, half), radix)
        .multiply(power(radix, digits.length() - half))
        .add(integer(digits.substring(half), radix));
  }

  private static BigInteger power(int base, int exponent) {
    return BigInteger.valueOf(base).pow(exponent);
  }

  private boolean sign() {
    return !accept('+') && (accept('-') || accept('−'));
  }

  private String digits(int radix) {
    int start = position;
    while (position < text.length()
        && text.charAt(position) < 128
        && Character.digit(text.charAt(position), radix) >= 0) {
      position++;
    }
    return text.substring(start, position);
  }

  private boolean accept(char expected) {
    boolean found =
        position < text.length() && Character.toLowerCase(text.charAt(position)) == expected;
    position += found ? 1 : 0;
    return found;
  }

  private InvalidInputException malformed() {
    return new InvalidInputException(
        "",
        Names.quote(text)
            + " is not a number; write an integer, a decimal, a fraction like -2/7 or a hex float");
  }
}
