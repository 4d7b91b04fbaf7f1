package exactrl.analysis.mdp;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.integer.IntegerVector;
import exactrl.linalg.ChainGraph;
import exactrl.linalg.LinearSystems;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The long-run behaviour of any finite Markov chain P, periodic or with several closed classes. */
final class LongRun {
  private static final Vector<BigRational> ONE = EXACT.vectorOf("1");

  private final int states;
  private final List<int[]> classes;
  private final List<Vector<BigRational>> stationary;

  /** A class's lowest state is its anchor. This is an anchor's class, and NONE for other states. */
  private final int[] anchored;

  /** I − P with each anchor's row from I, which is invertible as every state reaches an anchor. */
  private final Matrix<BigRational> pinned;

  LongRun(Matrix<BigRational> chain) {
    states = chain.rowCount();
    classes =
        ChainGraph.of(chain).closedClasses().stream()
            .map(members -> members.stream().mapToInt(Integer::intValue).toArray())
            .toList();
    anchored = new int[states];
    Arrays.fill(anchored, Vector.NONE);
    for (int k = 0; k < classes.size(); k++) {
      anchored[classes.get(k)[0]] = k;
    }
    List<Vector<BigRational>> outflow =
        IntStream.range(0, states).mapToObj(x -> unit(x).minus(chain.row(x))).toList();
    stationary = classes.stream().map(members -> stationary(outflow, members)).toList();
    pinned =
        EXACT.matrix(
            IntStream.range(0, states)
                .mapToObj(x -> isAnchor(x) ? unit(x) : outflow.get(x))
                .toList());
  }

  /** P*·v: from each state, the limit of the average of v over the first T steps. */
  Vector<BigRational> average(Vector<BigRational> v) {
    List<BigRational> byClass =
        IntStream.range(0, classes.size())
            .mapToObj(k -> stationary.get(k).dot(v.select(classes.get(k))))
            .toList();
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

  private static Vector<BigRational> stationary(List<Vector<BigRational>> outflow, int[] members) {
    // Rows are made whole first: after transposing, their denominators would multiply.
    List<RationalVector> rows =
        Arrays.stream(members)
            .mapToObj(x -> RationalVector.from(outflow.get(x).select(members)))
            .toList();
    Matrix<BigRational> balance =
        EXACT.matrix(
            IntStream.range(0, members.length)
                .mapToObj(
                    y ->
                        whole(
                            IntegerVector.of(members.length, x -> rows.get(x).numerators().get(y))))
                .toList());
    Vector<BigRational> weights =
        LinearSystems.solutions(balance, EXACT.vector(members.length, x -> EXACT.zero()))
            .orElseThrow()
            .directions()
            .get(0)
            .timesEach(whole(IntegerVector.of(members.length, x -> rows.get(x).denominator())));
    return weights.dividedBy(weights.sum());
  }

  private static Vector<BigRational> whole(IntegerVector integers) {
    return RationalVector.of(integers, BigInteger.ONE);
  }

  private Vector<BigRational> solve(Vector<BigRational> rightSide) {
    return LinearSystems.solve(pinned, rightSide).orElseThrow();
  }

  private boolean isAnchor(int state) {
    return anchored[state] != Vector.NONE;
  }

  private Vector<BigRational> unit(int state) {
    return ONE.select(IntStream.range(0, states).map(y -> y == state ? 0 : Vector.NONE).toArray());
  }
}
