package exactrl.analysis.index;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.arm.Arm;
import exactrl.analysis.arm.EnclosedClasses;
import exactrl.analysis.arm.EnclosedClasses.Occupancy;
import exactrl.analysis.arm.ExactAdvantages;
import exactrl.analysis.arm.Thresholds;
import exactrl.analysis.enclosed.Doubt;
import exactrl.analysis.enclosed.Precision;
import exactrl.analysis.index.SweptPolicy.Change;
import exactrl.enclosure.DyadicInterval;
import exactrl.field.Vector;
import exactrl.meanfield.ArmClasses;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Guesses the LP's optimal vertex, and proves it by enclosures.
 *
 * <p>Suppose that at some price, in each class of arms, a unichain policy's actions are strictly
 * the best, but for a tie in one state, and that switching there takes the active share across α.
 * Then that price and the policy's bias solve the dual. Every optimum mixes the two policies, so
 * the vertex and the price are unique, and they are the ones that the simplex method would find.
 */
final class EnclosedLp {
  private EnclosedLp() {}

  /** A policy, and the passive state whose activation is guessed to take its share across α. */
  private record Guess(EnclosedClasses policy, int split) {}

  /**
   * @param byIndex the thresholds of the average-reward Whittle order, if that is known
   */
  static LpBound solve(
      ArmClasses classes,
      List<Arm> arms,
      BigRational alpha,
      Optional<Thresholds> byIndex,
      Precision precision) {
    Guess found =
        byIndex
            .map(thresholds -> alongIndices(thresholds, classes.states(), alpha))
            .orElseGet(() -> bySweep(classes, arms, alpha));
    EnclosedClasses guess = found.policy();
    int split = found.split();
    EnclosedClasses enclosed = guess.at(precision);
    List<DyadicInterval> reward = enclosed.advantages(arm -> arm.reward);
    List<DyadicInterval> work = enclosed.advantages(arm -> arm.work);
    if (!work.get(split).isPositive()) {
      throw EnclosedClasses.shareInDoubt();
    }
    DyadicInterval price = reward.get(split).dividedBy(work.get(split));
    List<DyadicInterval> advantages = new ArrayList<>();
    for (int x = 0; x < classes.states(); x++) {
      DyadicInterval loss = price.times(work.get(x)).minus(reward.get(x));
      if (x != split && !loss.isPositive()) {
        throw tie();
      }
      advantages.add(
          x == split
              ? precision.interval(BigRational.ZERO)
              : enclosed.isActive(x) ? loss : loss.negate());
    }
    Vector<BigRational> scores =
        scores(advantages, guess::areTwins)
            .orElseGet(() -> exactAdvantages(classes, arms, guess::isActive, split));
    Comparator<Integer> byAdvantage = Priority.largerFirst(scores);
    Comparator<Integer> precedence =
        Set.copyOf(scores.toList()).size() == scores.size()
            ? byAdvantage
            : byAdvantage.thenComparing(byOccupancy(classes, arms, guess::isActive, split));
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

  /**
   * Puts the states that the optimum only activates first, and those that it only rests last. A
   * state has mass if it recurs under either policy, which the graph tells however small that is.
   */
  private static Comparator<Integer> byOccupancy(
      ArmClasses classes, List<Arm> arms, IntPredicate isActive, int split) {
    int[] places = new int[classes.states()];
    for (int c = 0; c < arms.size(); c++) {
      int start = classes.start(c);
      for (boolean splitIsActive : List.of(false, true)) {
        IntPredicate active = x -> start + x == split ? splitIsActive : isActive.test(start + x);
        arms.get(c)
            .closedClasses(active)
            .get(0)
            .forEach(x -> places[start + x] = active.test(x) ? -1 : 1);
      }
    }
    return Comparator.comparingInt(x -> places[x]);
  }

  /**
   * Walks from the middle of the Whittle order to where the active share crosses α. At each price a
   * threshold of that order is optimal, so the prices themselves are not needed.
   */
  private static Guess alongIndices(Thresholds thresholds, int states, BigRational alpha) {
    int active = thresholds.firstGuess();
    EnclosedClasses policy = thresholds.policy(active, Precision.COARSE);
    while (active < states && policy.compareShare(alpha) < 0) {
      policy.switchAction(thresholds.ranking().indexAt(active++));
    }
    while (active > 0) {
      policy.switchAction(thresholds.ranking().indexAt(--active));
      if (policy.compareShare(alpha) < 0) {
        return new Guess(policy, thresholds.ranking().indexAt(active));
      }
    }
    throw EnclosedClasses.shareInDoubt();
  }

  /** Raises the price from −∞ until the active share falls below α. */
  private static Guess bySweep(ArmClasses classes, List<Arm> arms, BigRational alpha) {
    List<FilteredPolicy> policies =
        arms.stream()
            .map(arm -> new FilteredPolicy(arm, BigRational.ONE, Precision.COARSE))
            .toList();
    if (!policies.stream().allMatch(FilteredPolicy::activateAll)) {
      throw multichain();
    }
    EnclosedClasses together =
        new EnclosedClasses(classes, policies.stream().map(FilteredPolicy::enclosed).toList());
    // Near ties may be taken out of turn here, so the number of switches needs a bound.
    for (int switches = 0; switches < 4 * classes.states(); switches++) {
      int state =
          IntStream.range(0, classes.count())
              .boxed()
              .flatMap(
                  c ->
                      policies.get(c).changes().stream()
                          .map(
                              change ->
                                  new Change(
                                      classes.start(c) + change.state(),
                                      change.alwaysTies(),
                                      change.due())))
              .min(Comparator.comparing((Change change) -> change.due().low()))
              .orElseThrow(EnclosedClasses::shareInDoubt)
              .state();
      int own = classes.classOf(state);
      if (!policies.get(own).switchAction(state - classes.start(own), !together.isActive(state))) {
        throw multichain();
      }
      if (together.compareShare(alpha) < 0) {
        return new Guess(together, state);
      }
    }
    throw tie();
  }

  private static Doubt multichain() {
    return new Doubt("a policy has several closed classes");
  }

  /**
   * Numbers that compare as the advantages do. Empty if any but twins are too near to tell apart.
   */
  private static Optional<Vector<BigRational>> scores(
      List<DyadicInterval> advantages, BiPredicate<Integer, Integer> areTwins) {
    List<DyadicInterval> shared = new ArrayList<>(advantages);
    List<Integer> sorted =
        Priority.sorted(shared.size(), Priority.largerFirst(Precision.centres(shared)));
    for (int i = 1; i < sorted.size(); i++) {
      int ahead = sorted.get(i - 1);
      int state = sorted.get(i);
      if (areTwins.test(ahead, state)) {
        shared.set(state, shared.get(ahead));
      } else if (!shared.get(ahead).minus(shared.get(state)).isPositive()) {
        return Optional.empty();
      }
    }
    return Optional.of(Precision.centres(shared));
  }

  /** The advantage of activating each state, at the price at which the split state ties. */
  private static Vector<BigRational> exactAdvantages(
      ArmClasses classes, List<Arm> arms, IntPredicate isActive, int split) {
    Vector<BigRational> reward = EXACT.vector(List.of());
    Vector<BigRational> work = reward;
    for (int c = 0; c < arms.size(); c++) {
      Arm arm = arms.get(c);
      int start = classes.start(c);
      ExactAdvantages exact =
          new ExactAdvantages(
              arm,
              BigRational.ONE,
              x -> isActive.test(start + x),
              IntStream.range(0, arm.states()).toArray());
      if (exact.work() > ExactOnDoubt.MOST_WORK) {
        throw tie();
      }
      reward = reward.concat(exact.of(arm.rewards()));
      work = work.concat(exact.of(arm.activations()));
    }
    BigRational price = EXACT.divide(reward.get(split), work.get(split));
    return reward
        .minus(work.scale(price))
        .timesEach(EXACT.vector(classes.states(), x -> EXACT.of(isActive.test(x) ? -1 : 1)));
  }

  private static Doubt tie() {
    return new Doubt("two states gain the same from an activation, or nearly");
  }
}
