package exactrl.analysis.arm;

import static exactrl.field.Fields.EXACT;

import exactrl.analysis.enclosed.EnclosedPolicy;
import exactrl.analysis.enclosed.Evaluation;
import exactrl.analysis.enclosed.Pairs;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** An arm under a policy that can change, with enclosures of what it earns and of its activity. */
public final class EnclosedArm {
  final Arm arm;
  public final Pairs pairs;
  public final EnclosedPolicy policy;
  public final Evaluation reward;
  public final Evaluation work;

  /** With the arm's {@link Arm#pairs}, which take a while to round and so can be shared. */
  public EnclosedArm(Arm arm, Pairs pairs, IntPredicate isActive) {
    this.arm = arm;
    this.pairs = pairs;
    int states = arm.states();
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
    policy.playSharply(otherPair(state));
  }

  /**
   * Whether two states move alike under each action, and are paid the same extra for activating, as
   * the last two of a truncated chain often are. Then activating has one advantage in both, under
   * every policy and at every price.
   */
  public boolean areTwins(int x, int y) {
    return pairs.moveAlike(arm.pair(x, false), arm.pair(y, false))
        && pairs.moveAlike(arm.pair(x, true), arm.pair(y, true))
        && EXACT.equal(arm.extraReward(x), arm.extraReward(y));
  }

  /** The pair that is not played in a state. */
  int otherPair(int state) {
    return arm.pair(state, !isActive(state));
  }

  /**
   * A state's distribution of the next under an action, in the nearest doubles. Not to be changed.
   */
  double[] estimates(int state, boolean active) {
    return pairs.estimates(arm.pair(state, active));
  }
}
