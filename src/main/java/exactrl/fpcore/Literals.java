package exactrl.fpcore;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.field.Rationals;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** FPCore's numbers, exactly: 0.1, 1e-3, 1/3, 0x1.8p-2 and (digits 3 -1 10). */
final class Literals {
  private static final Pattern START = Pattern.compile("[+-]?\\.?[0-9]");
  private static final Pattern HEXADECIMAL =
      Pattern.compile(
          "(?i)([+-]?)0x(?=\\.?\\p{XDigit})(\\p{XDigit}*)(?:\\.(\\p{XDigit}+))?(?:p([+-]?[0-9]+))?");
  private static final int LARGEST_BASE = 1 << 16;

  private Literals() {}

  /** Empty if the expression is not meant as a number. */
  static Optional<BigRational> number(Datum datum) {
    boolean digits = datum.head().equals("digits");
    if (!digits && !START.matcher(datum.text()).lookingAt()) {
      return Optional.empty();
    }
    try {
      return Optional.of(digits ? digits(datum.operands()) : written(datum.text()));
    } catch (InvalidInputException e) {
      throw e.at(datum.place());
    }
  }

  private static BigRational written(String text) {
    Matcher hex = HEXADECIMAL.matcher(text);
    if (!hex.matches()) {
      return Rationals.parse(text);
    }
    String fraction = hex.group(3) == null ? "" : hex.group(3);
    BigInteger whole = new BigInteger(hex.group(1) + hex.group(2) + fraction, 16);
    BigInteger exponent = new BigInteger(hex.group(4) == null ? "0" : hex.group(4));
    return scaled(
        whole, exponent.subtract(BigInteger.valueOf(4L * fraction.length())), BigInteger.TWO);
  }

  private static BigRational digits(List<Datum> parts) {
    if (parts.size() != 3 || !parts.stream().allMatch(part -> part.text().matches("[+-]?[0-9]+"))) {
      throw new InvalidInputException("", "digits takes three integers");
    }
    List<BigInteger> integers = parts.stream().map(part -> new BigInteger(part.text())).toList();
    return scaled(integers.get(0), integers.get(1), integers.get(2));
  }

  private static BigRational scaled(BigInteger whole, BigInteger exponent, BigInteger base) {
    if (base.compareTo(BigInteger.TWO) < 0
        || base.compareTo(BigInteger.valueOf(LARGEST_BASE)) > 0) {
      throw new InvalidInputException("", "a base must be from 2 to " + LARGEST_BASE);
    }
    Limits.require(
        "",
        "the exponent",
        exponent.abs().min(BigInteger.valueOf(Long.MAX_VALUE)).longValue(),
        Limits.EXPONENT);
    BigRational power = Rationals.of(base.pow(exponent.abs().intValueExact()), BigInteger.ONE);
    BigRational digits = Rationals.of(whole, BigInteger.ONE);
    return exponent.signum() < 0 ? EXACT.divide(digits, power) : EXACT.multiply(digits, power);
  }
}
