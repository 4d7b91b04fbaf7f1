package exactrl.analysis.index;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.enclosed.Doubt;
import exactrl.analysis.enclosed.EnclosedPolicy;
import exactrl.analysis.enclosed.Evaluation;
import exactrl.analysis.enclosed.Pairs;
import exactrl.analysis.enclosed.Precision;
import exactrl.enclosure.DyadicInterval;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** An arm under a policy that can change, with enclosures of what it earns and of its activity. */
public final class EnclosedArm {
  final Arm arm;
  final Precision precision;
  final Pairs pairs;
  final EnclosedPolicy policy;
  final Evaluation reward;
  final Evaluation work;

  /** A stationary occupancy, by state, and the reward per step that it earns. */
  public record Occupancy(
      List<DyadicInterval> passive, List<DyadicInterval> active, DyadicInterval reward) {}

  /** For the long-run average. */
  public EnclosedArm(Arm arm, Precision precision, IntPredicate isActive) {
    this(arm, BigRational.ONE, precision, isActive);
  }

  EnclosedArm(Arm arm, BigRational discount, Precision precision, IntPredicate isActive) {
    this.arm = arm;
    this.precision = precision;
    int states = arm.states();
    pairs = Pairs.of(arm.transitions(), pair -> pair % states).at(discount, precision);
    policy =
        new EnclosedPolicy(
            pairs, IntStream.range(0, states).map(x -> arm.pair(x, isActive.test(x))).toArray());
    reward = policy.evaluate(arm.rewards().toList());
    work = policy.evaluate(arm.activations().toList());
  }

  public boolean isActive(int state) {
    return policy.played(state) == arm.pair(state, true);
  }

  public void switchAction(int state) {
    policy.play(otherPair(state));
  }

  /** The pair that is not played in a state. */
  int otherPair(int state) {
    return arm.pair(state, !isActive(state));
  }

  /** A state's distribution of the next under an action, in the nearest doubles. */
  public double[] estimates(int state, boolean active) {
    return pairs.estimates(arm.pair(state, active)).clone();
  }

  /**
   * The sign of the long-run active share less α. It also proves that there is one closed class.
   *
   * @return 0 if the two are too close to tell
   */
  public int compareShare(BigRational alpha) {
    DyadicInterval excess;
    do {
      excess = work.bounds().gain().minus(precision.interval(alpha));
    } while (excess.provedSign() == 0 && work.refine());
    return excess.provedSign();
  }

  /**
   * The occupancy with active share α, between this policy's and that with one action switched. The
   * arm is left with the switched policy.
   *
   * @throws Doubt unless α lies strictly between the two policies' shares
   */
  public Occupancy mixedWithSwitch(int state, BigRational alpha) {
    Occupancy first = occupancy();
    DyadicInterval firstExcess = work.sharpest().gain().minus(precision.interval(alpha));
    switchAction(state);
    Occupancy second = occupancy();
    DyadicInterval secondExcess = work.sharpest().gain().minus(precision.interval(alpha));
    if (firstExcess.provedSign() * secondExcess.provedSign() >= 0) {
      throw shareInDoubt();
    }
    DyadicInterval weight = firstExcess.dividedBy(firstExcess.minus(secondExcess));
    return new Occupancy(
        mix(first.passive(), second.passive(), weight),
        mix(first.active(), second.active(), weight),
        mix(List.of(first.reward()), List.of(second.reward()), weight).get(0));
  }

  static Doubt shareInDoubt() {
    return new Doubt("a policy's active share is alpha, or nearly");
  }

  private Occupancy occupancy() {
    List<DyadicInterval> law = policy.stationaryLaw();
    DyadicInterval zero = precision.interval(BigRational.ZERO);
    return new Occupancy(
        IntStream.range(0, law.size()).mapToObj(x -> isActive(x) ? zero : law.get(x)).toList(),
        IntStream.range(0, law.size()).mapToObj(x -> isActive(x) ? law.get(x) : zero).toList(),
        reward.sharpest().gain());
  }

  private static List<DyadicInterval> mix(
      List<DyadicInterval> from, List<DyadicInterval> to, DyadicInterval weight) {
    return IntStream.range(0, from.size())
        .mapToObj(i -> from.get(i).plus(weight.times(to.get(i).minus(from.get(i)))))
        .toList();
  }
}
