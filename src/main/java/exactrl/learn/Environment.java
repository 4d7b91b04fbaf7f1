package exactrl.learn;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Hint;
import exactrl.InvalidInputException;
import exactrl.analysis.mdp.MdpAnalysis;
import exactrl.field.Doubles;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.imed.Settings;
import exactrl.integer.IntegerVector;
import exactrl.mdp.Mdp;
import exactrl.mdp.Reward;
import exactrl.numeral.Numerals;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * An MDP prepared for simulation, with each action's exact gap. Any number of runs may share it.
 */
final class Environment {
  private final MdpAnalysis analysis;
  private final int actions;

  // These are indexed by pair.
  private final List<IndexSampler> successors = new ArrayList<>();
  private final List<IndexSampler> rewards = new ArrayList<>();
  private final List<double[]> rewardValues = new ArrayList<>();
  private final Vector<BigRational> gaps;

  Environment(Mdp mdp, Settings<Double> agent) {
    actions = agent.actions();
    if (agent.states() != mdp.states()) {
      throw new InvalidInputException(
          "P", "has " + mdp.states() + " states, but the agent has " + agent.states());
    }
    for (int state = 0; state < mdp.states(); state++) {
      if (mdp.actions(state) != actions) {
        throw new InvalidInputException(
            "P[" + state + "]",
            "the agent needs the same number of actions in every state, and here there are "
                + mdp.actions(state)
                + ", not "
                + actions);
      }
      for (int action = 0; action < actions; action++) {
        Reward reward = mdp.reward(state, action);
        successors.add(new IndexSampler(mdp.transition(state, action)));
        rewards.add(new IndexSampler(reward.probabilities()));
        rewardValues.add(
            rewardValues("rewards[" + state + "][" + action + "]", reward, agent.maxReward()));
      }
    }
    analysis = MdpAnalysis.of(mdp);
    if (analysis.commonGain().isEmpty()) {
      throw unequalGains(analysis.gain());
    }
    gaps = EXACT.vector(analysis.gaps().stream().flatMap(row -> row.toList().stream()).toList());
  }

  MdpAnalysis analysis() {
    return analysis;
  }

  int pairs() {
    return gaps.size();
  }

  int pair(int state, int action) {
    return state * actions + action;
  }

  int drawSuccessor(int pair, SplittableRandom random) {
    return successors.get(pair).draw(random);
  }

  double drawReward(int pair, SplittableRandom random) {
    return rewardValues.get(pair)[rewards.get(pair).draw(random)];
  }

  /** The sum over the pairs of pulls times gap. */
  BigRational regret(long[] pulls) {
    return gaps.dot(
        RationalVector.of(
            IntegerVector.of(pulls.length, pair -> BigInteger.valueOf(pulls[pair])),
            BigInteger.ONE));
  }

  /** The values as doubles, refusing now what the agent would refuse in the middle of a run. */
  private static double[] rewardValues(String place, Reward reward, double maxReward) {
    double[] values = Doubles.nearest(reward.values());
    for (int i = 0; i < values.length; i++) {
      if (!reward.probabilities().get(i).isZero()
          && (Double.isInfinite(values[i]) || values[i] > maxReward)) {
        String pays = "can pay " + Numerals.brief(reward.values().get(i));
        throw Double.isInfinite(values[i])
            ? new InvalidInputException(place, pays + ", which no double holds")
            : new InvalidInputException(
                place, pays + ", which is above the agent's maxReward", Hint.RAISE_MAX_REWARD);
      }
    }
    return values;
  }

  private static InvalidInputException unequalGains(Vector<BigRational> gain) {
    List<BigRational> gains = gain.toList();
    return new InvalidInputException(
        "P",
        "regret needs the same optimal gain in every state, but state "
            + gains.indexOf(gain.smallest())
            + " has "
            + Numerals.brief(gain.smallest())
            + " and state "
            + gains.indexOf(gain.largest())
            + " has "
            + Numerals.brief(gain.largest()));
  }
}
