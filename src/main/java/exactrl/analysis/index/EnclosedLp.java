package exactrl.analysis.index;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.enclosed.Doubt;
import exactrl.analysis.enclosed.Evaluation.Bounds;
import exactrl.analysis.enclosed.Precision;
import exactrl.analysis.index.EnclosedArm.Occupancy;
import exactrl.analysis.index.SweptPolicy.Change;
import exactrl.enclosure.DyadicInterval;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Guesses the LP's optimal vertex, and proves it by enclosures.
 *
 * <p>Suppose that at some price a unichain policy's actions are strictly the best, but for a tie in
 * one state, and that switching there takes the active share across α. Then that price and the
 * policy's bias solve the dual. Every optimum mixes the two policies, so the vertex and the price
 * are unique, and they are the ones that the simplex method would find.
 */
final class EnclosedLp {
  private EnclosedLp() {}

  static LpBound solve(Arm arm, BigRational alpha, Precision precision) {
    FilteredPolicy guess = new FilteredPolicy(arm, BigRational.ONE, Precision.COARSE);
    int split = sweepPast(alpha, guess, arm.states());
    EnclosedArm enclosed = new EnclosedArm(arm, precision, guess.enclosed()::isActive);
    Bounds reward = enclosed.reward.sharpest();
    Bounds work = enclosed.work.sharpest();
    int tied = enclosed.otherPair(split);
    if (!work.advantage(tied).isPositive()) {
      throw EnclosedArm.shareInDoubt();
    }
    DyadicInterval price = reward.advantage(tied).dividedBy(work.advantage(tied));
    List<DyadicInterval> advantages = new ArrayList<>();
    for (int x = 0; x < arm.states(); x++) {
      int other = enclosed.otherPair(x);
      DyadicInterval loss = price.times(work.advantage(other)).minus(reward.advantage(other));
      if (x != split && !loss.isPositive()) {
        throw tie();
      }
      advantages.add(
          x == split
              ? precision.interval(BigRational.ZERO)
              : enclosed.isActive(x) ? loss : loss.negate());
    }
    Comparator<Integer> precedence = largerFirst(advantages);
    Occupancy optimum = enclosed.mixedWithSwitch(split, alpha);
    List<DyadicInterval> results = new ArrayList<>(List.of(optimum.reward(), price));
    results.addAll(optimum.passive());
    results.addAll(optimum.active());
    return new LpBound(
        optimum.reward().centre(),
        Precision.centres(optimum.passive()),
        Precision.centres(optimum.active()),
        price.centre(),
        precision.radiusOf(results),
        () -> precedence);
  }

  /** Raises the price until the active share falls below α, and returns the last state switched. */
  private static int sweepPast(BigRational alpha, FilteredPolicy policy, int states) {
    boolean isUnichain = policy.activateAll();
    // Near ties may be taken out of turn here, so the number of switches needs a bound.
    for (int switches = 0; isUnichain && switches < 4 * states; switches++) {
      int state =
          policy.changes().stream()
              .min(Comparator.comparing((Change change) -> change.due().low()))
              .orElseThrow(EnclosedArm::shareInDoubt)
              .state();
      isUnichain = policy.switchAction(state, !policy.enclosed().isActive(state));
      if (isUnichain && policy.enclosed().compareShare(alpha) < 0) {
        return state;
      }
    }
    throw isUnichain ? tie() : new Doubt("a policy has several closed classes");
  }

  private static Comparator<Integer> largerFirst(List<DyadicInterval> advantages) {
    Comparator<Integer> precedence = Priority.largerFirst(Precision.centres(advantages));
    List<DyadicInterval> sorted =
        Priority.sorted(advantages.size(), precedence).stream().map(advantages::get).toList();
    if (!IntStream.range(1, sorted.size())
        .allMatch(i -> sorted.get(i - 1).minus(sorted.get(i)).isPositive())) {
      throw tie();
    }
    return precedence;
  }

  private static Doubt tie() {
    return new Doubt("two states gain the same from an activation, or nearly");
  }
}
