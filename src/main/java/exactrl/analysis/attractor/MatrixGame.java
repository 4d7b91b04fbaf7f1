package exactrl.analysis.attractor;

import static exactrl.enclosure.DoubleArrays.addMultiple;

import java.util.Arrays;

/**
 * Near-optimal strategies, in doubles, for the game in which one player picks a distribution m and
 * the other a row g, and the first gains m·g. So either the point meets all the conditions m·g ≥ 0,
 * or the weights show that none does.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once made.
record MatrixGame(double[] point, double[] weights) {
  /** Makes every payoff in [−1, 1] positive. */
  private static final double SHIFT = 2;

  private static final double TINY = 1e-13;
  private static final double SMALLEST_PIVOT = 1e-11;

  /**
   * Maximises Σ w subject to Σᵢ w(i)·(gᵢ + shift) + Σⱼ λ(j)·hⱼ ≤ 1, by the simplex method.
   *
   * @param walls the h, which confine the first player to m·h ≥ 0
   */
  static MatrixGame solve(double[][] rows, double[][] walls, int size) {
    int count = rows.length + walls.length;
    double[][] tableau = new double[size + 1][count + 1];
    for (int x = 0; x < size; x++) {
      for (int i = 0; i < count; i++) {
        tableau[x][i] = i < rows.length ? rows[i][x] + SHIFT : walls[i - rows.length][x];
      }
      tableau[x][count] = 1;
    }
    double[] costs = tableau[size];
    Arrays.fill(costs, 0, rows.length, -1);
    // The variables below count are the weights, and the others are the corners' slacks.
    int[] basic = new int[size];
    int[] free = new int[count];
    Arrays.setAll(basic, x -> count + x);
    Arrays.setAll(free, i -> i);
    for (int pivots = 0; pivots < 20 * size; pivots++) {
      int column = 0;
      for (int i = 1; i < count; i++) {
        column = costs[i] < costs[column] ? i : column;
      }
      int row = costs[column] < -TINY ? leavingRow(tableau, column) : -1;
      if (row < 0) {
        break;
      }
      pivot(tableau, row, column);
      int entering = free[column];
      free[column] = basic[row];
      basic[row] = entering;
    }
    double[] point = new double[size];
    double[] weights = new double[rows.length];
    for (int i = 0; i < count; i++) {
      if (free[i] >= count) {
        point[free[i] - count] = Math.max(costs[i], 0);
      }
    }
    for (int x = 0; x < size; x++) {
      if (basic[x] < rows.length) {
        weights[basic[x]] = Math.max(tableau[x][count], 0);
      }
    }
    return new MatrixGame(normalized(point), normalized(weights));
  }

  private static int leavingRow(double[][] tableau, int column) {
    int best = -1;
    double least = Double.POSITIVE_INFINITY;
    for (int x = 0; x + 1 < tableau.length; x++) {
      double[] row = tableau[x];
      // Among rows that tie, the largest pivot is the safest.
      double ratio = (Math.max(row[row.length - 1], 0) + 1e-16) / row[column];
      if (row[column] > SMALLEST_PIVOT && ratio < least) {
        best = x;
        least = ratio;
      }
    }
    return best;
  }

  private static void pivot(double[][] tableau, int row, int column) {
    double[] pivotRow = tableau[row];
    double inverse = 1 / pivotRow[column];
    pivotRow[column] = 1;
    for (int i = 0; i < pivotRow.length; i++) {
      pivotRow[i] *= inverse;
    }
    for (int x = 0; x < tableau.length; x++) {
      if (x != row) {
        double factor = tableau[x][column];
        tableau[x][column] = 0;
        addMultiple(tableau[x], -factor, pivotRow);
      }
    }
  }

  private static double[] normalized(double[] entries) {
    double sum = 0;
    for (double entry : entries) {
      sum += entry;
    }
    for (int i = 0; i < entries.length; i++) {
      entries[i] /= sum;
    }
    return entries;
  }
}
