package exactrl.certificate.trap;

import static exactrl.enclosure.Rounding.addDown;
import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.gamma;
import static exactrl.enclosure.Rounding.multiplyUp;

import exactrl.Work;
import java.util.Arrays;

/**
 * Bounds every orbit by two, for a map that keeps the stochastic order of the states as they are
 * numbered, as a queue's often does. Here uₓ is the mass of the states 0 to x.
 *
 * <p>Φ is continuous and piecewise linear. So if no derivative of a new uᵧ by an old uₓ is below
 * −defect, then u ≤ high gives Φ(u) ≤ Φ(high) + defect·Σ (high − u), and likewise from below. That
 * holds for any map, but says something only if the defect is tiny.
 */
public final class Sandwich {
  /** A defect this large bounds nothing, so it need not be known closely. */
  private static final double USELESS_DEFECT = 1e-3;

  private final RankedArm arm;
  private final double defect;
  private MassBox byState;
  private int steps;

  public Sandwich(RankedArm arm) {
    this.arm = arm;
    byState = MassBox.simplex(arm.size);
    double[][] passive = cumulativeRows(arm.passive);
    double[][] active = cumulativeRows(arm.active);
    double least = 0;
    for (int state = 0; state + 1 < arm.size && least > -USELESS_DEFECT; state++) {
      least = Math.min(least, leastDerivative(state, passive, active));
    }
    // If the loop ended early, take the least possible: a derivative is two differences of chances.
    least = least > -USELESS_DEFECT ? least : -2;
    // A derivative has four sums of at most 1, each within (d + 1)·u, and three roundings up to 2u.
    defect = addUp(-least, gamma(4.0 * arm.size + 12));
  }

  public double defect() {
    return defect;
  }

  public int steps() {
    return steps;
  }

  /** For each rank, the chance to move to one of the states 0 to y. */
  private double[][] cumulativeRows(SparseChain chain) {
    double[][] rows = new double[arm.size][];
    for (int rank = 0; rank < arm.size; rank++) {
      double[] row = new double[arm.size];
      chain.spread(rank, 1, row);
      rows[rank] = cumulative(row);
    }
    return rows;
  }

  /**
   * A rise in uₓ moves mass from state x + 1 to x. If the budget runs out between their ranks, then
   * one is active and the other passive, and the rank where it runs out makes up the difference.
   */
  private double leastDerivative(int state, double[][] passive, double[][] active) {
    int to = arm.ranking.countAhead(state);
    int from = arm.ranking.countAhead(state + 1);
    double least = 0;
    // The regions beyond the two ranks are like the nearest of them.
    int last = Math.min(Math.max(to, from) + 1, arm.size - 1);
    for (int region = Math.min(to, from); region <= last; region++) {
      double[] gained = (to < region ? active : passive)[to];
      double[] lost = (from < region ? active : passive)[from];
      int freed = (from < region ? 1 : 0) - (to < region ? 1 : 0);
      for (int y = 0; y < gained.length; y++) {
        least =
            Math.min(least, gained[y] - lost[y] + freed * (active[region][y] - passive[region][y]));
      }
    }
    return least;
  }

  /**
   * In units of u: the masses are within 1 in ℓ¹, and each active one within d + 3, from the sum
   * ahead of it and α. With the passive ones that makes 2d(d + 3) + 2. Spreading and summing them
   * adds 3d + 1. The total is below 2(d + 3)², which is doubled to cover u² and underflow.
   */
  public void step() {
    Work.checkTime();
    double rounding = gamma(4.0 * (arm.size + 3) * (arm.size + 3));
    double slack = addUp(multiplyUp(defect, byState.totalWidth()), rounding);
    byState =
        new MassBox(
            Arrays.stream(image(byState.low())).map(sum -> addDown(sum, -slack)).toArray(),
            Arrays.stream(image(byState.high())).map(sum -> addUp(sum, slack)).toArray());
    steps++;
  }

  private double[] image(double[] sums) {
    double[] mass = new double[arm.size];
    for (int state = 0; state < arm.size; state++) {
      mass[arm.ranking.countAhead(state)] =
          (state < sums.length ? sums[state] : 1) - (state > 0 ? sums[state - 1] : 0);
    }
    return cumulative(arm.step(mass));
  }

  /** The u of masses by rank. */
  private double[] cumulative(double[] mass) {
    double[] sums = new double[arm.size - 1];
    double sum = 0;
    for (int state = 0; state < sums.length; state++) {
      sum += mass[arm.ranking.countAhead(state)];
      sums[state] = sum;
    }
    return sums;
  }

  /**
   * The box by rank that holds every orbit now. A set of states has the mass Σ ±uₓ, with a term for
   * each x at which a run of its members ends or after which one begins.
   */
  public MassBox box() {
    double[] low = new double[arm.size - 1];
    double[] high = new double[arm.size - 1];
    for (int rank = 0; rank < low.length; rank++) {
      for (int state = 0; state < arm.size; state++) {
        boolean member = arm.ranking.countAhead(state) <= rank;
        boolean isLast = state == low.length;
        if (member != (!isLast && arm.ranking.countAhead(state + 1) <= rank)) {
          double least = isLast ? 1 : byState.low(state);
          double most = isLast ? 1 : byState.high(state);
          low[rank] = addDown(low[rank], member ? least : -most);
          high[rank] = addUp(high[rank], member ? most : -least);
        }
      }
    }
    return new MassBox(low, high);
  }
}
