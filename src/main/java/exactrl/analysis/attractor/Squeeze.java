package exactrl.analysis.attractor;

import exactrl.certificate.trap.GapPullback;
import exactrl.certificate.trap.MassBox;
import exactrl.certificate.trap.RankedArm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The end of a proof by trapping: orbits in the last box are at most {@code diameter} apart, and
 * that bound falls by {@code factor} in each period.
 */
record Squeeze(List<Double> weights, int period, double factor, double diameter) {
  /** A longer period would gain little, and cost the checker more. */
  private static final double ENOUGH = 1e-4;

  /** The checker holds ρ in doubles, so it could not confirm a slower rate. */
  private static final double LEAST_DECAY = 1e-12;

  private static final double LEAST_WEIGHT = 1e-4;
  private static final int WEIGHT_ROUNDS = 6;

  /**
   * Starts from the box's own proportions. In one region any weights do, given time. Across several
   * they matter, and the gaps that one choice leads to are a better choice, as in power iteration.
   */
  static Optional<Squeeze> find(RankedArm arm, MassBox box, int longest, PullbackBudget pullbacks) {
    double[] weights = IntStream.range(0, box.size()).mapToDouble(box::width).toArray();
    int rounds = arm.regions(box).openWalls() == 0 ? 1 : WEIGHT_ROUNDS;
    List<Squeeze> found = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      weights = shortened(weights);
      List<Double> stated = Arrays.stream(weights).boxed().toList();
      GapPullback pullback = new GapPullback(arm, box, weights);
      double before = Double.POSITIVE_INFINITY;
      for (int period = 1;
          period <= longest && pullbacks.spend(period - pullback.memory());
          period *= 2) {
        while (pullback.memory() < period) {
          pullback.step();
        }
        double factor = pullback.factor();
        if (factor < 1 - LEAST_DECAY * period) {
          found.add(new Squeeze(stated, period, factor, pullback.diameter()));
        }
        // Where the box meets several regions, the factor levels off or runs away.
        boolean levelled = period >= 16 && factor > 0.999 * before && factor < 1.001 * before;
        if (factor < ENOUGH || (rounds > 1 && (levelled || factor > Math.max(1e3, before)))) {
          break;
        }
        before = factor;
      }
      weights = pullback.gaps();
    }
    return found.stream().min(Comparator.comparingDouble(Squeeze::steps));
  }

  /** −ln ρ, for the best ρ that is not below 0.01. */
  double decay() {
    return Math.min(-StrictMath.log(factor) / period, 4.6);
  }

  private double steps() {
    return period + StrictMath.log(Math.max(diameter, 1) / Settling.DISTANCE) / decay();
  }

  /** In (0, 1], with few digits. */
  private static double[] shortened(double[] weights) {
    double largest = Dense.largest(weights);
    return Arrays.stream(weights)
        .map(weight -> weight < largest ? weight / largest : 1)
        .map(weight -> Math.max(Math.rint(weight * 1e6) / 1e6, LEAST_WEIGHT))
        .toArray();
  }
}
