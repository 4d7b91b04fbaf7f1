package exactrl.linalg;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Vector;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The exact simplex method: maximises c·x over x ≥ 0 with Σ xⱼ·Aⱼ = b. */
public final class LinearProgram {
  /** How a program ends. */
  public sealed interface Result {}

  /**
   * An optimal vertex.
   *
   * @param reducedCosts cⱼ − y·Aⱼ for an optimal dual y: never positive, and 0 where xⱼ is not
   */
  public record Optimum(
      BigRational value, Vector<BigRational> point, Vector<BigRational> reducedCosts)
      implements Result {}

  /** Why there is no optimum. */
  public enum NoOptimum implements Result {
    INFEASIBLE,
    UNBOUNDED
  }

  private final Tableau tableau;

  /** The number of constraints, and so the objective's row. */
  private final int rows;

  /** The number of variables, and so the column of b. */
  private final int variables;

  private LinearProgram(
      List<Vector<BigRational>> columns, Vector<BigRational> target, Vector<BigRational> costs) {
    rows = target.size();
    variables = columns.size();
    if (costs.size() != variables || columns.stream().anyMatch(column -> column.size() != rows)) {
      throw new IllegalArgumentException("the columns, the target and the costs do not fit");
    }
    List<Vector<BigRational>> all = new ArrayList<>(columns);
    all.add(target);
    tableau = new Tableau(all, List.of(costs.concat(EXACT.vectorOf("0"))));
  }

  /** Solves the program with columns Aⱼ, target b and costs c. Constraints may be redundant. */
  public static Result maximize(
      List<Vector<BigRational>> columns, Vector<BigRational> target, Vector<BigRational> costs) {
    return new LinearProgram(columns, target, costs).solve();
  }

  private Result solve() {
    for (int column = 0; column < variables; column++) {
      tableau.extendBasis(column);
    }
    for (int row = 0; row < rows; row++) {
      boolean met =
          tableau.basicIn(row) == Tableau.NONE ? tableau.isZero(row, variables) : raise(row);
      if (!met) {
        return NoOptimum.INFEASIBLE;
      }
    }
    if (!raise(rows)) {
      return NoOptimum.UNBOUNDED;
    }
    return new Optimum(
        EXACT.negate(tableau.get(rows, variables)),
        EXACT.vector(
            variables,
            j ->
                tableau.rowOf(j) == Tableau.NONE
                    ? BigRational.ZERO
                    : tableau.get(tableau.rowOf(j), variables)),
        EXACT.vector(variables, j -> tableau.get(rows, j)));
  }

  /**
   * Raises a row's basic variable to 0, or the objective to its maximum, while no variable turns
   * negative. False if that cannot be done.
   */
  private boolean raise(int goal) {
    boolean stalled = false;
    while (goal == rows || tableau.scaled(goal, variables).signum() < 0) {
      int column = entering(goal, stalled);
      if (column == Tableau.NONE) {
        return goal == rows;
      }
      int row = leaving(goal, column);
      if (row == Tableau.NONE) {
        return false;
      }
      stalled = tableau.isZero(row, variables);
      tableau.pivot(row, column);
    }
    return true;
  }

  /** The steepest column; after a step of length 0 the first that helps, which cannot cycle. */
  private int entering(int goal, boolean stalled) {
    int best = Tableau.NONE;
    BigInteger steepest = BigInteger.ZERO;
    for (int column = 0; column < variables && !(stalled && best != Tableau.NONE); column++) {
      BigInteger entry = tableau.scaled(goal, column);
      BigInteger slope = goal == rows ? entry : entry.negate();
      if (slope.compareTo(steepest) > 0) {
        best = column;
        steepest = slope;
      }
    }
    return best;
  }

  /** The row whose variable reaches 0 first; among equals, the one with the lowest column. */
  private int leaving(int goal, int column) {
    int best = Tableau.NONE;
    Quotient shortest = Quotient.INFINITY;
    for (int row = 0; row < rows; row++) {
      BigInteger rate = tableau.scaled(row, column);
      if (rate.signum() > 0 || row == goal) {
        BigInteger level = tableau.scaled(row, variables);
        if (level.signum() >= 0 || row == goal) {
          Quotient step = new Quotient(level.abs(), rate.abs());
          int order = step.compareTo(shortest);
          if (order < 0 || (order == 0 && tableau.basicIn(row) < tableau.basicIn(best))) {
            best = row;
            shortest = step;
          }
        }
      }
    }
    return best;
  }
}
