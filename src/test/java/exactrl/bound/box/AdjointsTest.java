package exactrl.bound.box;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThan;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.tape.Operation;
import exactrl.tape.Tape;
import exactrl.tape.TapeNode;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The adjoints hold the exact derivatives, and with the exact roundings they give the error. */
class AdjointsTest {
  private static final String VARIANCE =
      "(let ([m (/ (+ x y) 2)]) (+ (* (- x m) (- x m)) (* (- y m) (- y m))))";

  private static final String BUDGET =
      """
      (let ([a (fmin x 0.4)]
            [b (fmin y (fmax 0 (- 0.4 x)))]
            [c (fmin z (fmax 0 (- 0.4 (+ x y))))])
        (+ (+ (* 0.3 a) (* -2 b)) (+ (* 0.7 c) (- x b))))""";

  private static final String BOX = "(<= -1 x 2) (<= 1/2 y 3)";

  /** It is 1, and 0 in doubles. */
  private static final String LOST = "(- (+ 1 0x1p53) 0x1p53)";

  private static final List<Formula> FORMULAS =
      List.of(
          new Formula("x y", "(<= 1000 x 1001) (<= 1000 y 1001)", VARIANCE),
          new Formula("x y", BOX, "(* (* x (- y x)) (- (* 0.1 y) (- x)))"),
          new Formula("x y", BOX, "(* y (/ (* x y) (+ y (* x x))))"),
          new Formula("x y", BOX, "(* (fmax x y) (fabs (- x (fmin y 1))))"),
          // The doubles of these factors are far from their reals.
          new Formula("x y", BOX, "(* (* (- (+ x 0x1p52) 0x1p52) y) (- (+ y 0x1p51) 0x1p51))"),
          new Formula("x y", BOX, "(* (* %s x) y)".formatted(LOST)),
          new Formula("x y", BOX, "(* y (* x %s))".formatted(LOST)),
          // The reals and the doubles often take different sides.
          new Formula("x y", BOX, "(fmax (+ x %s) y)".formatted(LOST)),
          new Formula("x y", BOX, "(fmin y (+ x %s))".formatted(LOST)),
          new Formula("x y", BOX, "(- (+ x %s) y)".formatted(LOST)),
          new Formula("x y", BOX, "(- y (+ x %s))".formatted(LOST)),
          Formula.onSimplex(BUDGET),
          Formula.onSimplex("(* x " + BUDGET + ")"));

  @Test
  void eachAdjointHoldsTheDerivativeAndTheTermsAddUpToTheError() {
    for (Formula formula : FORMULAS) {
      Ranges ranges = new Ranges(formula.tape, formula.space, true);
      Adjoints adjoints = new Adjoints(formula.tape, formula.space);
      ErrorSum errorSum = new ErrorSum(formula.tape, Optional.empty(), formula.space, true);
      for (Formula.Run run : formula.runs(12)) {
        BigRational[] derivatives = derivatives(formula, i -> run.reals[i]);
        BigRational[] inDoubles = derivatives(formula, i -> Doubles.exactly(run.doubles[i]));
        BigRational error = run.error(formula.output);
        for (int halvings : new int[] {0, 2, 6, 30}) {
          assertTrue(ranges.run(run.box(halvings)));
          adjoints.find(formula.output, ranges);
          Interval sum = Interval.ZERO;
          for (int i = 0; i <= formula.output; i++) {
            TapeNode step = formula.tape.nodes[i];
            assertTrue(Formula.holds(adjoints.of(i), derivatives[i]), () -> step + " in " + run);
            assertTrue(
                adjoints.switches() > 0 || Formula.holds(adjoints.of(i), inDoubles[i]),
                () -> step + " in " + run);
            BigRational own = rounding(formula.tape, run, i);
            assertTrue(Formula.holds(ranges.own[i], own), () -> step + " in " + run);
            sum = sum.plus(adjoints.of(i).times(Interval.of(own)));
          }
          assertTrue(Formula.holds(sum, error), run::toString);
          double bound = errorSum.on(run.box(halvings), List.of());
          assertTrue(Formula.holds(Interval.around(0, bound), error), run::toString);
        }
      }
    }
  }

  @Test
  void theMeanOfAVarianceHasNoEffect() {
    assertThat(adjointOf("(x + y) / 2.0", FORMULAS.get(0)).magnitude(), lessThan(1e-11));
  }

  @Test
  void anAdjointThatOverflowsIsUnbounded() {
    Formula formula =
        new Formula("x y", "(<= 0 x 1e-300) (<= 1e199 y 1e200)", "(* (* (* x y) y) 0.1)");
    assertThat(adjointOf("x", formula).hi(), is(Double.POSITIVE_INFINITY));
  }

  @Test
  void aBudgetRunsOutOnlyOnce() {
    // More of x takes away from either y or z, and never from both.
    Formula formula =
        Formula.onSimplex("(+ (fmin y (fmax 0 (- 0.4 x))) (fmin z (fmax 0 (- 0.4 (+ x y)))))");
    assertThat(adjointOf("x", formula).lo(), is(-1.0));
  }

  private static Interval adjointOf(String step, Formula formula) {
    Ranges ranges = new Ranges(formula.tape, formula.space, true);
    assertTrue(ranges.run(formula.space.box()));
    Adjoints adjoints = new Adjoints(formula.tape, formula.space);
    adjoints.find(formula.output, ranges);
    return adjoints.of(
        Stream.of(formula.tape.nodes).map(TapeNode::toString).toList().indexOf(step));
  }

  /** What a step's own rounding adds to its result. */
  private static BigRational rounding(Tape tape, Formula.Run run, int i) {
    Operation operation = tape.nodes[i].operation;
    return operation.isLeaf()
        ? run.error(i)
        : EXACT.subtract(
            Doubles.exactly(run.doubles[i]),
            operation.in(
                EXACT,
                Doubles.exactly(run.doubles[tape.a[i]]),
                Doubles.exactly(run.doubles[tape.b[i]])));
  }

  /** By the chain rule. The points meet no tie that matters. */
  private static BigRational[] derivatives(Formula formula, IntFunction<BigRational> value) {
    Tape tape = formula.tape;
    BigRational[] found = new BigRational[tape.size()];
    Arrays.fill(found, EXACT.zero());
    found[formula.output] = EXACT.one();
    for (int i = formula.output; i >= 0; i--) {
      BigRational a = value.apply(tape.a[i]);
      BigRational b = value.apply(tape.b[i]);
      int takesFirst = EXACT.equal(a, value.apply(i)) ? 1 : 0;
      List<BigRational> slopes =
          switch (tape.nodes[i].operation) {
            case ADD -> whole(1, 1);
            case SUBTRACT -> whole(1, -1);
            case NEGATE -> whole(-1, 0);
            case ABS -> whole(2 * takesFirst - 1, 0);
            case MIN, MAX -> whole(takesFirst, 1 - takesFirst);
            case MULTIPLY -> List.of(b, a);
            case DIVIDE ->
                List.of(
                    EXACT.divide(EXACT.one(), b),
                    EXACT.negate(EXACT.divide(a, EXACT.multiply(b, b))));
            default -> whole(0, 0);
          };
      found[tape.a[i]] = EXACT.add(found[tape.a[i]], EXACT.multiply(found[i], slopes.get(0)));
      found[tape.b[i]] = EXACT.add(found[tape.b[i]], EXACT.multiply(found[i], slopes.get(1)));
    }
    return found;
  }

  private static List<BigRational> whole(int first, int second) {
    return List.of(EXACT.of(first), EXACT.of(second));
  }
}
