package exactrl.analysis.mdp;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.mdp.MdpProgress.Earnings;
import exactrl.certificate.MdpCertificate;
import exactrl.field.Vector;
import exactrl.mdp.Mdp;
import exactrl.mdp.OptimalityEquations;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * Multichain policy iteration, carried on to the third optimality equation. The terms g, h and w
 * begin the expansion of a policy's discounted value around discount 1, so each change raises that
 * value and no policy comes twice.
 */
public final class PolicyIteration {
  private static final double GUESS_TOLERANCE = 1e-9;
  private static final int GUESS_SWEEPS_PER_STATE = 10;

  private PolicyIteration() {}

  /** A bias-optimal policy with its gain and bias. */
  public static MdpCertificate solve(Mdp mdp) {
    return solve(mdp, guess(new RoundedMdp(mdp)), (policy, earnings) -> {});
  }

  /**
   * Any first policy leads to the same gain and bias; a good one saves rounds.
   *
   * @param evaluated told of each policy on the way
   */
  static MdpCertificate solve(
      Mdp mdp, List<Integer> first, BiConsumer<List<Integer>, Earnings> evaluated) {
    List<Integer> policy = first;
    while (true) {
      ChainLimits chain = new ChainLimits(mdp.chain(policy));
      Vector<BigRational> rewards = mdp.meanRewards(policy);
      Vector<BigRational> gain = chain.average(rewards);
      Vector<BigRational> bias = chain.total(rewards.minus(gain));
      List<List<Integer>> best = maximisers(mdp, List.of(gain, bias));
      List<Integer> better = improve(policy, best);
      evaluated.accept(policy, new Earnings(gain, bias, better.equals(policy)));
      if (better.equals(policy)) {
        Vector<BigRational> witness = chain.total(bias).subtractedFrom(EXACT.zero());
        if (best.stream().anyMatch(actions -> actions.size() > 1)) {
          best = maximisers(mdp, List.of(gain, bias, witness));
        }
        better = improve(policy, best);
        if (better.equals(policy)) {
          List<Integer> lowest = best.stream().map(actions -> actions.get(0)).toList();
          return new MdpCertificate(
              mdp, lowest, gain, bias.aboveSmallest(), EXACT.negate(bias.smallest()), witness);
        }
      }
      policy = better;
    }
  }

  /**
   * The greedy policy after a value iteration with time to cross the model, whatever the scale of
   * its rewards. An exact round may improve only one state, and costs as much as all these sweeps.
   */
  static List<Integer> guess(RoundedMdp rounded) {
    int sweeps = GUESS_SWEEPS_PER_STATE * rounded.pairs.states();
    return rounded.greedy(rounded.iterate(GUESS_TOLERANCE * rounded.largestReward(), sweeps).phi());
  }

  private static List<List<Integer>> maximisers(Mdp mdp, List<Vector<BigRational>> terms) {
    OptimalityEquations equations = new OptimalityEquations(mdp, terms);
    return IntStream.range(0, mdp.states()).mapToObj(equations::maximisers).toList();
  }

  /** A tie keeps the action: changing it could make the iteration cycle. */
  private static List<Integer> improve(List<Integer> policy, List<List<Integer>> best) {
    return IntStream.range(0, policy.size())
        .mapToObj(s -> best.get(s).contains(policy.get(s)) ? policy.get(s) : best.get(s).get(0))
        .toList();
  }
}
