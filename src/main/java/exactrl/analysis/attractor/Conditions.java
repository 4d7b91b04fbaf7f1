package exactrl.analysis.attractor;

import static exactrl.enclosure.DoubleArrays.addMultiple;
import static exactrl.enclosure.DoubleArrays.dot;

import exactrl.certificate.Leaf.Side;
import exactrl.certificate.Leaf.Weight;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Linear conditions on a start, in doubles, and whether some mass of the domain meets them all. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once made.
record Conditions(Simplices domain, List<Condition> all) {

  /** The rounding error that is allowed for in a condition's value. */
  private static final double ROUNDING_MARGIN = 1e-12;

  /** m·column ≥ 0, where the column was divided by {@code scale} to lie in [−1, 1]. */
  record Condition(int step, int rank, Side side, double[] column, double scale) {
    static Condition of(int step, int rank, Side side, double[] column) {
      double scale = ROUNDING_MARGIN;
      for (double entry : column) {
        scale = Math.max(scale, Math.abs(entry));
      }
      if (scale == ROUNDING_MARGIN && side == Side.REACHES) {
        // The condition may be 0 ≥ 0, which excludes no start: make it one that always holds.
        Arrays.fill(column, 1);
        scale = 1;
      }
      for (int x = 0; x < column.length; x++) {
        column[x] /= scale;
      }
      return new Condition(step, rank, side, column, scale);
    }

    boolean clearlyHoldsAt(double[] point) {
      return dot(point, column) * scale > ROUNDING_MARGIN;
    }
  }

  sealed interface Feasibility {}

  /**
   * A point that meets the conditions, or if not {@code clearly}, may miss them by a rounding
   * error.
   */
  record Feasible(double[] point, boolean clearly) implements Feasibility {}

  record Infeasible(List<Weight> weights) implements Feasibility {}

  Conditions and(Condition condition) {
    List<Condition> more = new ArrayList<>(all.size() + 1);
    more.addAll(all);
    more.add(condition);
    return new Conditions(domain, more);
  }

  /** Needs at least one condition. The last is tried alone first, as the likeliest to fail. */
  Feasibility decide() {
    Condition last = all.get(all.size() - 1);
    if (domain.classes.maximumBound(last.column()) * last.scale() < -ROUNDING_MARGIN) {
      return new Infeasible(List.of(new Weight(last.step(), last.side(), BigInteger.ONE)));
    }
    int size = last.column().length;
    double[][] rows = new double[all.size()][];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = all.get(i).column();
    }
    MatrixGame game = MatrixGame.solve(rows, domain.walls, size);
    double[] sum = new double[size];
    double noise = 0;
    double scales = 0;
    for (int i = 0; i < rows.length; i++) {
      if (game.weights()[i] > 0) {
        addMultiple(sum, game.weights()[i], rows[i]);
        noise += ROUNDING_MARGIN * game.weights()[i] / all.get(i).scale();
        scales += all.get(i).scale();
      }
    }
    double margin = -domain.classes.maximumBound(sum);
    if (margin > noise) {
      return new Infeasible(integerWeights(game.weights(), 2 * scales / margin));
    }
    return new Feasible(game.point(), clearlyHoldAt(game.point()));
  }

  private boolean clearlyHoldAt(double[] point) {
    for (Condition condition : all) {
      if (!condition.clearlyHoldsAt(point)) {
        return false;
      }
    }
    return true;
  }

  /** With the caller's factor, rounding to integers loses at most a quarter of the margin. */
  private List<Weight> integerWeights(double[] weights, double factor) {
    List<Weight> whole = new ArrayList<>();
    for (int i = 0; i < weights.length; i++) {
      Condition condition = all.get(i);
      double value = Math.rint(factor * weights[i] / condition.scale());
      if (value > 0) {
        whole.add(
            new Weight(condition.step(), condition.side(), new BigDecimal(value).toBigInteger()));
      }
    }
    return whole;
  }
}
