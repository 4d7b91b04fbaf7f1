package exactrl.enclosure;

import static exactrl.enclosure.DoubleArrays.addMultiple;
import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.gamma;
import static exactrl.enclosure.Rounding.multiplyUp;
import static exactrl.enclosure.Rounding.sumAtMost;

import exactrl.Halves;
import exactrl.integer.Fractions;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The square matrices within a radius of a centre in doubles. The norm is the largest ℓ¹ norm of a
 * row, and counts as at least 1. Each bound allows for one more rounding of that size than there
 * is, which covers any underflow. Overflow gives a bound that passes no comparison.
 */
public final class MatrixBall {
  /** So many rows of a right factor stay in the cache while every row of a product uses them. */
  private static final int PANEL = 64;

  private final double[][] centre;
  private final double norm;
  private final double radius;

  private MatrixBall(double[][] centre, double norm, double radius) {
    this.centre = centre;
    this.norm = norm;
    this.radius = radius;
  }

  public static MatrixBall around(List<Fractions> rows) {
    return around(rows, 0);
  }

  /** Holds the matrices within this distance of the given one. Each entry is rounded once. */
  static MatrixBall around(List<Fractions> rows, double distance) {
    return around(rows.stream().map(Rounding::nearest).toArray(double[][]::new), distance);
  }

  /** The same for a matrix that is already rounded, and must not change afterwards. */
  public static MatrixBall around(double[][] centre, double distance) {
    double norm = normOf(centre, 1);
    return new MatrixBall(centre, norm, addUp(distance, multiplyUp(norm, gamma(2))));
  }

  public int size() {
    return centre.length;
  }

  /** At least the centre's norm, which here may be below 1. */
  public double centreNorm() {
    return normOf(centre, 0);
  }

  /** About the centre's trace. */
  public double trace() {
    return IntStream.range(0, size()).mapToDouble(x -> centre[x][x]).reduce(0, Double::sum);
  }

  /** At least the radius, and what each entry of the diagonal adds to the error of the trace. */
  public double error() {
    return addUp(radius, multiplyUp(norm, gamma(size())));
  }

  /** Whether the radius is too small to spoil most comparisons. */
  public boolean isSharp() {
    return radius < 1e-8;
  }

  /**
   * ‖(A + E)(B + F) − AB‖ ≤ ‖E‖(‖B‖ + ‖F‖) + ‖A‖‖F‖. A term of AB meets one product and at most n −
   * 1 sums, which adds γₙ‖A‖‖B‖.
   */
  public MatrixBall times(MatrixBall other) {
    int size = centre.length;
    double[][] product = new double[size][size];
    for (int first = 0; first < size; first += PANEL) {
      addPanel(product, other, first, Math.min(size, first + PANEL));
    }
    double inherited =
        addUp(multiplyUp(radius, addUp(other.norm, other.radius)), multiplyUp(norm, other.radius));
    double rounded = multiplyUp(multiplyUp(norm, other.norm), gamma(size + 1));
    return new MatrixBall(product, normOf(product, 1), addUp(inherited, rounded));
  }

  private void addPanel(double[][] product, MatrixBall other, int from, int to) {
    Halves.forEach(
        product.length,
        (long) product.length * product.length,
        x -> {
          for (int via = from; via < to; via++) {
            addMultiple(product[x], centre[x][via], other.centre[via]);
          }
        });
  }

  /**
   * At least half the largest ℓ¹ distance between two rows of one block, for every matrix in the
   * ball. That is the most by which it stretches a vector that sums to 0 in each block.
   *
   * @param blocks the number of rows in each, in order
   */
  public double spreadBound(List<Integer> blocks) {
    double largest = DoubleArrays.diameter(centre, blocks);
    return addUp(multiplyUp(sumAtMost(largest, centre.length), 0.5), radius);
  }

  /**
   * Adds weight·M·column to a sum that will have this many terms, and returns a bound on the error
   * that this brings to each entry. The weight is the nearest double to one of at least 1, and the
   * column the nearest to one with entries in [−1, 1]. So a term meets those two roundings, n in
   * the dot product, one by the weight, and one for each term of the sum.
   */
  public double addTo(double[] sum, int terms, double weight, double[] column) {
    for (int x = 0; x < centre.length; x++) {
      sum[x] += weight * DoubleArrays.dot(centre[x], column);
    }
    double rounded = multiplyUp(norm, gamma(centre.length + 4.0 + terms));
    return multiplyUp(sumAtMost(weight, 1), addUp(radius, rounded));
  }

  private static double normOf(double[][] rows, double least) {
    double largest = least;
    for (double[] row : rows) {
      double sum = 0;
      for (double entry : row) {
        sum += Math.abs(entry);
      }
      largest = Math.max(largest, sum);
    }
    return sumAtMost(largest, rows.length);
  }
}
