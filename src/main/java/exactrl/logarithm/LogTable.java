package exactrl.logarithm;

import java.util.stream.IntStream;

/** The logarithms of the first integers, and the chords between them. */
public final class LogTable {
  private static final int BITS = 10;
  private static final int FRACTION_BITS = 52 - BITS;
  private static final double[] LN =
      IntStream.rangeClosed(0, 2 << BITS).mapToDouble(StrictMath::log).toArray();

  private LogTable() {}

  /** For a positive normal x. A chord over [n, n + 1] is below ln by at most 1/(8n²) ≤ 2^−23. */
  public static double chord(double x) {
    long bits = Double.doubleToRawLongBits(x);
    int twos = (int) (bits >> 52) - Double.MAX_EXPONENT - BITS;
    int whole = (1 << BITS) + ((int) (bits >> FRACTION_BITS) & ((1 << BITS) - 1));
    double fraction = (double) (bits & ((1L << FRACTION_BITS) - 1)) / (1L << FRACTION_BITS);
    return twos * LN[2] + LN[whole] + fraction * (LN[whole + 1] - LN[whole]);
  }
}
