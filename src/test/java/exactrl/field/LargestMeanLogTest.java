package exactrl.field;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.greaterThanOrEqualTo;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThanOrEqualTo;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.DyadicInterval;
import exactrl.field.Real.Order;
import exactrl.logarithm.ExactMeanLog;
import exactrl.logarithm.MeanLogSearch;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Maxima of mean logarithms, against a ternary search and against closed forms. */
class LargestMeanLogTest {
  /** X and Y lie in [0, 1/2], and the bound is 1. */
  private record Problem(Law<BigRational> x, Law<BigRational> y, String mean, String reach) {
    static Problem random(SplittableRandom random) {
      return new Problem(
          law(random), law(random), random.nextInt(1, 23) + "/23", random.nextInt(1, 4) + "/3");
    }

    /** X is 1 with this chance and 0 otherwise, and Y is 0. */
    static Problem coin(String chance, String mean, String reach) {
      Vector<BigRational> heads = EXACT.vectorOf(chance);
      return new Problem(
          new Law<>(EXACT.vectorOf("1", "0"), heads.concat(heads.subtractedFrom(EXACT.one()))),
          new Law<>(EXACT.vectorOf("0"), EXACT.vectorOf("1")),
          mean,
          reach);
    }

    private static Law<BigRational> law(SplittableRandom random) {
      int size = random.nextInt(1, 4);
      Vector<BigRational> weights = EXACT.fractions(random.longs(size, 1, 9).toArray(), 1);
      return new Law<>(
          EXACT.fractions(random.longs(size, 0, 4).toArray(), 6), weights.dividedBy(weights.sum()));
    }

    <T> Real<T> in(Field<T> field) {
      return field
          .logarithms()
          .largestMeanLog(
              new Law<>(field.vectorOf(x.values()), field.vectorOf(x.probabilities())),
              new Law<>(field.vectorOf(y.values()), field.vectorOf(y.probabilities())),
              field.of(Rationals.parse(mean)),
              field.one(),
              field.of(Rationals.parse(reach)));
    }

    double bySearch() {
      double target = Doubles.nearest(Rationals.parse(mean));
      DoubleUnaryOperator f =
          lambda -> mean(x, a -> mean(y, b -> Math.log1p(-lambda * (a + b - target))));
      double low = 0;
      double high = Doubles.nearest(Rationals.parse(reach)) / (1 - target);
      for (int i = 0; i < 85; i++) {
        double third = (high - low) / 3;
        if (f.applyAsDouble(low + third) < f.applyAsDouble(high - third)) {
          low += third;
        } else {
          high -= third;
        }
      }
      return f.applyAsDouble(low);
    }

    private static double mean(Law<BigRational> law, DoubleUnaryOperator f) {
      double[] values = Doubles.nearest(law.values());
      return DOUBLE
          .vector(values.length, i -> f.applyAsDouble(values[i]))
          .dot(DOUBLE.vectorOf(law.probabilities()));
    }
  }

  @Property(seed = "1", tries = 100)
  void bothFieldsFindTheMaximum(@ForAll long seed) {
    Problem problem = Problem.random(new SplittableRandom(seed));
    double truth = problem.bySearch();
    assertThat(problem.in(DOUBLE).approximate(), closeTo(truth, 1e-12));
    assertThat(problem.in(DOUBLE).times(3).approximate(), closeTo(3 * truth, 3e-12));
    Shadow both = problem.in(new ShadowField(flip -> {})).enclose(60).orElseThrow().lo();
    assertThat(Doubles.nearest(both.exact()), closeTo(truth, 1e-12));
    assertThat(both.approximate(), closeTo(truth, 1e-12));
    assertThat(problem.in(EXACT).approximate(), closeTo(truth, 1e-12));
    // With so few bits the search stops far from the maximiser, and every rounding shows.
    ExactMeanLog exact =
        LogSum.problem(
            problem.x(),
            problem.y(),
            Rationals.parse(problem.mean()),
            EXACT.one(),
            Rationals.parse(problem.reach()));
    for (int bits = 4; bits < 12; bits++) {
      DyadicInterval bounds = exact.enclose(bits);
      assertThat(Doubles.nearest(bounds.lower()), lessThanOrEqualTo(truth + 1e-9));
      assertThat(Doubles.nearest(bounds.upper()), greaterThanOrEqualTo(truth - 1e-9));
    }
  }

