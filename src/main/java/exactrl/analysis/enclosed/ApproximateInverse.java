package exactrl.analysis.enclosed;

import static exactrl.enclosure.DoubleArrays.addMultiple;

import exactrl.Halves;
import exactrl.Work;
import java.util.Arrays;
import java.util.List;

/**
 * The inverse, in doubles, of a matrix whose leading minors are not 0, so that it needs no
 * pivoting. It proves nothing: a singular matrix gives huge entries, or ones that are not numbers.
 */
final class ApproximateInverse {
  /** So many pivot rows stay in the cache while they are applied to all the others. */
  private static final int PANEL = 32;

  private final double[][] rows;

  /** Inverts a square matrix in place, by Gauss–Jordan elimination. */
  ApproximateInverse(double[][] matrix) {
    rows = matrix;
    for (int from = 0; from < rows.length; from += PANEL) {
      Work.checkTime();
      int to = Math.min(rows.length, from + PANEL);
      for (int pivot = from; pivot < to; pivot++) {
        normalize(rows[pivot], pivot);
        for (int x = from; x < to; x++) {
          if (x != pivot) {
            eliminate(rows[x], pivot, pivot + 1);
          }
        }
      }
      eliminateOutside(from, to);
    }
  }

  double[] column(int y) {
    return Arrays.stream(rows).mapToDouble(row -> row[y]).toArray();
  }

  /** About the x with A·x = b. */
  double[] timesColumn(double[] b) {
    double[] x = new double[b.length];
    Halves.forEach(x.length, entries(), i -> x[i] = dot(rows[i], b));
    return x;
  }

  /** About the x with x·A = b. */
  double[] timesRow(double[] b) {
    List<double[]> parts = Halves.map(b.length, entries(), (from, to) -> combination(b, from, to));
    parts.stream().skip(1).forEach(part -> addMultiple(parts.get(0), 1, part));
    return parts.get(0);
  }

  /**
   * Follows the addition of a change to row x of A, by the formula of Sherman and Morrison.
   *
   * @return the new column x
   */
  double[] addToRow(int x, double[] change) {
    double[] effect = timesRow(change);
    double[] column = new double[rows.length];
    Halves.forEach(
        rows.length,
        entries(),
        i -> {
          column[i] = rows[i][x] / (1 + effect[x]);
          addMultiple(rows[i], -column[i], effect);
        });
    return column;
  }

  private long entries() {
    return (long) rows.length * rows.length;
  }

  private double[] combination(double[] factors, int from, int to) {
    double[] sum = new double[rows.length];
    for (int x = from; x < to; x++) {
      if (factors[x] != 0) {
        addMultiple(sum, factors[x], rows[x]);
      }
    }
    return sum;
  }

  private void eliminateOutside(int from, int to) {
    Halves.forEach(
        rows.length,
        entries(),
        x -> {
          if (x < from || x >= to) {
            eliminate(rows[x], from, to);
          }
        });
  }

  private static void normalize(double[] row, int pivot) {
    double reciprocal = 1 / row[pivot];
    row[pivot] = 1;
    for (int y = 0; y < row.length; y++) {
      row[y] *= reciprocal;
    }
  }

  /** The entries that become 0 are not needed again, so the inverse takes their places. */
  private void eliminate(double[] row, int from, int to) {
    double[] factors = Arrays.copyOfRange(row, from, to);
    Arrays.fill(row, from, to, 0);
    for (int k = 0; k < factors.length; k++) {
      addMultiple(row, -factors[k], rows[from + k]);
    }
  }

  /** In four sums, which need not wait for each other. */
  private static double dot(double[] a, double[] b) {
    double first = 0;
    double second = 0;
    double third = 0;
    double fourth = 0;
    int x = 0;
    for (; x + 3 < a.length; x += 4) {
      first += a[x] * b[x];
      second += a[x + 1] * b[x + 1];
      third += a[x + 2] * b[x + 2];
      fourth += a[x + 3] * b[x + 3];
    }
    for (; x < a.length; x++) {
      first += a[x] * b[x];
    }
    return (first + second) + (third + fourth);
  }
}
