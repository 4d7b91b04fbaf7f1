package exactrl.io.document;

import com.fasterxml.jackson.core.io.NumberOutput;
import exactrl.numeral.Numerals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Gives binary floats their exact meaning: the stored value, or else the shortest decimal. They
 * come from numpy's array files, and from table cells that are exactly its {@code %.18e} print of a
 * double.
 */
public final class BinaryFloats {
  private static final BigDecimal HALF = new BigDecimal("0.5");

  private final boolean keepsBits;
  private boolean isUsed;

  public BinaryFloats(boolean keepsBits) {
    this.keepsBits = keepsBits;
  }

  /** Whether any binary float has been read. */
  public boolean isUsed() {
    return isUsed;
  }

  /** For floats that are read without being printed. */
  public void noteUse() {
    isUsed = true;
  }

  public boolean keepsBits() {
    return keepsBits;
  }

  public String ofDouble(double value) {
    return isPlain(value, Double.MIN_NORMAL)
        ? noted(NumberOutput.toString(value, true))
        : general(value, Double.MIN_VALUE, Double.MIN_VALUE);
  }

  public String ofFloat(float value) {
    return isPlain(value, Float.MIN_NORMAL)
        ? noted(NumberOutput.toString(value, true))
        : general(value, Float.MIN_VALUE, Float.MIN_VALUE);
  }

  /** A float16: a sign, 5 bits of exponent and 10 of fraction. */
  public String ofHalf(short bits) {
    int exponent = (bits >> 10) & 0x1f;
    int fraction = bits & 0x3ff;
    double gap = Math.scalb(1.0, Math.max(exponent, 1) - 25);
    double magnitude =
        exponent == 0x1f
            ? (fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN)
            : gap * (exponent == 0 ? fraction : fraction + 0x400);
    return general(
        bits < 0 ? -magnitude : magnitude, fraction == 0 && exponent > 1 ? gap / 2 : gap, gap);
  }

  /** A table's cell: itself, unless it is the very text that numpy's savetxt gives a double. */
  public String ofCell(String cell) {
    OptionalDouble value = Savetxt.doubleOf(cell);
    return value.isPresent() ? ofDouble(value.getAsDouble()) : cell;
  }

  /** The library prints at least two digits, which is one too many for the least subnormals. */
  private boolean isPlain(double value, double leastNormal) {
    return !keepsBits && Double.isFinite(value) && Math.abs(value) >= leastNormal;
  }

  private String general(double value, double gapBelow, double gapAbove) {
    if (!Double.isFinite(value)) {
      return Numerals.shortest(value);
    }
    if (value == 0) {
      return noted("0");
    }
    return noted(
        keepsBits
            ? Double.toHexString(value)
            : (value < 0 ? "-" : "") + shortest(Math.abs(value), gapBelow, gapAbove));
  }

  /** The decimal of fewest digits that rounds to a positive value with neighbours this far off. */
  private static BigDecimal shortest(double value, double gapBelow, double gapAbove) {
    BigDecimal exact = new BigDecimal(value);
    BigDecimal low = exact.subtract(new BigDecimal(gapBelow).multiply(HALF));
    BigDecimal high = exact.add(new BigDecimal(gapAbove).multiply(HALF));
    // A tie goes to the even significand.
    int margin = (int) ((long) (value / gapAbove) & 1);
    for (int digits = 1; ; digits++) {
      for (RoundingMode mode : List.of(RoundingMode.HALF_EVEN, RoundingMode.UP)) {
        BigDecimal decimal = exact.round(new MathContext(digits, mode));
        if (decimal.compareTo(low) >= margin && high.compareTo(decimal) >= margin) {
          return decimal;
        }
      }
    }
  }

  private String noted(String number) {
    noteUse();
    return number;
  }
}
