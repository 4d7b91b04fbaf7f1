package exactrl.analysis.enclosed;

import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.multiplyUp;

import exactrl.Work;
import exactrl.enclosure.BallArithmetic.Ball;
import exactrl.enclosure.DyadicInterval;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A policy's stationary law μ, from an approximation ν and its net inflow r = ν·P − ν.
 *
 * <p>Take a state's indicator f as the reward. Its bias h solves h − P·h = f − μ·f, so ν·f =
 * (μ·f)·Σν − r·h. With its span centred on 0, |h| is at most the policy's horizon. So each mass is
 * off by at most |Σν − 1| + ‖r‖₁·horizon.
 */
final class EnclosedLaw {
  private final EnclosedPolicy policy;
  private final Pairs pairs;
  private Ball mass;
  private Ball netInflow;

  /** 1 − Σν, as a vector of one entry. */
  private Ball missing;

  EnclosedLaw(EnclosedPolicy policy) {
    this.policy = policy;
    pairs = policy.pairs;
    mass = pairs.arithmetic.ball(new double[pairs.states()]);
    netInflow = mass;
    missing = pairs.arithmetic.ball(new double[] {1});
  }

  List<DyadicInterval> refined() {
    double horizon = policy.horizon();
    double error = Double.POSITIVE_INFINITY;
    double before;
    do {
      Work.checkTime();
      before = error;
      refine();
      error = error(horizon);
    } while (error < before / 2);
    Pairs.requireFinite(error + mass.radius());
    double bound = error;
    return IntStream.range(0, pairs.states())
        .mapToObj(state -> mass.get(state, bound).positivePart())
        .toList();
  }

  /** μ solves μ·(I − P + 1·uᵀ) = uᵀ. */
  private void refine() {
    double[] misses = new double[pairs.states()];
    Arrays.setAll(misses, y -> netInflow.estimate(y) + missing.estimate(0) / misses.length);
    double[] step = policy.inverse().timesRow(misses);
    Ball inflow = pairs.inflow(policy.played(), step);
    Ball added = pairs.arithmetic.ball(step);
    mass = mass.plus(1, added);
    netInflow = netInflow.plus(1, inflow).plus(-1, added);
    Ball one = pairs.arithmetic.ball(new double[] {1});
    for (double entry : step) {
      missing = missing.plus(-entry, one);
    }
  }

  private double error(double horizon) {
    double norm = 0;
    for (int y = 0; y < pairs.states(); y++) {
      norm = addUp(norm, netInflow.sizeAtMost(y));
    }
    return addUp(missing.sizeAtMost(0), multiplyUp(norm, horizon));
  }
}