  /** The gaps fall on each side of what the quick bounds can tell. */
  @Property(seed = "2", tries = 200)
  void doublesCompareAsTheirValuesDo(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Real<Double> first = Problem.random(random).in(DOUBLE).times(random.nextInt(1, 50));
    Real<Double> second = Problem.random(random).in(DOUBLE).times(random.nextInt(1, 50));
    double gap = random.nextInt(-1, 2) * Math.pow(10, -random.nextInt(12));
    Real<Double> left = first.plus(ln(DOUBLE, 3));
    Real<Double> right =
        second.plus(
            DOUBLE.logarithms().ln(Math.exp(left.approximate() - second.approximate() + gap)));
    for (Real<Double> other :
        List.of(right, DOUBLE.logarithms().ln(Math.exp(left.approximate() + gap)))) {
      int order = Double.compare(left.approximate(), other.approximate());
      assertThat(left.compare(other), is(Order.of(order)));
      assertThat(other.compare(left), is(Order.of(-order)));
    }
  }

  @Test
  void aMaximumAtEitherEndHasAClosedForm() {
    assertThat(Problem.coin("1/2", "1/2", "1").in(EXACT).compare(ln(EXACT, 1)), is(Order.EQUAL));
    assertThat(Problem.coin("3/4", "1/2", "1").in(EXACT).compare(ln(EXACT, 1)), is(Order.EQUAL));
    // Z is 0 or 4, and f(t) = ln((1 − t)(1 + 3t)) / 2 rises until t = 1/3.
    assertTwiceIsLnOf("21/16", Problem.coin("1/2", "3/4", "1/4"));
    assertTwiceIsLnOf("4/3", Problem.coin("1/2", "3/4", "1/3"));
    assertTwiceIsLnOf("4/3", Problem.coin("1/2", "3/4", "1/2"));
  }

  @Test
  void problemsCancelOnlyWhenTheyAreTheSame() {
    Real<BigRational> base = Problem.coin("1/2", "3/4", "1/4").in(EXACT);
    assertThat(base.compare(Problem.coin("1/3", "3/4", "1/4").in(EXACT)), is(Order.LESS));
    assertThat(base.compare(Problem.coin("1/2", "2/3", "1/4").in(EXACT)), is(Order.GREATER));
    assertThat(base.compare(Problem.coin("1/2", "3/4", "1/5").in(EXACT)), is(Order.GREATER));
    assertThat(base.plus(base).compare(base.times(2)), is(Order.EQUAL));
  }

  @Test
  void anIrrationalMaximiserIsEqualOnlyToItself() {
    // Z is 0, 2 or 4 with equal chances, so f′ vanishes at a root of 9t² + 2t − 3.
    Problem problem =
        new Problem(
            new Law<>(EXACT.vectorOf("0", "1/2", "1"), EXACT.vectorOf("1/3", "1/3", "1/3")),
            new Law<>(EXACT.vectorOf("0"), EXACT.vectorOf("1")),
            "3/4",
            "1");
    assertThat(problem.in(EXACT).compare(problem.in(EXACT)), is(Order.EQUAL));
    BigRational one = EXACT.one();
    assertThat(
        LogSum.problem(problem.x(), problem.y(), Rationals.of(3, 4), one, one)
            .closedForm()
            .isPresent(),
        is(false));
    // A mean that differs in its 30th digit gives a maximum that agrees in the first 32 bits.
    Problem nearby = new Problem(problem.x(), problem.y(), "0.75" + "0".repeat(27) + "1", "1");
    assertThat(problem.in(EXACT).compare(nearby.in(EXACT)), is(Order.LESS));
  }

