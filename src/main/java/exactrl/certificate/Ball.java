package exactrl.certificate;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Doubles;
import exactrl.field.Matrix;

/**
 * A square matrix whose rows sum to 1, as doubles with a proved bound on their error. The norm is
 * the largest ℓ¹ norm of a row; it is at least 1, so underflow is lost in the allowance for
 * rounding. Overflow gives a bound that passes no comparison.
 */
final class Ball {
  private final double[][] centre;
  private final double norm;
  private final double radius;

  private Ball(double[][] centre, double radius) {
    this.centre = centre;
    double largest = 1;
    for (double[] row : centre) {
      double sum = 0;
      for (double entry : row) {
        sum += Math.abs(entry);
      }
      largest = Math.max(largest, sum);
    }
    this.norm = largest * (1 + rounding(centre.length));
    this.radius = radius + norm * rounding(0);
  }

  static Ball around(Matrix<BigRational> exact) {
    return around(exact, 0);
  }

  /** Encloses a matrix that is within this distance of the given one. */
  static Ball around(Matrix<BigRational> near, double distance) {
    return new Ball(near.rows().stream().map(Doubles::nearest).toArray(double[][]::new), distance);
  }

  /** Twice the relative error of a sum of this many products, with a few more operations. */
  static double rounding(int terms) {
    return (terms + 8) * 0x1p-52;
  }

  /** Whether the error is too small to spoil most comparisons. */
  boolean isSharp() {
    return radius < 1e-8;
  }

  Ball times(Ball other) {
    int size = centre.length;
    double[][] product = new double[size][size];
    for (int x = 0; x < size; x++) {
      for (int via = 0; via < size; via++) {
        for (int y = 0; y < size; y++) {
          product[x][y] += centre[x][via] * other.centre[via][y];
        }
      }
    }
    double inherited = radius * (other.norm + other.radius) + norm * other.radius;
    return new Ball(product, inherited * (1 + rounding(0)) + norm * other.norm * rounding(size));
  }

  /** At least the largest half-ℓ¹ distance between two rows. */
  double spreadBound() {
    double largest = 0;
    for (int x = 0; x < centre.length; x++) {
      for (int z = 0; z < x; z++) {
        double distance = 0;
        for (int y = 0; y < centre.length; y++) {
          distance += Math.abs(centre[x][y] - centre[z][y]);
        }
        largest = Math.max(largest, distance);
      }
    }
    return (largest / 2 + radius) * (1 + rounding(centre.length));
  }

  /**
   * Adds weight·M·column to a sum that will have this many terms, and returns a bound on the error
   * that this brings to each entry. The column is the nearest to one with entries in [−1, 1].
   */
  double addTo(double[] sum, int terms, double weight, double[] column) {
    for (int x = 0; x < centre.length; x++) {
      double entry = 0;
      for (int y = 0; y < centre.length; y++) {
        entry += centre[x][y] * column[y];
      }
      sum[x] += weight * entry;
    }
    return 2 * weight * (radius + norm * rounding(centre.length + terms));
  }
}
