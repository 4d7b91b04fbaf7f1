package exactrl.linalg;

import exactrl.Work;
import java.util.Arrays;
import java.util.List;

/**
 * The LU factors, modulo a prime, of a largest invertible submatrix. Each row in turn is reduced by
 * the pivots before it, and its first entry that is left becomes the next pivot.
 */
final class ModularLu {
  private final WordPrime prime;
  private final int columns;
  private final int[] pivotRows;
  private final int[] pivotColumns;
  private final int[] inversePivots;
  // Both factors are divided by the pivots, and leave out their diagonals.
  private final Band[] lower;
  private final Band[] upper;
  private int rank;

  ModularLu(List<Band> rows, int columns, WordPrime prime) {
    this.prime = prime;
    this.columns = columns;
    int mostPivots = Math.min(rows.size(), columns);
    pivotRows = new int[mostPivots];
    pivotColumns = new int[mostPivots];
    inversePivots = new int[mostPivots];
    lower = new Band[mostPivots];
    upper = new Band[mostPivots];
    for (int i = 0; i < rows.size() && rank < mostPivots; i++) {
      Work.checkTime();
      eliminate(i, rows.get(i));
    }
  }

  /** The submatrix's rows, ascending. */
  int[] pivotRows() {
    return Arrays.copyOf(pivotRows, rank);
  }

  int[] pivotColumns() {
    return Arrays.copyOf(pivotColumns, rank);
  }

  /**
   * Solves the pivot rows, with 0 for each unknown outside the pivot columns.
   *
   * @param rightSide an entry for each pivot row
   */
  long[] solve(long[] rightSide) {
    long[] forward = new long[rank];
    for (int k = 0; k < rank; k++) {
      forward[k] =
          prime.reduce(prime.reduce(rightSide[k]) * inversePivots[k] - lower[k].dot(forward));
    }
    long[] unknowns = new long[columns];
    for (int k = rank - 1; k >= 0; k--) {
      unknowns[pivotColumns[k]] = prime.reduce(forward[k] - upper[k].dot(unknowns));
    }
    return unknowns;
  }

  private void eliminate(int index, Band row) {
    long[] sums = new long[columns];
    row.addTo(sums, 1);
    long[] multipliers = new long[rank];
    for (int k = 0; k < rank; k++) {
      multipliers[k] = prime.reduce(sums[pivotColumns[k]]);
      sums[pivotColumns[k]] = 0;
      if (multipliers[k] != 0) {
        upper[k].addTo(sums, -multipliers[k]);
      }
    }
    int pivot = columns;
    for (int j = columns - 1; j >= 0; j--) {
      sums[j] = prime.reduce(sums[j]);
      pivot = sums[j] == 0 ? pivot : j;
    }
    if (pivot < columns) {
      int inverse = prime.invert(sums[pivot]);
      sums[pivot] = 0;
      pivotRows[rank] = index;
      pivotColumns[rank] = pivot;
      inversePivots[rank] = inverse;
      lower[rank] = scaled(multipliers, inverse);
      upper[rank++] = scaled(sums, inverse);
    }
  }

  private Band scaled(long[] residues, long factor) {
    for (int j = 0; j < residues.length; j++) {
      residues[j] = prime.reduce(residues[j] * factor);
    }
    return new Band(residues);
  }
}
