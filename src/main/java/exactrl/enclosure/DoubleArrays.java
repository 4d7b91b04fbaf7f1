package exactrl.enclosure;

/** Loops over plain doubles, each alone in its method, where the compiler vectorises it. */
public final class DoubleArrays {
  private DoubleArrays() {}

  /** Adds factor·line to a sum, with a rounding for the product and one for the addition. */
  public static void addMultiple(double[] sum, double factor, double[] line) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * line[i];
    }
  }
}
