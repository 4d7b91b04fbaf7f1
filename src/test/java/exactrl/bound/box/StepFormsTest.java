package exactrl.bound.box;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThan;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.field.Vector;
import exactrl.tape.TapeNode;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Each step's exact value less its form's linear part lies in the form's rest. */
class StepFormsTest {
  private static final String BOX = "(<= -1 x 2) (<= 1/2 y 3)";

  private static final List<Formula> FORMULAS =
      List.of(
          new Formula("x y", BOX, "(- (* 0.1 (+ x y)) (- (/ x 3)))"),
          new Formula("x y", BOX, "(+ (* x y) (* (- x y) (- x y)))"),
          new Formula("x y", BOX, "(+ (/ x y) (/ 1 (+ y (* x x))))"),
          new Formula("x y", BOX, "(- (fmax x y) (fmin (* 2 x) (fabs (- x 0.7))))"),
          new Formula("x y", BOX, "(+ (fabs (- y 4)) (+ (fabs y) (fmax (fmin x 5) -2)))"),
          new Formula("x y", "(<= -1 x 2) (== y 4)", "(+ (+ x (* y y)) (/ 6 y))"),
          // A tenth is no double, and x is large enough for that to show.
          new Formula(
              "x y",
              "(<= 1073741823 x 1073741825) (<= 0 y 1) (== (- (* 0.1 x) 107374182) y)",
              "(+ y (- x 1073741824))"),
          new Formula("x y", "(<= -1e200 x 1e200) (<= 1 y 2)", "(fmax (* x (fabs x)) y)"),
          new Formula("x y", BOX + " (<= (+ x (* 3 y)) 4)", "(* x (+ x (* 3 y)))"),
          new Formula(
              "x y",
              "(<= 1e9 x (+ 1e9 1)) (<= 0 y 1e10) (== (* 0.1 x) (* 0.7 y))",
              "(- x (* 7 y))"),
          Formula.onSimplex("(+ (* 0.3 (fmin y (fmax 0 (- 0.4 x)))) (+ (* 0.7 z) x))"));

  @Test
  void formsAndRangesHoldTheExactValues() {
    for (Formula formula : FORMULAS) {
      Ranges ranges = new Ranges(formula.tape, formula.space, true);
      for (Formula.Run run : formula.runs(12)) {
        for (int halvings : new int[] {0, 3, 30}) {
          requireEnclosed(ranges, run, run.box(halvings), List.of());
        }
      }
    }
  }

  @Test
  void aSumAllowsForTheRoundingOfItsCoefficients() {
    SplittableRandom random = new SplittableRandom(0);
    for (int trial = 0; trial < 200; trial++) {
      BoxForm.Sum sum = new BoxForm.Sum(2);
      Vector<BigRational> exact = EXACT.vectorOf("0", "0");
      for (int k = random.nextInt(4); k >= 0; k--) {
        double weight = Math.scalb(random.nextDouble(-1, 1), random.nextInt(-20, 20));
        double[] coefficients = random.doubles(2, -1, 1).toArray();
        sum.add(weight, new BoxForm(coefficients, Interval.ZERO));
        exact = exact.plus(exactly(coefficients).scale(Doubles.exactly(weight)));
      }
      BoxForm form = sum.plus(Interval.ZERO);
      Vector<BigRational> kept = exactly(form.coefficients);
      assertTrue(Formula.holds(form.rest, exact.minus(kept).abs().sum()));
      assertTrue(Formula.holds(new Interval(0, form.swing), kept.abs().sum()));
    }
  }

  private static Vector<BigRational> exactly(double[] numbers) {
    return Doubles.exactly(Doubles.vector(numbers));
  }

  @Test
  void aThresholdAndItsOppositeShareOutTheDoubles() {
    Cut.Threshold below = new Cut.Threshold(0, 1, true);
    assertThat(below.doubles(), is(new Interval(Double.NEGATIVE_INFINITY, Math.nextDown(1.0))));
    assertThat(
        ((Cut.Threshold) below.opposite()).doubles(),
        is(new Interval(1, Double.POSITIVE_INFINITY)));
    assertThat(below.opposite().opposite(), is(below));
  }

