package exactrl.linalg;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.integer.IntegerVector;
import exactrl.integer.Integers;
import exactrl.integer.PivotRow;
import exactrl.linalg.LinearSystems.Solutions;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Bareiss's fraction-free elimination, for any shape and rank. Every entry stays a minor of the
 * system, so each division is exact.
 */
final class Bareiss {
  private final IntegerVector[] rows;
  private final int columns;
  private final BigInteger scale;
  private final List<Integer> pivotColumns = new ArrayList<>();
  private BigInteger lastPivot = BigInteger.ONE;

  Bareiss(IntegerSystem system) {
    columns = system.columns();
    scale = system.scale();
    rows = new IntegerVector[system.rows().size()];
    Arrays.setAll(rows, i -> system.rows().get(i).concat(system.rightSide().select(new int[] {i})));
    for (int column = 0; column < columns; column++) {
      eliminate(column);
    }
  }

  Optional<Solutions> solutions() {
    if (pivotRow(columns) < rows.length) {
      return Optional.empty();
    }
    List<Vector<BigRational>> directions = new ArrayList<>();
    for (int column = 0; column < columns; column++) {
      if (!pivotColumns.contains(column)) {
        directions.add(substitute(column, lastPivot.abs(), lastPivot.abs()));
      }
    }
    // Moved to the left, the right side is one more column, whose unknown is −1.
    Vector<BigRational> point =
        substitute(columns, lastPivot.abs().negate(), lastPivot.abs().multiply(scale));
    return Optional.of(new Solutions(point, directions));
  }

  /** The first unused row that is not 0 in this column, or the number of rows. */
  private int pivotRow(int column) {
    int row = pivotColumns.size();
    while (row < rows.length && rows[row].signum(column) == 0) {
      row++;
    }
    return row;
  }

  private void eliminate(int column) {
    int found = pivotRow(column);
    if (found == rows.length) {
      return;
    }
    int rank = pivotColumns.size();
    IntegerVector top = rows[found];
    rows[found] = rows[rank];
    rows[rank] = top;
    PivotRow pivotRow = new PivotRow(top, column, lastPivot);
    for (int i = rank + 1; i < rows.length; i++) {
      Work.checkTime();
      rows[i] = pivotRow.clearFrom(rows[i]);
    }
    lastPivot = top.get(column);
    pivotColumns.add(column);
  }

  /** Solves the homogeneous rows with one free unknown set to a multiple of the last pivot. */
  private Vector<BigRational> substitute(int free, BigInteger value, BigInteger denominator) {
    BigInteger[] unknowns = new BigInteger[columns + 1];
    Arrays.fill(unknowns, BigInteger.ZERO);
    unknowns[free] = value;
    for (int i = pivotColumns.size() - 1; i >= 0; i--) {
      int pivot = pivotColumns.get(i);
      BigInteger sum = BigInteger.ZERO;
      for (int j = pivot + 1; j <= columns; j++) {
        sum = sum.subtract(rows[i].get(j).multiply(unknowns[j]));
      }
      unknowns[pivot] = Integers.divide(sum, rows[i].get(pivot));
    }
    return RationalVector.of(IntegerVector.of(columns, j -> unknowns[j]), denominator).reduced();
  }
}
