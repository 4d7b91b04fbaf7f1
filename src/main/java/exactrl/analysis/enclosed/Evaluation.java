package exactrl.analysis.enclosed;

import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.multiplyUp;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.enclosure.BallArithmetic.Ball;
import exactrl.enclosure.DyadicInterval;
import exactrl.enclosure.Interval;
import java.util.Arrays;
import java.util.List;

/**
 * A policy's gain g and bias h for some rewards, and each pair's advantage r + β·p·h − g −
 * h(state).
 *
 * <p>It holds an approximate solution, and that solution's advantages. Those of the policy's own
 * pairs should be 0; let ρ bound their size. The solution's error is the gain and bias of these as
 * rewards. So the gain is off by at most ρ, and a difference of biases by 4·ρ·{@link
 * EnclosedPolicy#horizon}. A pair's advantage less that of its state's own pair depends on the
 * solution only through an average of such differences, so it is off by both together.
 */
public final class Evaluation {
  private final EnclosedPolicy policy;
  private final Ball rewards;

  /** h for each state, and then g. */
  private Ball solution;

  private Ball advantages;

  /** Whether the radii hold the errors of earlier policies. */
  private boolean isInherited;

  /** A direction in which to move the solution, and what that takes from the advantages. */
  record Step(Ball direction, Ball balance) {
    static Step of(Pairs pairs, double[] bias, double tolerance) {
      double[] direction = Arrays.copyOf(bias, bias.length + 1);
      direction[bias.length] = Arrays.stream(bias).sum() / bias.length;
      Ball balance = pairs.balance(bias, direction[bias.length], tolerance);
      return new Step(pairs.arithmetic.ball(direction), balance);
    }

    Step minus(Step other) {
      return new Step(direction.plus(-1, other.direction), balance.plus(-1, other.balance));
    }
  }

  /** Proved bounds for the policy as it was when they were taken. */
  public record Bounds(Ball solution, Ball advantages, int states, double residual, double spread) {
    public DyadicInterval gain() {
      return solution.get(states, residual);
    }

    /** A state's bias, up to a constant that is the same for all states. */
    public DyadicInterval bias(int state) {
      return solution.get(state, spread);
    }

    public DyadicInterval advantage(int pair) {
      return advantages.get(pair, addUp(residual, spread));
    }

    /** The {@link #advantage}, quickly, and no sharper than doubles. */
    public Interval range(int pair) {
      return advantages.range(pair, addUp(residual, spread));
    }
  }

  Evaluation(EnclosedPolicy policy, List<BigRational> rewards) {
    this.policy = policy;
    this.rewards = policy.pairs.arithmetic.ball(rewards);
    solution = zero();
    advantages = this.rewards;
    refine();
  }

  /**
   * The bounds that the refinement so far has reached.
   *
   * @throws Doubt if the policy has no proved {@link EnclosedPolicy#horizon}, or after an overflow
   */
  public Bounds bounds() {
    double residual = residual();
    double spread = multiplyUp(4 * residual, policy.horizon());
    Pairs.requireFinite(solution.radius() + advantages.radius() + residual + 2 * spread);
    return new Bounds(solution, advantages, policy.pairs.states(), residual, spread);
  }

  /** The sharpest bounds that the arithmetic allows. */
  public Bounds sharpest() {
    while (refine()) {
      Work.checkTime();
    }
    return bounds();
  }

  /** One round of iterative refinement. False if another would gain nothing. */
  public boolean refine() {
    double before = residual();
    if (!(before > 4 * advantages.radius())) {
      return startAgain();
    }
    double[] misses = Arrays.stream(policy.played()).mapToDouble(advantages::estimate).toArray();
    move(1, Step.of(policy.pairs, policy.inverse().timesColumn(misses), 0));
    return residual() < before / 2 || policy.refreshInverse();
  }

  /** Moves along a step until a pair's advantage is 0; twice, as a multiplier has only 53 bits. */
  void meet(int pair, Step step) {
    isInherited = true;
    for (int round = 0; round < 2; round++) {
      move(advantages.estimate(pair) / step.balance().estimate(pair), step);
    }
  }

  private boolean startAgain() {
    if (!isInherited) {
      return false;
    }
    isInherited = false;
    solution = zero();
    advantages = rewards;
    return refine();
  }

  private Ball zero() {
    return policy.pairs.arithmetic.ball(new double[policy.pairs.states() + 1]);
  }

  private void move(double distance, Step step) {
    Pairs.requireFinite(distance);
    solution = solution.plus(distance, step.direction());
    advantages = advantages.plus(-distance, step.balance());
  }

  private double residual() {
    double largest = 0;
    for (int pair : policy.played()) {
      largest = Math.max(largest, Math.abs(advantages.estimate(pair)));
    }
    return addUp(Math.nextUp(largest), advantages.radius());
  }
}
