package exactrl.analysis.mdp;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.enclosed.Doubt;
import exactrl.analysis.enclosed.EnclosedPolicy;
import exactrl.analysis.enclosed.Evaluation;
import exactrl.analysis.enclosed.Evaluation.Bounds;
import exactrl.analysis.enclosed.Pairs;
import exactrl.analysis.enclosed.Precision;
import exactrl.enclosure.DyadicInterval;
import exactrl.field.Rationals;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds an optimal policy with one closed class, and proves it by enclosures.
 *
 * <p>If every other action has a negative advantage, no policy has a larger gain, and one that
 * plays such an action loses gain or bias by it. So the policy is the one that {@link
 * PolicyIteration} would find, and the third optimality equation is not needed.
 */
final class EnclosedMdp {
  /** Near enough to 1 for the same policy, most often, and far enough for doubles. */
  private static final BigRational GUESSING_DISCOUNT = Rationals.of((1 << 24) - 1, 1 << 24);

  /** Changing one action costs about this many times less than starting again, for each state. */
  private static final int CHANGE_COST = 8;

  private final RoundedMdp mdp;
  private final Precision precision;
  private final int[] played;

  private EnclosedMdp(RoundedMdp mdp, List<Integer> guess, Precision precision) {
    this.mdp = mdp;
    this.precision = precision;
    played = mdp.states().map(state -> mdp.pair(state, guess.get(state))).toArray();
  }

  static MdpSolution solve(RoundedMdp mdp, List<Integer> guess, Precision precision) {
    return new EnclosedMdp(mdp, guess, precision).solve();
  }

  private MdpSolution solve() {
    Pairs pairs = mdp.pairs.at(BigRational.ONE, precision);
    return improve(pairs)
        .or(
            () -> {
              // A discount leads past the policies on the way that have several closed classes.
              improve(mdp.pairs.at(GUESSING_DISCOUNT, Precision.COARSE));
              return improve(pairs);
            })
        .map(bounds -> solution(pairs, bounds))
        .orElseThrow(
            () ->
                pairs.graph(played).closedClasses().size() > 1
                    ? new Doubt("the best policy found has several closed classes")
                    : Doubt.ofPrecision());
  }

  /** Plays actions that are proved better while there are any. Empty if a policy has no bounds. */
  private Optional<Bounds> improve(Pairs pairs) {
    try {
      while (true) {
        EnclosedPolicy policy = new EnclosedPolicy(pairs, played);
        Evaluation evaluation = policy.evaluate(mdp.rewards);
        boolean areFew = true;
        while (areFew) {
          Bounds bounds = evaluation.sharpest();
          int[] better = mdp.states().flatMap(s -> better(s, bounds)).toArray();
          if (better.length == 0) {
            return Optional.of(bounds);
          }
          areFew = better.length * CHANGE_COST < played.length;
          for (int pair : better) {
            played[pairs.stateOf(pair)] = pair;
            if (areFew) {
              policy.play(pair);
            }
          }
        }
      }
    } catch (Doubt doubt) {
      return Optional.empty();
    }
  }

  /** A state's best pair, if it is proved better than the one played. */
  private IntStream better(int state, Bounds bounds) {
    return mdp
        .pairsOf(state)
        .filter(pair -> bounds.range(pair).isPositive())
        .reduce((a, b) -> bounds.range(b).lo() > bounds.range(a).lo() ? b : a)
        .stream();
  }

  private MdpSolution solution(Pairs pairs, Bounds bounds) {
    List<List<Integer>> optimal =
        mdp.states().mapToObj(s -> optimalActions(s, pairs, bounds)).toList();
    List<DyadicInterval> shifted = mdp.states().mapToObj(bounds::bias).toList();
    DyadicInterval widest = Collections.max(shifted, Comparator.comparing(DyadicInterval::radius));
    List<DyadicInterval> gaps =
        IntStream.range(0, pairs.count())
            .mapToObj(pair -> bounds.advantage(pair).negate())
            .toList();
    List<DyadicInterval> all = new ArrayList<>(List.of(bounds.gain()));
    // A difference of biases is off by at most twice the largest radius.
    all.add(widest.minus(widest));
    all.addAll(gaps);
    return new MdpSolution(
        optimal.stream().map(actions -> actions.get(0)).toList(),
        optimal,
        Precision.centres(List.of(bounds.gain())).select(new int[played.length]),
        Precision.centres(shifted).aboveSmallest(),
        mdp.states()
            .mapToObj(s -> Precision.centres(mdp.pairsOf(s).mapToObj(gaps::get).toList()))
            .toList(),
        precision.radiusOf(all),
        Optional.empty());
  }

  /** The played action and its exact copies, if all the others are proved worse. */
  private List<Integer> optimalActions(int state, Pairs pairs, Bounds bounds) {
    int own = played[state];
    List<Integer> unbeaten =
        mdp.pairsOf(state).filter(pair -> bounds.range(pair).hi() >= 0).boxed().toList();
    for (int pair : unbeaten) {
      if (pair != own
          && !(EXACT.equal(mdp.rewards.get(pair), mdp.rewards.get(own))
              && pairs.moveAlike(pair, own))) {
        throw new Doubt("two actions of a state are equally good, or nearly");
      }
    }
    return unbeaten.stream().map(mdp::action).toList();
  }
}
