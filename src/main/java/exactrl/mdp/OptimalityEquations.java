package exactrl.mdp;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.integer.IntegerMatrix;
import exactrl.integer.IntegerVector;
import exactrl.integer.Integers;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The nested optimality equations of an MDP, with a gain g, a bias h and a witness w put into them.
 * Each maximum is over the actions that attain those before it.
 *
 * <pre>
 * level 0:  g(s)        = max p·g
 * level 1:  g(s) + h(s) = max r + p·h
 * level 2:  h(s) + w(s) = max p·w
 * </pre>
 */
public final class OptimalityEquations {
  public static final int GAIN = 0;
  public static final int BIAS = 1;

  /** By level and state. */
  private final List<List<RationalVector>> slacks = new ArrayList<>();

  /**
   * @param terms g, h and w, or the first of them
   */
  public OptimalityEquations(Mdp mdp, List<Vector<BigRational>> terms) {
    int states = mdp.states();
    List<RationalVector> rows =
        mdp.transitions().stream()
            .flatMap(matrix -> matrix.rows().stream())
            .map(RationalVector::from)
            .toList();
    List<IntegerVector> weights = rows.stream().map(RationalVector::numerators).toList();
    for (int level = 0; level < terms.size(); level++) {
      Vector<BigRational> term = terms.get(level);
      Vector<BigRational> left = level == GAIN ? term : term.plus(terms.get(level - 1));
      // One long denominator for both sides, and one product for all states, keep each state cheap.
      Vector<BigRational> sides = left.concat(term);
      RationalVector right = RationalVector.from(sides.slice(states, 2 * states));
      IntegerVector sums = new IntegerMatrix(weights, states).timesColumn(right.numerators());
      List<RationalVector> byState = new ArrayList<>();
      for (int state = 0, pair = 0; state < states; pair += mdp.actions(state++)) {
        int[] repeated = new int[mdp.actions(state)];
        Arrays.fill(repeated, state);
        Vector<BigRational> slack =
            sides
                .select(repeated)
                .minus(expected(rows, sums, pair, repeated.length, right.denominator()));
        byState.add(
            RationalVector.from(level == BIAS ? slack.minus(mdp.meanRewards(state)) : slack));
      }
      slacks.add(byState);
    }
  }

  /**
   * For each action of a state, an equation's left side less what the action makes of its right.
   */
  public RationalVector slack(int level, int state) {
    return slacks.get(level).get(state);
  }

  /** The actions of a state that attain every maximum, ascending. */
  public List<Integer> maximisers(int state) {
    List<Integer> actions = IntStream.range(0, slack(GAIN, state).size()).boxed().toList();
    for (int level = 0; level < slacks.size() && actions.size() > 1; level++) {
      IntegerVector slack = slack(level, state).numerators();
      BigInteger least =
          actions.stream().map(slack::get).min(Comparator.naturalOrder()).orElseThrow();
      actions = actions.stream().filter(action -> slack.get(action).equals(least)).toList();
    }
    return actions;
  }

  /** Some consecutive sums, each over its row's denominator and a shared one. */
  private static RationalVector expected(
      List<RationalVector> rows, IntegerVector sums, int from, int count, BigInteger shared) {
    List<BigInteger> own =
        rows.subList(from, from + count).stream().map(RationalVector::denominator).toList();
    BigInteger common = own.stream().reduce(BigInteger.ONE, Integers::lcm);
    return RationalVector.of(
        IntegerVector.of(count, k -> sums.get(from + k).multiply(common.divide(own.get(k)))),
        common.multiply(shared));
  }
}
