package exactrl.analysis.mdp;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.linalg.ChainGraph;
import exactrl.linalg.LinearSystems;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The long-run behaviour of any finite Markov chain P, periodic or with several closed classes. */
final class ChainLimits {
  private final int states;
  private final List<Vector<BigRational>> stationary;

  /** A class's lowest state is its anchor. By state: the class that it anchors, or NONE. */
  private final int[] anchored;

  /** I − P with each anchor's row from I, which is invertible as every state reaches an anchor. */
  private final Matrix<BigRational> pinned;

  ChainLimits(Matrix<BigRational> chain) {
    states = chain.rowCount();
    List<List<Integer>> classes = ChainGraph.of(chain).closedClasses();
    anchored = new int[states];
    Arrays.fill(anchored, Vector.NONE);
    for (int k = 0; k < classes.size(); k++) {
      anchored[classes.get(k).get(0)] = k;
    }
    stationary = classes.stream().map(members -> StationaryLaws.on(chain, members)).toList();
    pinned =
        EXACT.matrix(
            IntStream.range(0, states)
                .mapToObj(x -> isAnchor(x) ? unit(x) : unit(x).minus(chain.row(x)))
                .toList());
  }

  /** P*·v: from each state, the limit of the average of v over the first T steps. */
  Vector<BigRational> average(Vector<BigRational> v) {
    List<BigRational> byClass = stationary.stream().map(law -> law.dot(v)).toList();
    return byClass.stream().distinct().count() == 1
        ? EXACT.vector(byClass).select(new int[states])
        : solve(EXACT.vector(byClass).select(anchored));
  }

  /** The x with (I − P)·x = v and P*·x = 0, for a v with P*·v = 0: the total of v over all time. */
  Vector<BigRational> total(Vector<BigRational> v) {
    Vector<BigRational> some =
        solve(
            v.select(IntStream.range(0, states).map(x -> isAnchor(x) ? Vector.NONE : x).toArray()));
    return RationalVector.from(some.minus(average(some))).reduced();
  }

  private Vector<BigRational> solve(Vector<BigRational> rightSide) {
    return LinearSystems.solve(pinned, rightSide).orElseThrow();
  }

  private boolean isAnchor(int state) {
    return anchored[state] != Vector.NONE;
  }

  private Vector<BigRational> unit(int state) {
    return Identity.row(EXACT, states, state);
  }
}
