package exactrl.certificate;

import static exactrl.certificate.UgapChecker.require;

import exactrl.Limits;
import exactrl.certificate.UgapCertificate.Trapping;
import exactrl.certificate.trap.BoxPullback;
import exactrl.certificate.trap.GapPullback;
import exactrl.certificate.trap.MassBox;
import exactrl.certificate.trap.RankedArm;
import exactrl.certificate.trap.Sandwich;
import exactrl.enclosure.Interval;
import exactrl.meanfield.Bandit;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Checks a proof by trapping. A box that holds Φᵗ of the domain holds every later point too, since
 * Φ maps the domain into itself, and so it holds the fixed point. Its diameter therefore bounds the
 * distance until the next box takes over. In the last one, the gap between any two orbits shrinks
 * by ρⁿ in every n steps.
 */
final class TrapChecker {
  private final RankedArm arm;
  private final int states;
  private final NavigableMap<Integer, MassBox> shown = new TreeMap<>();
  private @Nullable Sandwich sandwich;

  TrapChecker(Bandit model) {
    arm = new RankedArm(model);
    states = model.states();
    shown.put(0, MassBox.simplex(states));
  }

  void check(Trapping proof) {
    requireWithinLimits(proof);
    for (int i = 0; i < proof.traps().size(); i++) {
      verify("traps[" + i + "]", proof.traps().get(i));
    }
    Interval logRho = Interval.of(proof.convergence().rho()).ln();
    GapPullback last = squeeze(proof, logRho);
    Interval logC = Interval.of(proof.convergence().c()).ln();
    shown.forEach(
        (step, box) -> {
          Integer next = shown.higherKey(step);
          int until = (next == null ? step + last.memory() : next) - 1;
          require(
              isAtMost(
                  next == null ? last.diameter() : box.diameter(),
                  logC.plus(logRho.times(Interval.of(until)))),
              "C",
              "is smaller than can be shown at step " + until);
        });
  }

  private static void requireWithinLimits(Trapping proof) {
    long pulled = Math.max(proof.period(), 0);
    for (Trap trap : proof.traps()) {
      Limits.require("traps", "a step", trap.step(), Limits.STEPS);
      pulled += trap instanceof Trap.PulledBack back ? Math.max(back.memory(), 0) : 0;
    }
    Limits.require("traps", "the sum of the memories and the period", pulled, Limits.STEPS);
  }

  private void verify(String place, Trap trap) {
    require(trap.step() > shown.lastKey(), place + ".step", "is not after " + shown.lastKey());
    MassBox claimed = trap.box();
    require(
        claimed.size() == states - 1, place, "needs a pair of bounds for each rank but the last");
    MassBox known =
        trap instanceof Trap.PulledBack back ? pulledBack(place, back) : sandwiched(trap);
    known = known.intersection(shown.lastEntry().getValue());
    // A box passes a tight bound on to its neighbours, so these orders name where it began.
    for (int up = 0, down = claimed.size() - 1; down >= 0; up++, down--) {
      require(
          claimed.low(up) <= known.low(up),
          place + ".low[" + up + "]",
          "is larger than can be shown");
      require(
          claimed.high(down) >= known.high(down),
          place + ".high[" + down + "]",
          "is smaller than can be shown");
    }
    shown.put(trap.step(), claimed);
  }

  private MassBox pulledBack(String place, Trap.PulledBack trap) {
    require(
        trap.memory() > 0 && Integer.bitCount(trap.memory()) == 1,
        place + ".memory",
        "is not a power of two");
    require(trap.memory() <= trap.step(), place + ".memory", "goes back before the start");
    require(0 <= trap.pivot() && trap.pivot() < states, place + ".pivot", "is not a rank");
    BoxPullback pullback = new BoxPullback(arm, trap.pivot());
    for (int back = 1; back <= trap.memory(); back++) {
      pullback.through(shown.floorEntry(trap.step() - back).getValue());
    }
    return pullback.end();
  }

  private MassBox sandwiched(Trap trap) {
    if (sandwich == null) {
      sandwich = new Sandwich(arm);
    }
    while (sandwich.steps() < trap.step()) {
      sandwich.step();
    }
    return sandwich.box();
  }

  private GapPullback squeeze(Trapping proof, Interval logRho) {
    List<Double> weights = proof.weights();
    require(weights.size() == states - 1, "weights", "needs one for each rank but the last");
    for (int k = 0; k < weights.size(); k++) {
      require(0 < weights.get(k) && weights.get(k) <= 1, "weights[" + k + "]", "is not in (0, 1]");
    }
    require(proof.period() > 0, "period", "is not positive");
    GapPullback pullback =
        new GapPullback(
            arm, shown.lastEntry().getValue(), weights.stream().mapToDouble(w -> w).toArray());
    while (pullback.memory() < proof.period()) {
      pullback.step();
    }
    double factor = pullback.factor();
    require(factor < 1, "period", "does not draw the orbits in the last box together");
    require(
        isAtMost(factor, logRho.times(Interval.of(proof.period()))),
        "rho",
        "is smaller than can be shown");
    return pullback;
  }

  private static boolean isAtMost(double value, Interval logarithm) {
    return value == 0
        ? logarithm.lo() > Double.NEGATIVE_INFINITY
        : Interval.of(value).ln().hi() < logarithm.lo();
  }
}
