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
  // The columns of both factors, whose rows are divided by the pivots and leave out the diagonal.
  private final Band[] lower;
  private final Band[] upper;
  private int rank;

  /** Overwrites the rows, which are residues. */
  ModularLu(List<long[]> rows, int columns, WordPrime prime) {
    this.prime = prime;
    this.columns = columns;
    int mostPivots = Math.min(rows.size(), columns);
    pivotRows = new int[mostPivots];
    pivotColumns = new int[mostPivots];
    inversePivots = new int[mostPivots];
    Band[] lowerRows = new Band[mostPivots];
    Band[] upperRows = new Band[mostPivots];
    for (int i = 0; i < rows.size() && rank < mostPivots; i++) {
      Work.checkTime();
      eliminate(i, rows.get(i), lowerRows, upperRows);
    }
    lower = Band.transpose(Arrays.copyOf(lowerRows, rank), rank);
    upper = Band.transpose(Arrays.copyOf(upperRows, rank), columns);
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
    long[] sums = new long[rank];
    for (int k = 0; k < rank; k++) {
      sums[k] = prime.reduce(rightSide[k]) * inversePivots[k];
    }
    for (int k = 0; k < rank; k++) {
      sums[k] = prime.reduce(sums[k]);
      lower[k].addTo(sums, -sums[k]);
    }
    long[] unknowns = new long[columns];
    for (int k = rank - 1; k >= 0; k--) {
      int column = pivotColumns[k];
      unknowns[column] = prime.reduce(sums[k]);
      upper[column].addTo(sums, -unknowns[column]);
    }
    return unknowns;
  }

  private void eliminate(int index, long[] sums, Band[] lowerRows, Band[] upperRows) {
    long[] multipliers = new long[rank];
    for (int k = 0; k < rank; k++) {
      multipliers[k] = prime.reduce(sums[pivotColumns[k]]);
      sums[pivotColumns[k]] = 0;
      if (multipliers[k] != 0) {
        upperRows[k].addTo(sums, -multipliers[k]);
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
      lowerRows[rank] = scaled(multipliers, inverse);
      upperRows[rank++] = scaled(sums, inverse);
    }
  }

  private Band scaled(long[] residues, long factor) {
    for (int j = 0; j < residues.length; j++) {
      residues[j] = prime.reduce(residues[j] * factor);
    }
    return new Band(residues);
  }
}
