package exactrl.enclosure;

import java.util.List;

/** Loops over plain doubles, each alone in its method, where the compiler can vectorise it. */
public final class DoubleArrays {
  private DoubleArrays() {}

  /** Adds factor·line to a sum, with a rounding for the product and one for the addition. */
  public static void addMultiple(double[] sum, double factor, double[] line) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * line[i];
    }
  }

  /** Summed from the first entry to the last. */
  public static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int x = 0; x < a.length; x++) {
      sum += a[x] * b[x];
    }
    return sum;
  }

  /** The ℓ¹ distance. */
  public static double distance(double[] a, double[] b) {
    double sum = 0;
    for (int x = 0; x < a.length; x++) {
      sum += Math.abs(a[x] - b[x]);
    }
    return sum;
  }

  /** The largest ℓ¹ distance between two rows of one block, given the blocks' sizes in order. */
  public static double diameter(double[][] rows, List<Integer> blocks) {
    double largest = 0;
    int start = 0;
    for (int size : blocks) {
      for (int x = start; x < start + size; x++) {
        for (int z = start; z < x; z++) {
          largest = Math.max(largest, distance(rows[x], rows[z]));
        }
      }
      start += size;
    }
    return largest;
  }

  /** The largest size of an entry; not a number if one is not. */
  public static double largestMagnitude(double[] entries) {
    double largest = 0;
    for (double entry : entries) {
      largest = Math.max(largest, Math.abs(entry));
    }
    return largest;
  }
}
