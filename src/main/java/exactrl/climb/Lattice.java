package exactrl.climb;

import static exactrl.enclosure.DoubleArrays.addMultiple;
import static exactrl.enclosure.DoubleArrays.dot;

import java.util.List;

/** The basis reduction of Lenstra, Lenstra and Lovász, in doubles. */
final class Lattice {
  private static final double LOVASZ = 0.9;

  /** Rounding could make it cycle. A basis that is only partly reduced is still a basis. */
  private static final int MAX_STEPS = 20_000;

  private Lattice() {}

  /** A basis of short vectors for the same lattice. It reuses the arrays. */
  static List<double[]> reduced(List<double[]> vectors) {
    double[][] basis = vectors.toArray(double[][]::new);
    double[][] orthogonal = new double[basis.length][];
    double[] squares = new double[basis.length];
    int k = 0;
    for (int steps = 0; k < basis.length && steps < MAX_STEPS; steps++) {
      double[] rest = basis[k].clone();
      double alongPrevious = 0;
      for (int j = k - 1; j >= 0; j--) {
        double along = dot(rest, orthogonal[j]) / squares[j];
        double whole = Math.rint(along);
        if (whole != 0) {
          addMultiple(basis[k], -whole, basis[j]);
          addMultiple(rest, -whole, basis[j]);
        }
        addMultiple(rest, -(along - whole), orthogonal[j]);
        alongPrevious = j == k - 1 ? along - whole : alongPrevious;
      }
      orthogonal[k] = rest;
      squares[k] = dot(rest, rest);
      if (k > 0 && squares[k] < (LOVASZ - alongPrevious * alongPrevious) * squares[k - 1]) {
        double[] shorter = basis[k];
        basis[k] = basis[k - 1];
        basis[--k] = shorter;
      } else {
        k++;
      }
    }
    return List.of(basis);
  }
}
