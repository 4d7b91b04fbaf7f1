package exactrl.imed;

import exactrl.enclosure.Rounding;
import exactrl.field.Vector;
import java.util.function.Predicate;

/**
 * Where a correct value iteration in doubles may end, whatever the order of its sums. The bounds
 * are on its distance from our own run in doubles, so they are twice those from the exact one.
 */
public final class IterationLeeway {
  /**
   * One sweep at which it may stop.
   *
   * @param error bounds the distance of each entry of its phi from this one, and of each difference
   *     of two entries
   */
  public record Stop(ValueIteration<Double> iteration, double error) {
    public boolean covers(Vector<Double> phi) {
      return iteration.phi().minus(phi).abs().largest() <= error;
    }
  }

  private final EmpiricalModel<Double> model;
  private final long mostPulls;
  private final double largestReward;

  /** Valid until the model's next update. */
  public IterationLeeway(EmpiricalModel<Double> model) {
    this.model = model;
    long pulls = 0;
    double reward = model.settings().maxReward();
    for (int state = 0; state < model.settings().states(); state++) {
      for (int action = 0; action < model.settings().actions(); action++) {
        PairStatistics<Double> pair = model.pair(state, action);
        pulls = Math.max(pulls, pair.pulls());
        reward = Math.max(reward, -pair.rewardLaw().values().get(0));
      }
    }
    mostPulls = pulls;
    largestReward = reward;
  }

  /**
   * Whether the test holds of some stop. There are several if a change is within its error of
   * epsilon.
   *
   * <p>An exact sweep never widens the span of an error, and its rounding widens it by at most two
   * {@link #valueError}s: four, for two programs. Both phis have minimum 0, so the span bounds the
   * error itself, and a change of phi is off by twice that.
   */
  public boolean anyStop(Vector<Double> start, Predicate<Stop> test) {
    double epsilon = model.settings().epsilon();
    Vector<Double> phi = start;
    double error = 0;
    for (int sweeps = 1; ; sweeps++) {
      Vector<Double> next = model.sweep(phi);
      error += 4 * Math.max(valueError(phi), valueError(next));
      double change = next.minus(phi).abs().largest();
      boolean mayConverge = Math.max(change - 2 * error, 0) < epsilon;
      boolean mayGoOn = change + 2 * error >= epsilon;
      if (mayConverge && test.test(new Stop(new ValueIteration<>(next, sweeps, true), error))) {
        return true;
      } else if (!mayGoOn || sweeps >= model.settings().maxIter()) {
        return mayGoOn && test.test(new Stop(new ValueIteration<>(next, sweeps, false), error));
      }
      phi = next;
    }
  }

  /** The indices in a state, for a program whose phi is this one to within {@code phiError}. */
  public IndexLeeway indices(int state, Vector<Double> phi, double phiError) {
    // A difference of two values, in each of two programs.
    return new IndexLeeway(Outlook.of(model, state, phi), phiError + 4 * valueError(phi));
  }

  /**
   * Bounds the rounding of one r + p·phi. As running means, r and p round three times for each
   * observation, and once at the start. The product rounds once for each state; adding r, the shift
   * and the change round once each; and four more roundings cover these bounds' own.
   */
  private double valueError(Vector<Double> phi) {
    double roundings = 3.0 * mostPulls + model.settings().states() + 8;
    return Rounding.gamma(roundings) * (largestReward + phi.abs().largest());
  }
}
