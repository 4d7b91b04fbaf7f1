package exactrl.certificate.trap;

/**
 * The maximum of each column over a window of rows that only moves down. The window is split in
 * two: the upper part keeps a maximum from each of its rows on, and the lower part a single one.
 */
final class SlidingMaximum {
  private final double[][] rows;
  private final double[][] downToSplit;
  private double[] fromSplit = {};
  private int split = -1;
  private int bottom = -1;

  SlidingMaximum(double[][] rows) {
    this.rows = rows;
    downToSplit = new double[rows.length][];
  }

  /** Both ends are included. The caller must not change the result. */
  double[] over(int first, int last) {
    if (first > split) {
      split = last;
      bottom = last;
      fromSplit = rows[last];
      downToSplit[last] = rows[last];
      for (int row = last - 1; row >= first; row--) {
        downToSplit[row] = larger(rows[row], downToSplit[row + 1]);
      }
    }
    while (bottom < last) {
      fromSplit = larger(fromSplit, rows[++bottom]);
    }
    return last == split ? downToSplit[first] : larger(downToSplit[first], fromSplit);
  }

  private static double[] larger(double[] a, double[] b) {
    double[] larger = new double[a.length];
    Rows.max(a, b, larger);
    return larger;
  }
}
