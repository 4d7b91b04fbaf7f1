package exactrl.io.document;

import com.fasterxml.jackson.core.io.NumberInput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Recognises {@code %.18e}, the form in which numpy's savetxt writes a double. */
final class Savetxt {
  private static final int DECIMALS = 18;
  private static final int SHORTEST_CELL = DECIMALS + 6;
  private static final int FRACTION_BITS = 52;
  private static final Pattern FORM = Pattern.compile("-?\\d\\.\\d{18}[eE][+-]\\d{2,3}");
  private static final MathContext DIGITS = new MathContext(DECIMALS + 1, RoundingMode.HALF_EVEN);
  private static final long[] FIVES = LongStream.iterate(1, five -> five * 5).limit(28).toArray();

  private Savetxt() {}

  /** The double whose print has exactly these digits, if there is one. */
  static OptionalDouble doubleOf(String cell) {
    if (cell.length() < SHORTEST_CELL || !FORM.matcher(cell).matches()) {
      return OptionalDouble.empty();
    }
    double value = NumberInput.parseDouble(cell, true);
    return Double.isFinite(value) && isPrint(value, cell)
        ? OptionalDouble.of(value)
        : OptionalDouble.empty();
  }

  private static boolean isPrint(double value, String cell) {
    int start = cell.charAt(0) == '-' ? 1 : 0;
    int end = start + DECIMALS + 2;
    int scale = DECIMALS - Integer.parseInt(cell, end + 1, cell.length(), 10);
    int shift = FRACTION_BITS - Math.getExponent(value) - scale;
    long decimals = Long.parseLong(cell, start + 2, end, 10);
    int whole = cell.charAt(start) - '0';
    if (whole == 0
        || decimals == 0
        || scale < 0
        || scale >= FIVES.length
        || shift < 1
        || shift > 63) {
      return new BigDecimal(value).round(DIGITS).compareTo(new BigDecimal(cell)) == 0;
    }
    // |value|·10^scale is significand·5^scale / 2^shift, and its 19 digits fit an unsigned long.
    long significand = (long) Math.scalb(Math.abs(value), FRACTION_BITS - Math.getExponent(value));
    long low = significand * FIVES[scale];
    long floor =
        (Math.multiplyHigh(significand, FIVES[scale]) << (Long.SIZE - shift)) | (low >>> shift);
    int againstHalf = Long.compareUnsigned(low << (Long.SIZE - shift), Long.MIN_VALUE);
    long rounded = floor + (againstHalf > 0 ? 1 : againstHalf == 0 ? floor & 1 : 0);
    return rounded == whole * 1_000_000_000_000_000_000L + decimals;
  }
}
