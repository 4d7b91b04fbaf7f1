package exactrl.bound.box;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.tape.Operation;
import exactrl.tape.Signs;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The rules that random formulas seldom meet. */
class EdgesTest {
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  /** After a run on lo ≤ x ≤ hi, with every comparison true. */
  private static Ranges ranges(String lo, String hi, String body) {
    Formula formula = new Formula("x", "(<= %s x %s)".formatted(lo, hi), body);
    Ranges ranges = new Ranges(formula.tape, formula.space, false);
    assertTrue(ranges.run(formula.space.box()));
    return ranges;
  }

  private static Interval real(String hi, String body) {
    Ranges ranges = ranges("0", hi, body);
    return ranges.real[ranges.tape.realOutputs[0]];
  }

  @Test
  void everyNanIsForeseen() {
    List<Double> ends = List.of(-INFINITY, -1.0, 0.0, 1.0, INFINITY);
    for (Operation operation : Operation.values()) {
      for (double a : ends) {
        for (double b : ends) {
          if (!operation.isLeaf() && Double.isNaN(operation.in(DOUBLE, a, b))) {
            assertTrue(
                Images.mayFail(operation, reaching(a), reaching(b)), a + " " + operation + " " + b);
          }
        }
      }
      assertThat(Images.mayFail(operation, Interval.ONE, reaching(INFINITY)), is(false));
      assertThat(Images.mayFail(operation, reaching(INFINITY), Interval.ONE), is(false));
    }
    assertThat(Images.mayFail(Operation.SQRT, Interval.ZERO, Interval.ZERO), is(false));
    assertThat(Images.mayFail(Operation.LN, Interval.ZERO, Interval.ZERO), is(true));
  }

  private static Interval reaching(double end) {
    return new Interval(Math.min(end, Double.MAX_VALUE), Math.max(end, -Double.MAX_VALUE));
  }

  @Test
  void aNanInAComparisonCountsThoughTheResultIsExact() {
    assertThat(ranges("1", "1e300", "(if (< (* 0 (* x x)) 1) x 0)").mayFail(), is(true));
    assertThat(ranges("1", "1e100", "(if (< (* 0 (* x x)) 1) x 0)").mayFail(), is(false));
  }

  @Test
  void aBoxHasNoBoundWhereDoublesMayFailAndNoneIsNeededWithoutAnInput() {
    assertThat(bound("(if (< (* 0 (* x x)) 1) x 0)"), is(INFINITY));
    assertThat(bound("(* x x)"), is(INFINITY));
    assertThat(bound("(if (< x 0) x 0)"), is(ErrorSum.NO_INPUT));
  }

  private static double bound(String body) {
    Formula formula = new Formula("x", "(<= 1 x 1e300)", body);
    return new ErrorSum(formula.tape, Optional.empty(), formula.space, false)
        .on(formula.space.box(), List.of());
  }

  @Test
  void onlyANumberTimesItsOwnLogarithmStaysSmall() {
    assertThat(real("0.1", "(* x (log x))").lo(), closeTo(0.1 * Math.log(0.1), 1e-12));
    assertThat(real("0.1", "(* (log (/ x 2)) x)").lo(), closeTo(0.1 * Math.log(0.05), 1e-12));
    assertTrue(real("0.1", "(* x (log (* x x)))").contains(0.1 * Math.log(0.01)));
    assertTrue(real("0.1", "(* x (log (/ (* x x) 2)))").contains(0.1 * Math.log(0.005)));
    assertTrue(real("3", "(* x (log x))").contains(3 * Math.log(3)));
    assertTrue(real("3", "(* x (log x))").contains(-1 / Math.E));
    assertTrue(real("0.1", "(* x (/ x (* x x)))").contains(1));
    assertTrue(real("3", "(log x)").contains(1.09));
  }

  @Test
  void onlyASumOfExponentialsShiftedByTheirMaximumIsAtLeastOne() {
    String sum = "(let ([top (fmax x 1)]) (+ (+ %s (exp (- 1 top))) (exp %s)))";
    assertThat(real("900", sum.formatted("(exp -800)", "(- x top)")).lo(), is(1.0));
    assertTrue(real("900", sum.formatted("(- x)", "(- x top)")).contains(-800));
    assertTrue(real("900", sum.formatted("(exp (- x 999))", "(- -9 top)")).contains(0.5));
    assertTrue(real("900", sum.formatted("(exp (- (- x) top))", "(- -9 top)")).contains(0.5));
  }

  @Test
  void aNumberLessItsMaximumIsNeverPositive() {
    assertThat(real("3", "(- x (fmax (fmax 1 x) 2))").hi(), is(0.0));
    assertThat(real("3", "(- x (fmin 2 (fmin x 1)))").lo(), is(0.0));
    assertThat(real("3", "(- (fmin x 1) x)").hi(), is(0.0));
    assertThat(real("3", "(- (fmax x 1) x)").lo(), is(0.0));
  }

  @Test
  void aRootNearZeroMagnifiesAnError() {
    // The real 1 + 2⁻⁵⁴ rounds to 1.
    Ranges ranges = ranges("1", "2", "(sqrt (- x 1))");
    Interval error = ranges.error[ranges.tape.doubleOutputs[0]];
    assertTrue(error.contains(-0x1p-27) && error.magnitude() < 0x1p-26);
  }

