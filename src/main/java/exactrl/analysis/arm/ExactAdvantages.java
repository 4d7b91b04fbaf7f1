package exactrl.analysis.arm;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.enclosed.ModelSize;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.integer.IntegerVector;
import exactrl.linalg.LinearSystems;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * What some states gain by taking the other action once, under a policy with a discount or with one
 * closed class. Only the states that they can reach are solved for, which in a sparse arm are few.
 */
public final class ExactAdvantages {
  private final Arm arm;
  private final BigRational discount;
  private final int[] played;
  private final int[] states;
  private final int[] reached;

  public ExactAdvantages(Arm arm, BigRational discount, IntPredicate isActive, int[] states) {
    this.arm = arm;
    this.discount = discount;
    this.states = states;
    played = IntStream.range(0, arm.states()).map(x -> arm.pair(x, isActive.test(x))).toArray();
    reached = reached();
  }

  /** The {@link ModelSize#solveWork} of one call of {@link #of}. */
  public long work() {
    return ModelSize.ofRows(
            Arrays.stream(reached).mapToObj(x -> arm.transitions().row(played[x])).toList())
        .solveWork();
  }

  /** The advantage of each of the states, for these rewards of the pairs. */
  public Vector<BigRational> of(Vector<BigRational> rewards) {
    // The bias solves (I − β·P)·h + g = r, and is shifted so that its first entry is the gain g.
    Vector<BigRational> first = Identity.row(EXACT, reached.length, 0);
    Matrix<BigRational> equations =
        EXACT.matrix(
            IntStream.range(0, reached.length)
                .mapToObj(
                    i ->
                        Identity.row(EXACT, reached.length, i)
                            .minus(next(played[reached[i]]))
                            .plus(first))
                .toList());
    Vector<BigRational> bias =
        LinearSystems.solve(
                equations, rewards.select(Arrays.stream(reached).map(x -> played[x]).toArray()))
            .orElseThrow();
    int[] own = Arrays.stream(states).map(x -> played[x]).toArray();
    int[] other = Arrays.stream(own).map(this::otherPair).toArray();
    return values(other, rewards, bias).minus(values(own, rewards, bias));
  }

  private Vector<BigRational> values(
      int[] pairs, Vector<BigRational> rewards, Vector<BigRational> bias) {
    return EXACT
        .matrix(Arrays.stream(pairs).mapToObj(this::next).toList())
        .timesColumn(bias)
        .plus(rewards.select(pairs));
  }

  /** A pair's discounted chance to move to each of the reached states. */
  private Vector<BigRational> next(int pair) {
    return arm.transitions().row(pair).select(reached).scale(discount);
  }

  private int otherPair(int pair) {
    return (pair + arm.states()) % (2 * arm.states());
  }

  /** Where either action can lead from the states, and the policy from there on. */
  private int[] reached() {
    List<Integer> pairs = new ArrayList<>();
    Arrays.stream(states).forEach(x -> pairs.addAll(List.of(played[x], otherPair(played[x]))));
    BitSet seen = new BitSet();
    for (int i = 0; i < pairs.size(); i++) {
      IntegerVector row = RationalVector.from(arm.transitions().row(pairs.get(i))).numerators();
      for (int y = 0; y < row.size(); y++) {
        if (row.signum(y) != 0 && !seen.get(y)) {
          seen.set(y);
          pairs.add(played[y]);
        }
      }
    }
    return seen.stream().toArray();
  }
}
