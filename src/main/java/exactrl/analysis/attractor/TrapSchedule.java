package exactrl.analysis.attractor;

import exactrl.certificate.Trap;
import exactrl.certificate.trap.BoxPullback;
import exactrl.certificate.trap.MassBox;
import exactrl.certificate.trap.RankedArm;
import exactrl.certificate.trap.RankedArm.Regions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Chooses the pivot and the memory of each next trap, which looks back through the last alone. */
final class TrapSchedule {
  /** A box has stalled once its total width falls by less than this share. */
  private static final double LEAST_GAIN = 1e-3;

  /** Enough memory to tell a good pivot from a bad one. */
  private static final int TRIAL_MEMORY = 8;

  private final RankedArm arm;
  private final Traps traps;
  private final PullbackBudget pullbacks;
  private final Settling settling;
  private final int fixedRank;
  private boolean guessesFailed;

  /**
   * @param fixedRank where the budget runs out at the fixed point
   */
  TrapSchedule(
      RankedArm arm, Traps traps, PullbackBudget pullbacks, Settling settling, int fixedRank) {
    this.arm = arm;
    this.traps = traps;
    this.pullbacks = pullbacks;
    this.settling = settling;
    this.fixedRank = fixedRank;
  }

  /** Adds a trap, unless the box has stalled. What worked last time is tried first. */
  boolean shrink() {
    if (traps.isFull()) {
      return false;
    }
    if (shrinkAsLastTime()) {
      return true;
    }
    guessesFailed = !guessesFailed;
    return shrinkAsLastTime();
  }

  private boolean shrinkAsLastTime() {
    return guessesFailed
        ? shrink(bestPivot())
        : IntStream.of(arm.middle(traps.box()), fixedRank).distinct().anyMatch(this::shrink);
  }

  /** Where orbits linger far from both guesses, only a few ranks may be any good. */
  private int bestPivot() {
    Regions regions = arm.regions(traps.box());
    int best = regions.first();
    double most = 0;
    for (int pivot = best; pivot <= regions.last() && pullbacks.spend(TRIAL_MEMORY); pivot++) {
      double gain = gain(end(new BoxPullback(arm, pivot), TRIAL_MEMORY));
      if (gain > most) {
        most = gain;
        best = pivot;
      }
    }
    return best;
  }

  /** Doubles the memory while that pays, then takes the shortest that has most of the gain. */
  private boolean shrink(int pivot) {
    BoxPullback pullback = new BoxPullback(arm, pivot);
    List<Trap> found = new ArrayList<>();
    double gain = 0;
    for (int memory = 1;
        memory <= settling.horizon() && pullbacks.spend(memory - pullback.memory());
        memory *= 2) {
      MassBox box = end(pullback, memory);
      found.add(new Trap.PulledBack(traps.step() + memory, box, memory, pivot));
      double before = gain;
      gain = gain(box);
      if (arm.regions(box).openWalls() == 0 || hasLevelled(before, gain, memory)) {
        break;
      }
    }
    double enough = Math.max(0.75 * gain, LEAST_GAIN);
    Optional<Trap> chosen = found.stream().filter(trap -> gain(trap.box()) >= enough).findFirst();
    chosen.ifPresent(traps::add);
    return chosen.isPresent();
  }

  private MassBox end(BoxPullback pullback, int memory) {
    while (pullback.memory() < memory) {
      pullback.through(traps.box());
    }
    return traps.stated(pullback.end());
  }

  private double gain(MassBox next) {
    return StrictMath.log(traps.box().totalWidth() / next.totalWidth());
  }

  /**
   * Whether doubling the memory has stopped paying. A box that shrinks much more slowly than orbits
   * settle may be waiting for a longer memory, so it is given more patience.
   */
  private boolean hasLevelled(double before, double gain, int memory) {
    boolean onSchedule = 4 * gain * settling.steps() > memory;
    return gain > LEAST_GAIN
        && (onSchedule ? gain < 1.3 * before : memory >= 16 && gain < 1.02 * before);
  }
}
