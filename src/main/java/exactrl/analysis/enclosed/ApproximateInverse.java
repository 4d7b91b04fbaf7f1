package exactrl.analysis.enclosed;

import static exactrl.enclosure.DoubleArrays.addMultiple;

import exactrl.Halves;
import exactrl.Work;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The inverse, in doubles, of a matrix whose leading minors are not 0, so that it needs no
 * pivoting. It proves nothing: a singular matrix gives huge entries, or ones that are not numbers.
 */
public final class ApproximateInverse {
  /** So many pivot columns stay in the cache while they are applied to all the others. */
  private static final int PANEL = 32;

  private final double[][] columns;

  /** Inverts the square matrix with these rows, by Gauss–Jordan elimination on its columns. */
  public ApproximateInverse(List<double[]> rows) {
    int size = rows.size();
    columns = new double[size][size];
    for (int x = 0; x < size; x++) {
      double[] row = rows.get(x);
      for (int y = 0; y < size; y++) {
        columns[y][x] = row[y];
      }
    }
    for (int from = 0; from < size; from += PANEL) {
      Work.checkTime();
      int to = Math.min(size, from + PANEL);
      for (int pivot = from; pivot < to; pivot++) {
        normalize(columns[pivot], pivot);
        for (int y = from; y < to; y++) {
          if (y != pivot) {
            eliminate(columns[y], pivot, pivot + 1);
          }
        }
      }
      eliminateOutside(from, to);
    }
  }

  public double[] column(int y) {
    return columns[y].clone();
  }

  /** About the x with A·x = b. */
  public double[] timesColumn(double[] b) {
    List<double[]> parts = Halves.map(b.length, entries(), (from, to) -> combination(b, from, to));
    parts.stream().skip(1).forEach(part -> addMultiple(parts.get(0), 1, part));
    return parts.get(0);
  }

  /** About the x with x·A = b. */
  public double[] timesRow(double[] b) {
    double[] x = new double[b.length];
    Halves.forEach(x.length, entries(), y -> x[y] = dot(b, columns[y]));
    return x;
  }

  /** Follows the addition of a change to one row of A, by the formula of Sherman and Morrison. */
  public void addToRow(int x, double[] change) {
    double[] pivotColumn = column(x);
    int[] places = IntStream.range(0, change.length).filter(y -> change[y] != 0).toArray();
    boolean isSparse = 4 * places.length < change.length;
    double pivot = 1 + dot(change, pivotColumn);
    Halves.forEach(
        columns.length,
        entries(),
        y -> {
          double product = isSparse ? dot(change, columns[y], places) : dot(change, columns[y]);
          addMultiple(columns[y], -product / pivot, pivotColumn);
        });
  }

  private long entries() {
    return (long) columns.length * columns.length;
  }

  private double[] combination(double[] factors, int from, int to) {
    double[] sum = new double[columns.length];
    for (int y = from; y < to; y++) {
      addMultiple(sum, factors[y], columns[y]);
    }
    return sum;
  }

  private void eliminateOutside(int from, int to) {
    Halves.forEach(
        columns.length,
        entries(),
        y -> {
          if (y < from || y >= to) {
            eliminate(columns[y], from, to);
          }
        });
  }

  private static void normalize(double[] column, int pivot) {
    double reciprocal = 1 / column[pivot];
    column[pivot] = 1;
    for (int x = 0; x < column.length; x++) {
      column[x] *= reciprocal;
    }
  }

  /** The entries that become 0 are not needed again, so the inverse takes their places. */
  private void eliminate(double[] column, int from, int to) {
    double[] factors = Arrays.copyOfRange(column, from, to);
    Arrays.fill(column, from, to, 0);
    for (int k = 0; k < factors.length; k++) {
      addMultiple(column, -factors[k], columns[from + k]);
    }
  }

  private static double dot(double[] a, double[] b, int[] places) {
    double sum = 0;
    for (int x : places) {
      sum += a[x] * b[x];
    }
    return sum;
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
