package exactrl.field;

import java.util.Arrays;
import java.util.List;

/** A matrix of doubles, laid out for row-by-row products. */
final class DoubleMatrix extends Matrix<Double> {
  private final double[][] entries;
  private final boolean finite;

  DoubleMatrix(List<Vector<Double>> rows, int columns) {
    super(Fields.DOUBLE, rows, columns);
    entries = new double[rows.size()][];
    boolean allFinite = true;
    for (int x = 0; x < entries.length; x++) {
      entries[x] = DoubleVector.entriesOf(rows.get(x));
      for (double entry : entries[x]) {
        allFinite &= Double.isFinite(entry);
      }
    }
    finite = allFinite;
  }

  double[] contract(double[] tensor, int rest) {
    double[] sums = new double[columnCount()];
    double[] result = new double[rest * sums.length];
    for (int r = 0; r < rest; r++) {
      Arrays.fill(sums, 0);
      for (int x = 0; x < entries.length; x++) {
        double weight = tensor[x * rest + r];
        // Zero times a finite row changes no bit of a sum that started at +0.
        if (weight != 0 || !finite) {
          double[] row = entries[x];
          for (int y = 0; y < sums.length; y++) {
            sums[y] += weight * row[y];
          }
        }
      }
      System.arraycopy(sums, 0, result, r * sums.length, sums.length);
    }
    return result;
  }
}
