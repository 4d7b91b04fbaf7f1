package exactrl.analysis.enclosed;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.BallArithmetic;
import exactrl.enclosure.BallArithmetic.Ball;
import exactrl.enclosure.BallArithmetic.Products;
import exactrl.field.Doubles;
import exactrl.field.Fields;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.linalg.ChainGraph;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The pairs of a state and an action in a decision process, rounded to a working precision. */
public final class Pairs {
  public final Precision precision;
  final BallArithmetic arithmetic;
  final BigRational discount;
  private final Matrix<BigRational> exact;
  private final Products rounded;
  private final int[] stateOf;
  private final Ball ones;

  /** From each pair's distribution of the next state, for the long-run average. */
  public static Pairs of(Matrix<BigRational> transitions, IntUnaryOperator stateOfPair) {
    BallArithmetic quick = Precision.COARSE.arithmetic();
    return new Pairs(
        transitions,
        IntStream.range(0, transitions.rowCount()).map(stateOfPair).toArray(),
        BigRational.ONE,
        Precision.COARSE,
        quick.matrix(RationalVector.rowsOf(transitions)));
  }

  private Pairs(
      Matrix<BigRational> exact,
      int[] stateOf,
      BigRational discount,
      Precision precision,
      Products rounded) {
    this.exact = exact;
    this.stateOf = stateOf;
    this.discount = discount;
    this.precision = precision;
    arithmetic = precision.arithmetic();
    this.rounded = rounded;
    ones = arithmetic.ball(Arrays.stream(stateOf).mapToDouble(state -> 1).toArray());
  }

  /**
   * The same pairs under a discount, which is 1 for none. They are rounded again only if need be.
   */
  public Pairs at(BigRational otherDiscount, Precision otherPrecision) {
    BallArithmetic other = otherPrecision.arithmetic();
    Products products =
        other.equals(arithmetic) ? rounded : other.matrix(RationalVector.rowsOf(exact));
    return new Pairs(exact, stateOf, otherDiscount, otherPrecision, products);
  }

  public int states() {
    return exact.columnCount();
  }

  public int count() {
    return stateOf.length;
  }

  public int stateOf(int pair) {
    return stateOf[pair];
  }

  /** Whether two pairs have exactly the same distribution of the next state. */
  public boolean moveAlike(int pair, int other) {
    return Arrays.equals(estimates(pair), estimates(other))
        && exact.row(pair).distance(exact.row(other)).isZero();
  }

  /** A pair's distribution of the next state in the nearest doubles. Not to be changed. */
  public double[] estimates(int pair) {
    return rounded.estimates(pair);
  }

  /** The graph of a policy, which gives a pair for each state. */
  public ChainGraph graph(int[] policy) {
    return ChainGraph.of(Fields.EXACT.matrix(Arrays.stream(policy).mapToObj(exact::row).toList()));
  }

  boolean isDiscounted() {
    return Fields.EXACT.less(discount, BigRational.ONE);
  }

  /** For each pair, g + h(state) − β·p·h: the reward for which g and h would solve its equation. */
  Ball balance(double[] bias, double gain, double tolerance) {
    requireFinite(bias);
    requireFinite(gain);
    Ball expected = rounded.timesColumn(bias, tolerance);
    double[] here = new double[count()];
    Arrays.setAll(here, pair -> bias[stateOf[pair]]);
    return arithmetic
        .ball(here)
        .plus(gain, ones)
        .plus(-1, isDiscounted() ? expected.times(discount) : expected);
  }

  /** The mass that one step under a policy brings to each state. */
  Ball inflow(int[] policy, double[] mass) {
    requireFinite(mass);
    double[] byPair = new double[count()];
    for (int state = 0; state < policy.length; state++) {
      byPair[policy[state]] = mass[state];
    }
    return rounded.timesRow(byPair);
  }

  /** A pair's row of I − β·P + 1·uᵀ, where u is uniform: {@link #balance} with g = u·h. */
  double[] equation(int pair) {
    double beta = Doubles.nearest(discount);
    double uniform = 1.0 / states();
    double[] next = estimates(pair);
    double[] row = new double[next.length];
    for (int y = 0; y < row.length; y++) {
      row[y] = uniform - beta * next[y];
    }
    row[stateOf[pair]] += 1;
    return row;
  }

  static void requireFinite(double... values) {
    for (double value : values) {
      if (!Double.isFinite(value)) {
        throw Doubt.ofPrecision();
      }
    }
  }
}
