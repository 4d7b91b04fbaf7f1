package exactrl.certificate.trap;

/** Arithmetic entry by entry, in loops that are plain enough for the compiler to vectorise. */
final class Rows {
  private Rows() {}

  static void add(double[] a, double[] b, double[] into) {
    for (int j = 0; j < into.length; j++) {
      into[j] = a[j] + b[j];
    }
  }

  static void subtract(double[] a, double[] b, double[] into) {
    for (int j = 0; j < into.length; j++) {
      into[j] = a[j] - b[j];
    }
  }

  /** The two parts of a term are exact, and one is 0, so it is rounded as a single product. */
  static void addBySign(double[] sum, double ifPositive, double ifNegative, double[] term) {
    for (int j = 0; j < sum.length; j++) {
      double positive = (term[j] + Math.abs(term[j])) * 0.5;
      sum[j] += positive * ifPositive + (term[j] - positive) * ifNegative;
    }
  }

  static void min(double[] a, double[] b, double[] into) {
    for (int j = 0; j < into.length; j++) {
      into[j] = Math.min(a[j], b[j]);
    }
  }

  static void max(double[] a, double[] b, double[] into) {
    for (int j = 0; j < into.length; j++) {
      into[j] = Math.max(a[j], b[j]);
    }
  }

  static void keepLargestSize(double[] largest, double[] entries) {
    for (int j = 0; j < largest.length; j++) {
      largest[j] = Math.max(largest[j], Math.abs(entries[j]));
    }
  }
}
