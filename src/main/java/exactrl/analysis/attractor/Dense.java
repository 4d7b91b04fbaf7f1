package exactrl.analysis.attractor;

import static exactrl.enclosure.DoubleArrays.addMultiple;
import static exactrl.enclosure.DoubleArrays.dot;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Doubles;
import exactrl.field.Vector;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.lu.LUDecompositionAlt_DDRM;
import org.ejml.dense.row.linsol.lu.LinearSolverLu_DDRM;

/** Vectors and matrices of plain doubles, for the searches. No verdict rests on them. */
final class Dense {
  private static final double SINGULAR = 1e-10;

  private Dense() {}

  static double[][] of(List<Vector<BigRational>> rows) {
    return rows.stream().map(Doubles::nearest).toArray(double[][]::new);
  }

  static double[][] identity(int size) {
    double[][] identity = new double[size][size];
    for (int x = 0; x < size; x++) {
      identity[x][x] = 1;
    }
    return identity;
  }

  static double[] times(double[] row, double[][] matrix) {
    double[] product = new double[matrix.length == 0 ? 0 : matrix[0].length];
    for (int x = 0; x < row.length; x++) {
      addMultiple(product, row[x], matrix[x]);
    }
    return product;
  }

  static double[][] times(double[][] left, double[][] right) {
    double[][] product = new double[left.length][];
    for (int x = 0; x < left.length; x++) {
      product[x] = times(left[x], right);
    }
    return product;
  }

  static void addTo(double[][] sum, double factor, double[][] term) {
    for (int x = 0; x < sum.length; x++) {
      addMultiple(sum[x], factor, term[x]);
    }
  }

  static double[] scaled(double[] vector, double factor) {
    double[] scaled = new double[vector.length];
    addMultiple(scaled, factor, vector);
    return scaled;
  }

  static double[][] timesTransposed(double[][] left, double[][] right) {
    double[][] product = new double[left.length][right.length];
    for (int x = 0; x < left.length; x++) {
      for (int y = 0; y < right.length; y++) {
        product[x][y] = dot(left[x], right[y]);
      }
    }
    return product;
  }

  /** outer·inner·outerᵀ, for a symmetric inner matrix. */
  static double[][] congruence(double[][] outer, double[][] inner) {
    double[][] product = new double[outer.length][outer.length];
    for (int x = 0; x < outer.length; x++) {
      double[] half = times(outer[x], inner);
      for (int y = 0; y <= x; y++) {
        product[x][y] = dot(half, outer[y]);
        product[y][x] = product[x][y];
      }
    }
    return product;
  }

  static double largest(double[] entries) {
    double largest = Double.NEGATIVE_INFINITY;
    for (double entry : entries) {
      largest = Math.max(largest, entry);
    }
    return largest;
  }

  /** The m with m·M = m and sum 1, unless the equations are nearly singular. */
  static Optional<double[]> fixedRow(double[][] matrix) {
    int size = matrix.length;
    DMatrixRMaj equations = new DMatrixRMaj(size, size);
    for (int y = 0; y < size; y++) {
      for (int x = 0; x < size; x++) {
        equations.set(y, x, y == 0 ? 1 : matrix[x][y] - (x == y ? 1 : 0));
      }
    }
    LUDecompositionAlt_DDRM lu = new LUDecompositionAlt_DDRM();
    LinearSolverLu_DDRM solver = new LinearSolverLu_DDRM(lu);
    if (!solver.setA(equations)
        || !IntStream.range(0, size).allMatch(x -> Math.abs(lu.getLU().get(x, x)) > SINGULAR)) {
      return Optional.empty();
    }
    DMatrixRMaj unit = new DMatrixRMaj(size, 1);
    unit.set(0, 1);
    DMatrixRMaj solution = new DMatrixRMaj(size, 1);
    solver.solve(unit, solution);
    return Optional.of(solution.data);
  }
}
