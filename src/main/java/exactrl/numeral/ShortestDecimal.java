package exactrl.numeral;

import java.util.stream.LongStream;

/** Finds the digits of most doubles' shortest decimals, several times faster than printing them. */
final class ShortestDecimal {
  /** In place of a scale: the double has to be printed. */
  static final int NOT_FOUND = Integer.MIN_VALUE;

  private static final int FRACTION_BITS = 52;
  private static final long LEADING_BIT = 1L << FRACTION_BITS;
  private static final double LOG_10_OF_2 = 0.30102999566398120;
  private static final long[] FIVES = LongStream.iterate(1, five -> five * 5).limit(28).toArray();

  /** The distances below are under 100, and meet three roundings: they err by less than 1e-13. */
  private static final double TOO_CLOSE = 1e-9;

  private ShortestDecimal() {}

  /** Splits the values from an index on, up to the first that is not found. Returns its index. */
  static int splitFrom(int from, double[] values, long[] digits, int[] scales) {
    for (int i = from; i < values.length; i++) {
      scales[i] = split(values[i], digits, i);
      if (scales[i] == NOT_FOUND) {
        return i;
      }
    }
    return values.length;
  }

  /**
   * Writes the double as digits[index] / 10^scale, and returns the scale.
   *
   * <p>y = |value|·10^scale lies between 10^16 and 2·10^17, and the numbers that round to the value
   * reach between 0.55 and 23 to each side of it. So at most one multiple of 100 is among them, and
   * it is the shortest. Failing that it is the nearest multiple of 10, or else the nearest integer.
   */
  static int split(double value, long[] digits, int index) {
    if (value == 0) {
      digits[index] = 0;
      return 0;
    }
    int exponent = Math.getExponent(value);
    int scale = 16 - (int) Math.floor(exponent * LOG_10_OF_2);
    int shift = FRACTION_BITS - exponent - scale;
    long fraction = Double.doubleToRawLongBits(value) & (LEADING_BIT - 1);
    // A power of two has a nearer neighbour below than above.
    if (scale >= FIVES.length || shift < 1 || fraction == 0) {
      return NOT_FOUND;
    }
    // y is this product of 128 bits over 2^shift.
    long high = Math.multiplyHigh(LEADING_BIT | fraction, FIVES[scale]);
    long low = (LEADING_BIT | fraction) * FIVES[scale];
    long whole = (high << (Long.SIZE - shift)) | (low >>> shift);
    double unit = 1.0 / (double) (1L << shift);
    double part = (double) (low & ((1L << shift) - 1)) * unit;
    double reach = (double) FIVES[scale] * unit / 2;

    double pastHundred = (double) (whole % 100) + part;
    double pastTen = (double) (whole % 10) + part;
    double toHundred = 50 - Math.abs(pastHundred - 50);
    double toTen = 5 - Math.abs(pastTen - 5);
    if (isClose(toHundred, reach)
        || isClose(toTen, reach)
        || isClose(toTen, 5)
        || isClose(part, 0.5)) {
      return NOT_FOUND;
    }
    long found;
    if (toHundred < reach) {
      found = (whole + 50) / 100;
      for (scale -= 2; found % 10 == 0; scale--) {
        found /= 10;
      }
    } else {
      boolean dropsDigit = toTen < reach;
      found = dropsDigit ? (whole + 5) / 10 : whole + (long) (part + 0.5);
      scale -= dropsDigit ? 1 : 0;
    }
    digits[index] = value < 0 ? -found : found;
    return scale;
  }

  private static boolean isClose(double a, double b) {
    return Math.abs(a - b) < TOO_CLOSE;
  }
}
