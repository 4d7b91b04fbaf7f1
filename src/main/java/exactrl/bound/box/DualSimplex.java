package exactrl.bound.box;

import exactrl.enclosure.Interval;
import java.util.ArrayList;
import java.util.List;

/**
 * The dual simplex method, for the largest value of Σ cⱼ·yⱼ where each yⱼ is in [−1, 1] and some
 * other such sums, the constraints, are in given ranges. Every variable is bounded, so any basis
 * can start it, and each solve goes on from the last. It proves nothing: a poor result costs
 * sharpness.
 */
final class DualSimplex {
  /** For sums whose coefficients have sizes that add up to about 1. */
  private static final double TOLERANCE = 0x1p-44;

  private static final double LEAST_PIVOT = 0x1p-34;

  /** One of the y, or after them a constraint. */
  private static final class Variable {
    final int index;
    final Interval range;
    boolean atTop;

    Variable(int index, Interval range) {
      this.index = index;
      this.range = range;
    }

    double end() {
      return atTop ? range.hi() : range.lo();
    }
  }

  /** Each basic variable is its row times the variables of the columns, which are at an end. */
  private final List<Variable> basis = new ArrayList<>();

  private final List<double[]> rows = new ArrayList<>();
  private final Variable[] columns;
  private final double[] ends;

  DualSimplex(int inputs) {
    columns = new Variable[inputs];
    ends = new double[inputs];
    for (int j = 0; j < inputs; j++) {
      columns[j] = new Variable(j, new Interval(-1, 1));
    }
  }

  void constrain(double[] coefficients, Interval range) {
    rows.add(inColumns(coefficients, 1));
    basis.add(new Variable(columns.length + basis.size(), range));
  }

  /** The multiple of each constraint in side·Σ cⱼ·yⱼ, where that is largest. */
  double[] multipliers(double[] coefficients, int side) {
    double[] costs = inColumns(coefficients, side);
    for (int j = 0; j < columns.length; j++) {
      columns[j].atTop = costs[j] > 0 || (costs[j] == 0 && columns[j].atTop);
    }
    // Ties can make it cycle.
    int pivots = 8 + 2 * Math.min(rows.size(), 2 * columns.length);
    while (pivots > 0 && improve(costs)) {
      pivots--;
    }
    double[] multipliers = new double[rows.size()];
    for (int j = 0; j < columns.length; j++) {
      if (columns[j].index >= columns.length) {
        multipliers[columns[j].index - columns.length] = side * costs[j];
      }
    }
    return multipliers;
  }

  /** The y at which the last solve ended. */
  double[] point() {
    double[] point = new double[columns.length];
    for (int j = 0; j < columns.length; j++) {
      ends[j] = columns[j].end();
      if (columns[j].index < point.length) {
        point[columns[j].index] = ends[j];
      }
    }
    for (int k = 0; k < rows.size(); k++) {
      if (basis.get(k).index < point.length) {
        point[basis.get(k).index] = value(k);
      }
    }
    return point;
  }

  /**
   * Takes the variable that is furthest out of its range out of the basis; false if none can go.
   */
  private boolean improve(double[] costs) {
    for (int j = 0; j < columns.length; j++) {
      ends[j] = columns[j].end();
    }
    int leaving = -1;
    double excess = 0;
    for (int k = 0; k < rows.size(); k++) {
      double value = value(k);
      Interval range = basis.get(k).range;
      double beyond = value > range.hi() ? value - range.hi() : Math.min(0, value - range.lo());
      if (Math.abs(beyond) > Math.max(TOLERANCE, Math.abs(excess))) {
        leaving = k;
        excess = beyond;
      }
    }
    int entering = leaving < 0 ? -1 : entering(rows.get(leaving), excess, costs);
    if (entering >= 0) {
      basis.get(leaving).atTop = excess > 0;
      pivot(leaving, entering, costs);
    }
    return entering >= 0;
  }

  /** Sends the cheapest columns to their other ends, until one need go only part of the way. */
  private int entering(double[] row, double excess, double[] costs) {
    double left = Math.abs(excess);
    int last = -1;
    while (left > TOLERANCE) {
      int cheapest = -1;
      double least = Double.POSITIVE_INFINITY;
      for (int j = 0; j < row.length; j++) {
        double relief = columns[j].atTop == (excess > 0) ? row[j] : -row[j];
        if (relief > LEAST_PIVOT && Math.abs(costs[j]) < least * relief) {
          cheapest = j;
          least = Math.abs(costs[j]) / relief;
        }
      }
      if (cheapest < 0) {
        break;
      }
      last = cheapest;
      left -= Math.abs(row[last]) * columns[last].range.width();
      columns[last].atTop = !columns[last].atTop;
    }
    return last;
  }

  private void pivot(int leaving, int entering, double[] costs) {
    double[] row = rows.get(leaving);
    double pivot = row[entering];
    row[entering] = -1;
    for (int j = 0; j < row.length; j++) {
      row[j] /= -pivot;
    }
    substitute(costs, entering, row);
    for (int k = 0; k < rows.size(); k++) {
      if (k != leaving) {
        substitute(rows.get(k), entering, row);
      }
    }
    columns[entering] = basis.set(leaving, columns[entering]);
  }

  private static void substitute(double[] sum, int column, double[] row) {
    double weight = sum[column];
    sum[column] = 0;
    add(sum, weight, row);
  }

  private double[] inColumns(double[] coefficients, int side) {
    double[] sum = new double[columns.length];
    for (int j = 0; j < sum.length; j++) {
      sum[j] = columns[j].index < sum.length ? side * coefficients[columns[j].index] : 0;
    }
    for (int k = 0; k < rows.size(); k++) {
      if (basis.get(k).index < sum.length) {
        add(sum, side * coefficients[basis.get(k).index], rows.get(k));
      }
    }
    return sum;
  }

  private static void add(double[] sum, double weight, double[] row) {
    for (int j = 0; weight != 0 && j < sum.length; j++) {
      sum[j] += weight * row[j];
    }
  }

  private double value(int k) {
    double[] row = rows.get(k);
    double value = 0;
    for (int j = 0; j < row.length; j++) {
      value += row[j] * ends[j];
    }
    return value;
  }
}
