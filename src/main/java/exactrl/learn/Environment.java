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
import java.util.function.Function;

/**
 * An MDP prepared for simulation, with each action's exact gap. Any number of runs may share it.
 */
final class Environment {
  /** What a step pays, where it leads, and whether a new episode starts there. */
  record Outcome(double reward, int next, boolean startsEpisode) {}

  private final Mdp mdp;
  private final int actions;
  private final MdpAnalysis analysis;
  private final List<Integer> starts;
  private final IndexSampler start;

  // These are indexed by pair.
  private final List<Function<SplittableRandom, Outcome>> steps = new ArrayList<>();
  private final Vector<BigRational> gaps;

  Environment(Mdp mdp, Settings<Double> agent) {
    this.mdp = mdp;
    actions = agent.actions();
    starts = mdp.startingStates();
    start = new IndexSampler(mdp.start());
    if (mdp.ownStates() < mdp.states()) {
      throw new InvalidInputException(
          "P", "its episodes stop, but the agent learns over one endless run; let them restart");
    }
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
        steps.add(sampler(state, action, agent.maxReward()));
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

  /** A certain start takes nothing from the generator. */
  int drawStart(SplittableRandom random) {
    return starts.size() == 1 ? starts.get(0) : start.draw(random);
  }

  Outcome step(int pair, SplittableRandom random) {
    return steps.get(pair).apply(random);
  }

  /** The sum over the pairs of pulls times gap. */
  BigRational regret(long[] pulls) {
    return gaps.dot(
        RationalVector.of(
            IntegerVector.of(pulls.length, pair -> BigInteger.valueOf(pulls[pair])),
            BigInteger.ONE));
  }

  private Function<SplittableRandom, Outcome> sampler(int state, int action, double maxReward) {
    Reward reward = mdp.reward(state, action);
    double[] values = rewardValues("rewards[" + state + "][" + action + "]", reward, maxReward);
    IndexSampler outcomes = new IndexSampler(reward.probabilities());
    int states = mdp.states();
    if (reward.isJoint()) {
      return random -> {
        int drawn = outcomes.draw(random);
        int next = reward.next().get(drawn);
        return new Outcome(
            values[drawn], next == states ? drawStart(random) : next, next == states);
      };
    }
    IndexSampler successors = new IndexSampler(successors(state, action));
    return random -> {
      double paid = values[outcomes.draw(random)];
      int next = successors.draw(random);
      return new Outcome(paid, next % states, next >= states);
    };
  }

  /** The chance of each state within the episode, and then of each as the start of the next. */
  private Vector<BigRational> successors(int state, int action) {
    Vector<BigRational> row = mdp.transition(state, action);
    return mdp.episodes()
        .map(episodes -> mdp.start().scale(episodes.restarts().get(state).get(action)))
        .map(anew -> row.minus(anew).concat(anew))
        .orElse(row);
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
