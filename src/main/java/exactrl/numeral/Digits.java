package exactrl.numeral;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.stream.Stream;

/**
 * The promise that each written number is within 10^−count·max(1, |x|) of the true x. Call that
 * distance D. An approximation may use up D/4, and writing it adds less than D/10.
 */
public record Digits(int count) {
  /** For a model that is too large for exact results. */
  public static final Digits DEFAULT = new Digits(12);

  private static final int MOST = 100_000;

  /** Two more digits than promised: rounding to them moves a number by at most D/20. */
  private static final int GUARD = 2;

  public Digits {
    Limits.within("digits", count, 1, MOST);
  }

  /** A radius of 2^−bits·max(1, |centre|) keeps the promise, as log₂ 10 is below 10/3. */
  public int bits() {
    return count * 10 / 3 + 3;
  }

  /** Whether a number is known well enough to be written. */
  public boolean areKnown(Approximation number) {
    if (number.isExact()) {
      return true;
    }
    BigRational scaled = number.radius().multiply(BigInteger.TEN.pow(count).shiftLeft(2));
    return scaled.compareTo(BigRational.ONE) <= 0 || scaled.compareTo(number.centre().abs()) <= 0;
  }

  /** For people: a short decimal or fraction as it is, and any other number to these digits. */
  public String show(Approximation number) {
    return Stream.of(Numerals.compact(number), Numerals.brief(number))
        .filter(shown -> !shown.startsWith("~"))
        .findFirst()
        .orElseGet(() -> "~" + write(number));
  }

  /** A number that {@link #areKnown is known}, in JSON's syntax and without unproved places. */
  public String write(Approximation number) {
    if (!areKnown(number)) {
      throw new IllegalArgumentException("the number is not known to " + count + " digits");
    }
    BigRational centre = number.centre();
    BigDecimal rounded =
        centre.getNumerator().divide(centre.getDenominator(), new MathContext(count + GUARD));
    if (!number.isExact() && rounded.scale() > count + GUARD) {
      rounded = rounded.setScale(count + GUARD, RoundingMode.HALF_EVEN);
    }
    BigDecimal stripped = rounded.stripTrailingZeros();
    // With a point or an exponent, every reader takes it for a real number and not for a count.
    return stripped.scale() <= 0 && rounded.scale() >= 0
        ? stripped.toPlainString() + ".0"
        : stripped.toString().replace('E', 'e');
  }
}
