package exactrl.certificate.trap;

import static exactrl.enclosure.DoubleArrays.addMultiple;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A stochastic matrix by its entries that are not 0, each the nearest double to the true one. */
final class SparseChain {
  private final int[][] targets;
  private final double[][] chances;

  SparseChain(double[][] rows) {
    targets = new int[rows.length][];
    chances = new double[rows.length][];
    for (int x = 0; x < rows.length; x++) {
      double[] row = rows[x];
      targets[x] = IntStream.range(0, row.length).filter(y -> row[y] != 0).toArray();
      chances[x] = Arrays.stream(targets[x]).mapToDouble(y -> row[y]).toArray();
    }
  }

  int entries(int row) {
    return targets[row].length;
  }

  /** Adds where this much mass goes from a state. */
  void spread(int from, double mass, double[] into) {
    for (int i = 0; i < targets[from].length; i++) {
      into[targets[from][i]] += mass * chances[from][i];
    }
  }

  /** One row of this matrix times another. A term meets at most entries + 1 roundings. */
  void average(int from, double[][] values, double[] into) {
    Arrays.fill(into, 0);
    for (int i = 0; i < targets[from].length; i++) {
      addMultiple(into, chances[from][i], values[targets[from][i]]);
    }
  }
}
