package exactrl.mdp;

import static exactrl.field.Fields.UNREDUCED;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.IntegerVector;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import java.math.BigInteger;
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
 *
 * @param terms g, h and w, or the first of them
 */
public record OptimalityEquations(Mdp mdp, List<Vector<BigRational>> terms) {
  public static final int GAIN = 0;
  public static final int BIAS = 1;
  public static final int WITNESS = 2;

  public OptimalityEquations {
    // Entries are only added and compared here, which needs no gcd.
    terms = terms.stream().map(UNREDUCED::vectorOf).toList();
  }

  /**
   * For each action of a state, an equation's left side less what the action makes of its right.
   */
  public RationalVector slack(int level, int state) {
    Vector<BigRational> right = mdp.transitions().get(state).timesColumn(terms.get(level));
    if (level == BIAS) {
      right = right.plus(mdp.meanRewards(state));
    }
    BigRational left = terms.get(level).get(state);
    if (level > GAIN) {
      left = UNREDUCED.add(left, terms.get(level - 1).get(state));
    }
    return RationalVector.from(right.subtractedFrom(left));
  }

  /** The actions of a state that attain every maximum, ascending. */
  public List<Integer> maximisers(int state) {
    List<Integer> actions = IntStream.range(0, mdp.actions(state)).boxed().toList();
    for (int level = 0; level < terms.size() && actions.size() > 1; level++) {
      IntegerVector slack = slack(level, state).numerators();
      BigInteger least =
          actions.stream().map(slack::get).min(Comparator.naturalOrder()).orElseThrow();
      actions = actions.stream().filter(action -> slack.get(action).equals(least)).toList();
    }
    return actions;
  }
}