  @Test
  void nearATieDoublesKeepTheirRelativePrecision() {
    // The divergence of 1/2 from 1/2 + d is −ln(1 − 4d²) / 2, or 2d² to 18 digits.
    double value = Problem.coin("1/2", "0x0.80000008", "1").in(DOUBLE).approximate();
    assertThat(value / 0x1p-57, closeTo(1, 1e-6));
  }

  @Test
  void aMeanAtTheBoundIsRefused() {
    assertThrows(ArithmeticException.class, () -> Problem.coin("1/2", "1", "1").in(EXACT));
  }

  @Test
  void doublesNeverRoundAPositiveMaximumAway() {
    Real<Double> tiny = Problem.coin("1/2", "0x0.80000008", "1").in(DOUBLE);
    assertThat(tiny.plus(ln(DOUBLE, 3)).compare(ln(DOUBLE, 3)), is(Order.GREATER));
    Real<Double> zero = Problem.coin("1/2", "1/2", "1").in(DOUBLE);
    assertThat(zero.plus(ln(DOUBLE, 3)).compare(ln(DOUBLE, 3)), is(Order.EQUAL));
  }

  @Test
  void aBoundThatTouchesZeroDecidesNothing() {
    // The lower bound on a maximum is never negative, whether the maximum is 0 or only tiny.
    Real<BigRational> tiny = Problem.coin("1/2", "0.50000000000000000001", "1").in(EXACT);
    assertThat(tiny.compare(ln(EXACT, 1)), is(Order.GREATER));
    assertThat(ln(EXACT, 1).compare(Problem.coin("1/2", "1/2", "1").in(EXACT)), is(Order.EQUAL));
  }

  @Test
  void aMaximiserThatTheSearchHitsExactlyIsRecognised() {
    // Z is 0 or 3. At t = 1/2 nothing is rounded, and three times the maximum is ln(1/2) + 2·ln 2.
    assertThat(
        Problem.coin("1/3", "2/3", "1").in(EXACT).times(3).compare(ln(EXACT, 2)), is(Order.EQUAL));
  }

  @Test
  void theQuickLowerBoundIsTightOnTwoPoints() {
    // The sum is 1/4 or 3/4, the latter with chance 1/5; a mean of 1/2 needs a chance of 1/2.
    Law<Double> coin = new Law<>(DOUBLE.vectorOf("1/8", "5/8"), DOUBLE.vectorOf("4/5", "1/5"));
    Law<Double> shift = new Law<>(DOUBLE.vectorOf("1/8"), DOUBLE.vectorOf("1"));
    double divergence = 0.8 * Math.log(1.6) + 0.2 * Math.log(0.4);
    assertThat(
        DoubleLogarithms.maximum(coin, shift, 0.5, 0.75, 1).lowerBound(),
        closeTo(divergence, 1e-6));
    assertThat(
        DoubleLogarithms.maximum(shift, coin, 0.5, 0.75, 1).lowerBound(),
        closeTo(divergence, 1e-6));
  }

  @Test
  void theMaximiserKeepsItsRelativePrecisionAtBothEnds() {
    // For a Z that is 0 with chance p and otherwise z, 1 − t = p·z / (z − 1).
    MeanLogSearch nearOne =
        new MeanLogSearch(new double[] {0, 2}, new double[] {1e-10, 1 - 1e-10}, 1);
    assertThat(nearOne.solve().solve().rest() / 2e-10, closeTo(1, 1e-6));
    MeanLogSearch nearZero = new MeanLogSearch(new double[] {0, 1e30}, new double[] {1, 1e-15}, 1);
    assertThat(nearZero.solve().t() / 1e-15, closeTo(1, 1e-3));
  }

  private static void assertTwiceIsLnOf(String number, Problem problem) {
    assertThat(
        problem.in(EXACT).times(2).compare(EXACT.logarithms().ln(Rationals.parse(number))),
        is(Order.EQUAL));
  }

  private static <T> Real<T> ln(Field<T> field, int number) {
    return field.logarithms().ln(field.of(number));
  }
}