  @Test
  void aCutOrItsOppositeKeepsEachPoint() {
    Formula formula = FORMULAS.get(1);
    Ranges ranges = new Ranges(formula.tape, formula.space, true);
    Cut cut = new Cut.HalfSpace(new double[] {1, -1}, -0.5);
    for (Formula.Run run : formula.runs(20)) {
      requireEnclosed(ranges, run, run.box(0), List.of(run.meets(cut) ? cut : cut.opposite()));
    }
  }

  @Test
  void aCutFollowsItsForm() {
    Formula formula = new Formula("x y", BOX, "(+ (- (* 2 x) y) 1)");
    Ranges ranges = run(formula, formula.space.box());
    Cut cut = forms(ranges).cut(forms(ranges).of(formula.output), 0.25).orElseThrow();
    assertTrue(ranges.run(formula.space.box(), List.of(cut)));
    assertThat(ranges.real[formula.output].hi(), closeTo(0.25, 1e-12));
    assertTrue(ranges.run(formula.space.box(), List.of(cut.opposite())));
    assertThat(ranges.real[formula.output].lo(), closeTo(0.25, 1e-12));
  }

  @Test
  void aBoxThatMissesARequirementOrACutHasNoInput() {
    Formula formula = Formula.onSimplex("x");
    Ranges ranges = new Ranges(formula.tape, formula.space, true);
    Interval small = new Interval(0, 0.3);
    assertFalse(ranges.run(new Interval[] {small, small, small}));
    Cut beyond = new Cut.HalfSpace(new double[] {-1, -1, 0}, -1.1);
    assertFalse(ranges.run(formula.space.box(), List.of(beyond)));
  }

  @Test
  void aComparisonNarrowsTheStepsAfterIt() {
    Formula formula = new Formula("x y", BOX, "(if (< y x) (- (* 2 y) (+ x x)) 0)");
    Interval range = run(formula, formula.space.box()).real[formula.output];
    assertTrue(range.contains(-3) && range.contains(0));
    assertThat(range.hi(), lessThan(1e-12));
  }

  @Test
  void theRestShrinksWithTheSquareOfTheBox() {
    Formula formula = new Formula("x y", BOX, "(- (exp (* x y)) (/ (sqrt y) (log (+ y 1))))");
    Interval near = Interval.around(1, 1e-4);
    BoxForm form = forms(run(formula, new Interval[] {near, near})).of(formula.output);
    assertThat(form.rest.width(), lessThan(1e-6));
    for (int x = -1; x <= 1; x++) {
      for (int y = -1; y <= 1; y++) {
        double atY = 1 + y * 1e-4;
        double value = Math.exp((1 + x * 1e-4) * atY) - Math.sqrt(atY) / Math.log(atY + 1);
        assertTrue(form.rest.contains(value - form.coefficients[0] * x - form.coefficients[1] * y));
      }
    }
  }

  private static void requireEnclosed(
      Ranges ranges, Formula.Run run, Interval[] box, List<Cut> cuts) {
    assertTrue(ranges.run(box, cuts), run::toString);
    StepForms forms = forms(ranges);
    for (int i = 0; i < run.reals.length; i++) {
      BigRational rest = run.reals[i];
      // These formulas read all their inputs, which are then their first steps.
      for (int j = 0; j < box.length; j++) {
        BoxForm input = forms.of(j);
        BigRational offset = EXACT.subtract(run.point.get(j), Doubles.exactly(input.rest.lo()));
        if (!offset.isZero()) {
          BigRational place = EXACT.divide(offset, Doubles.exactly(input.coefficients[j]));
          assertTrue(EXACT.lessOrEqual(EXACT.abs(place), EXACT.one()));
          rest =
              EXACT.subtract(
                  rest, EXACT.multiply(Doubles.exactly(forms.of(i).coefficients[j]), place));
        }
      }
      TapeNode step = ranges.tape.nodes[i];
      assertTrue(Formula.holds(forms.of(i).rest, rest), () -> step + " in " + run);
      assertTrue(Formula.holds(ranges.real[i], run.reals[i]), () -> step + " in " + run);
    }
  }

  private static Ranges run(Formula formula, Interval[] box) {
    Ranges ranges = new Ranges(formula.tape, formula.space, true);
    assertTrue(ranges.run(box));
    return ranges;
  }

  private static StepForms forms(Ranges ranges) {
    return Objects.requireNonNull(ranges.forms);
  }
}