  @Test
  void aMassThatFitsInTheBudgetIsServedWholeInDoubles() {
    for (String served : List.of("(fmin y (fmax 0 (- 0.4 x)))", "(fmin (- 0.4 x) y)")) {
      Formula formula =
          new Formula(
              "x y",
              "(<= 0 x 1) (<= 0 y 1)",
              "(let ([s (+ x y)]) (+ (- y %s) (* 0 s)))".formatted(served));
      int sum = 2;
      assertThat(doublesLeft(formula, new Cut.Threshold(sum, 0.4, true)).magnitude(), is(0.0));
      // With y = 2⁻⁵⁶ the sum may round to the budget, of which nothing is left.
      assertTrue(
          doublesLeft(formula, new Cut.Threshold(sum, Math.nextUp(0.4), true)).contains(0x1p-56));
    }
  }

  @Test
  void onlyADifferenceIsWhatIsLeftOfABudget() {
    Formula formula =
        new Formula(
            "x y",
            "(<= 0 x 1) (<= 0 y 1)",
            "(let ([s (+ x y)]) (+ (- y (fmin y (* 0.4 x))) (* 0 s)))");
    assertTrue(doublesLeft(formula, new Cut.Threshold(2, 0.4, true)).contains(0.25));
  }

  private static Interval doublesLeft(Formula formula, Cut cut) {
    Ranges ranges = new Ranges(formula.tape, formula.space, false);
    assertTrue(ranges.run(formula.space.box(), List.of(cut)));
    return ranges.rounded[formula.output];
  }

  @Test
  void aLibrarysExpMayBeAnUlpFromAPowerOfTwo() {
    assertTrue(
        Images.rounded(Operation.EXP, Interval.of(2), Interval.ONE).contains(2 - Math.ulp(2.0)));
    assertTrue(
        Images.rounded(Operation.LN, Interval.of(-2), Interval.of(0.1))
            .contains(Math.ulp(2.0) - 2));
  }

  @Test
  void aComparisonNarrowsTheBox() {
    assertThat(
        ranges("0", "4", "(if (< x 1) x 0)").narrowed(new Interval[1])[0], is(new Interval(0, 1)));
    Interval both = new Interval(-4, 4);
    assertThat(Images.withSigns(both, Signs.NEGATIVE, 0.5), is(new Interval(-4, -0.5)));
    assertThat(Images.withSigns(both, Signs.POSITIVE, 0.5), is(new Interval(0.5, 4)));
    assertThat(Images.withSigns(both, Signs.ZERO, 0.5), is(Interval.ZERO));
    assertTrue(Images.withSigns(Interval.ZERO, Signs.allBut(Signs.ZERO), 0).isEmpty());
  }

  @Test
  void expAndLnAreExactAtTheirFixedPoints() {
    assertThat(
        Images.rounded(Operation.EXP, new Interval(0.5, 1), new Interval(-0.5, 0)).hi(), is(1.0));
    assertThat(Images.rounded(Operation.LN, new Interval(0, 1), new Interval(1, 2)).lo(), is(0.0));
    assertThat(
        Images.rounded(Operation.LN, new Interval(-1, 0), new Interval(0.5, 1)).hi(), is(0.0));
  }

  @Test
  void aFormAllowsForItsOwnRoundings() {
    // The coefficients cancel in doubles, and not exactly.
    BoxForm thrice = BoxForm.input(0, new Interval(-3, 3), 1);
    BoxForm once = BoxForm.input(0, new Interval(-1, 1), 1);
    Interval range = BoxForm.sum(0.1, thrice, -(0.1 * 3), once, Interval.ZERO).range();
    BigRational left =
        EXACT.subtract(EXACT.multiply(Doubles.exactly(0.1), EXACT.of(3)), Doubles.exactly(0.1 * 3));
    assertTrue(range.contains(Doubles.nearest(left)) && range.magnitude() < 1e-15);
    assertTrue(
        BoxForm.sum(
                    0.25,
                    BoxForm.input(0, Interval.around(0, 5 * Double.MIN_VALUE), 1),
                    0,
                    once,
                    Interval.ZERO)
                .range()
                .hi()
            > Double.MIN_VALUE);
  }

  @Test
  void aFormOnTheSimplexLiesBetweenItsCoefficients() {
    BoxForm sum = BoxForm.within(Interval.of(-1), 3);
    BoxForm weighted = BoxForm.within(Interval.ZERO, 3);
    for (int j = 0; j < 3; j++) {
      BoxForm mass = BoxForm.input(j, new Interval(0, 1), 3);
      sum = BoxForm.sum(1, sum, 1, mass, Interval.ZERO);
      weighted = BoxForm.sum(1, weighted, List.of(5, 2, 7).get(j), mass, Interval.ZERO);
    }
    Zeros zeros = new Zeros(sum.coefficients.length);
    zeros.add(sum);
    Interval range = zeros.range(weighted);
    assertTrue(range.contains(2) && range.contains(7));
    assertThat(range.width(), closeTo(5, 1e-12));
  }
}
