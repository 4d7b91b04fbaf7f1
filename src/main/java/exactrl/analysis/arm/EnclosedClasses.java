package exactrl.analysis.arm;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.enclosed.Doubt;
import exactrl.analysis.enclosed.Evaluation;
import exactrl.analysis.enclosed.Evaluation.Bounds;
import exactrl.analysis.enclosed.Precision;
import exactrl.enclosure.DyadicInterval;
import exactrl.enclosure.Interval;
import exactrl.meanfield.ArmClasses;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * An {@link EnclosedArm} for each class, and what they do together in the long run, by their
 * shares. States are numbered through the classes.
 */
public final class EnclosedClasses {
  private final ArmClasses classes;
  private final List<EnclosedArm> arms;
  private final Precision precision;

  public EnclosedClasses(ArmClasses classes, List<EnclosedArm> arms) {
    this.classes = classes;
    this.arms = arms;
    precision = arms.get(0).pairs.precision;
  }

  /** The same policy, evaluated afresh at another precision. */
  public EnclosedClasses at(Precision other) {
    return new EnclosedClasses(
        classes,
        arms.stream()
            .map(
                own ->
                    new EnclosedArm(own.arm, own.pairs.at(BigRational.ONE, other), own::isActive))
            .toList());
  }

  public boolean isActive(int state) {
    return armOf(state).isActive(within(state));
  }

  /** See {@link EnclosedArm#areTwins}. */
  public boolean areTwins(int x, int y) {
    return classes.classOf(x) == classes.classOf(y) && armOf(x).areTwins(within(x), within(y));
  }

  public void switchAction(int state) {
    armOf(state).switchAction(within(state));
  }

  /** A state's distribution of the next under an action, in the nearest doubles. */
  public double[] estimates(int state, boolean active) {
    double[] own = armOf(state).estimates(within(state), active);
    double[] row = new double[classes.states()];
    System.arraycopy(own, 0, row, state - within(state), own.length);
    return row;
  }

  /** For each state, what one arm gains in the long run by taking the other action there once. */
  public List<DyadicInterval> advantages(Function<EnclosedArm, Evaluation> of) {
    List<DyadicInterval> advantages = new ArrayList<>();
    for (EnclosedArm arm : arms) {
      Bounds bounds = of.apply(arm).sharpest();
      for (int x = 0; x < arm.arm.states(); x++) {
        advantages.add(bounds.advantage(arm.otherPair(x)));
      }
    }
    return advantages;
  }

  /**
   * The sign of the long-run active share less α. It also proves that no arm has several closed
   * classes.
   *
   * @return 0 if the two are too close to tell
   */
  public int compareShare(BigRational alpha) {
    DyadicInterval excess;
    do {
      excess = mean(arm -> arm.work.bounds().gain()).minus(precision.interval(alpha));
    } while (excess.provedSign() == 0 && arms.stream().anyMatch(arm -> arm.work.refine()));
    return excess.provedSign();
  }

  /**
   * Whether it is proved that activating any passive states cannot lower the active share (1), or
   * that resting any active ones cannot raise it (−1). In each closed class, a new policy's share
   * is the present one plus an average of its actions' advantages in work, so their signs decide.
   */
  public boolean isShareMonotone(int direction) {
    for (EnclosedArm arm : arms) {
      Bounds work = arm.work.bounds();
      for (int x = 0; x < arm.arm.states(); x++) {
        if (arm.isActive(x) == (direction < 0)) {
          Interval advantage = work.range(arm.otherPair(x));
          if (!(direction < 0 ? advantage.negate() : advantage).isPositive()) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /**
   * The occupancy with active share α, between this policy's and that with one action switched. The
   * arms are left with the switched policy.
   *
   * @throws Doubt unless α lies strictly between the two policies' shares
   */
  public Occupancy mixedWithSwitch(int state, BigRational alpha) {
    Occupancy first = occupancy();
    DyadicInterval firstExcess = sharpestExcess(alpha);
    switchAction(state);
    Occupancy second = occupancy();
    DyadicInterval secondExcess = sharpestExcess(alpha);
    if (firstExcess.provedSign() * secondExcess.provedSign() >= 0) {
      throw shareInDoubt();
    }
    DyadicInterval weight = firstExcess.dividedBy(firstExcess.minus(secondExcess));
    return new Occupancy(
        mix(first.passive(), second.passive(), weight),
        mix(first.active(), second.active(), weight),
        mix(List.of(first.reward()), List.of(second.reward()), weight).get(0));
  }

  public static Doubt shareInDoubt() {
    return new Doubt("a policy's active share is alpha, or nearly");
  }

  private DyadicInterval sharpestExcess(BigRational alpha) {
    return mean(arm -> arm.work.sharpest().gain()).minus(precision.interval(alpha));
  }

  private Occupancy occupancy() {
    List<DyadicInterval> passive = new ArrayList<>();
    List<DyadicInterval> active = new ArrayList<>();
    for (int c = 0; c < arms.size(); c++) {
      List<DyadicInterval> law = arms.get(c).policy.stationaryLaw();
      DyadicInterval zero = precision.interval(BigRational.ZERO);
      for (int x = 0; x < law.size(); x++) {
        DyadicInterval mass = share(c).times(law.get(x));
        passive.add(arms.get(c).isActive(x) ? zero : mass);
        active.add(arms.get(c).isActive(x) ? mass : zero);
      }
    }
    return new Occupancy(passive, active, mean(arm -> arm.reward.sharpest().gain()));
  }

  private DyadicInterval mean(Function<EnclosedArm, DyadicInterval> ofArm) {
    return IntStream.range(0, arms.size())
        .mapToObj(c -> share(c).times(ofArm.apply(arms.get(c))))
        .reduce(DyadicInterval::plus)
        .orElseThrow();
  }

  private DyadicInterval share(int c) {
    return precision.interval(classes.shares().get(c));
  }

  private EnclosedArm armOf(int state) {
    return arms.get(classes.classOf(state));
  }

  private int within(int state) {
    return state - classes.start(classes.classOf(state));
  }

  private static List<DyadicInterval> mix(
      List<DyadicInterval> from, List<DyadicInterval> to, DyadicInterval weight) {
    return IntStream.range(0, from.size())
        .mapToObj(i -> from.get(i).plus(weight.times(to.get(i).minus(from.get(i)))))
        .toList();
  }

  /** A stationary occupancy, by state, and the reward per step that it earns. */
  public record Occupancy(
      List<DyadicInterval> passive, List<DyadicInterval> active, DyadicInterval reward) {}
}
