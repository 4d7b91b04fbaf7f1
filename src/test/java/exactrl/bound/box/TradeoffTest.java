package exactrl.bound.box;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.greaterThanOrEqualTo;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.field.Rationals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The total holds the sum of the largest roundings that the doubles of one point allow. */
class TradeoffTest {
  private static final double U = 0x1p-53;

  private static final List<String> BODIES =
      List.of(
          "(+ (* 0.7 x) (+ y (* 3 z)))",
          // Steps that are mostly on one side of 0, and reach far to the other.
          "(* 3 (- x (* 0.9 y)))",
          "(* 3 (- (* 0.9 y) x))",
          "(* -3 (+ y z))",
          // The double is 1 where the real is just above 1/2.
          "(* 1.1 (- (+ x 0x1p52) 0x1p52))",
          // Products that underflow.
          "(* (* x 1e-310) y)");

  /** Rounding is worst, for the size of a number, just above a power of two. */
  private static final List<String> MASSES =
      List.of("0", "1/4", "251/1000", "1/2", "501/1000", "3/4", "1");

  @Test
  void noPointHasLargerRoundingsThanTheTotal() {
    for (String body : BODIES) {
      Formula formula = Formula.onSimplex(body);
      Ranges ranges = run(formula);
      List<Formula.Run> runs = runs(formula);
      int size = formula.tape.size();
      for (double adjoint : new double[] {0x1p-4, -0x1p70}) {
        requireHeld(ranges, runs, IntStream.range(0, size).toArray(), adjoint);
        for (int i = 0; i < size; i++) {
          requireHeld(ranges, runs, new int[] {i}, adjoint);
        }
      }
    }
  }

  @Test
  void threeMassesAreTogetherOffByNoMoreThanOneOfSizeOne() {
    Interval total = total(run(Formula.onSimplex("(+ x (+ y z))")), new int[] {0, 1, 2}, 1);
    // The masses 1/2, 1/4 and 1/4 reach this, where on the box each could be off by u/2.
    assertThat(total.hi() / U, closeTo(1, 1e-9));
    assertThat(total.lo() / U, closeTo(-1, 1e-9));
  }

  @Test
  void aStepMayBeLargestWhereItsLineIsLowest() {
    for (String body : List.of("(- x (* 1.9 y))", "(- (* 1.9 y) x)")) {
      // At (0, 0.501), y and the difference of size 0.95 are each off by up to u/2.
      assertThat(withHeavyY(body, 1, 16) / U, greaterThanOrEqualTo(8.5));
    }
  }

  @Test
  void aProductThatUnderflowsIsOffByMoreThanItsLine() {
    // Near (0, 0.501), y is off by up to u/2 and the product by half the least double.
    assertThat(
        withHeavyY("(* (* x y) 0x1.1p-1019)", 0x1p1000, 0x1p-16),
        greaterThanOrEqualTo(0x1p-70 + 0x1p-75));
  }

  /** The total of the last step and y, which is largest where y is. */
  private static double withHeavyY(String body, double adjoint, double adjointOfY) {
    Formula formula = new Formula("x y", "(<= 0 x) (<= 0 y) (<= (+ x (* 2 y)) 1.002)", body);
    Ranges ranges = run(formula);
    Tradeoff tradeoff = new Tradeoff(ranges, Objects.requireNonNull(ranges.forms));
    tradeoff.add(formula.output, Interval.of(adjoint));
    tradeoff.add(1, Interval.of(adjointOfY));
    return tradeoff.total().hi();
  }

  @Test
  void aTermIsBoundedByItsRangeWhereThatIsBelowItsLine() {
    // For 15x the line reaches 15u and the range 8u. The lines of y and z share at most u.
    Formula formula = Formula.onSimplex("(+ (* 15 x) (+ y z))");
    int product = formula.tape.a[formula.output];
    assertThat(total(run(formula), new int[] {1, 2, product}, 1).hi() / U, closeTo(9, 0.01));
  }

  @Test
  void anExpMayBeAWholeUlpOff() {
    Formula formula = Formula.onSimplex("(exp (* 0.7 x))");
    // At x = 1 the result is just above 2.
    assertThat(total(run(formula), new int[] {formula.output}, 1).hi(), is(Math.ulp(2.0)));
  }

  private static void requireHeld(
      Ranges ranges, List<Formula.Run> runs, int[] steps, double adjoint) {
    Interval total = total(ranges, steps, adjoint);
    for (Formula.Run run : runs) {
      for (int direction : new int[] {-1, 1}) {
        BigRational sum = EXACT.zero();
        for (int i : steps) {
          BigRational own =
              Doubles.exactly(direction < 0 ? ranges.own[i].lo() : ranges.own[i].hi());
          BigRational half = EXACT.divide(Doubles.exactly(Math.ulp(run.doubles[i])), EXACT.of(2));
          boolean capped = !ranges.tape.nodes[i].isConstant() && EXACT.less(half, EXACT.abs(own));
          sum = EXACT.add(sum, capped ? EXACT.multiply(EXACT.of(direction), half) : own);
        }
        assertTrue(
            Formula.holds(total, EXACT.multiply(sum, Doubles.exactly(adjoint))),
            () -> "steps " + Arrays.toString(steps) + " of " + run);
      }
    }
  }

  private static Interval total(Ranges ranges, int[] steps, double adjoint) {
    Tradeoff tradeoff = new Tradeoff(ranges, Objects.requireNonNull(ranges.forms));
    IntStream.of(steps).forEach(i -> tradeoff.add(i, Interval.of(adjoint)));
    return tradeoff.total();
  }

  private static Ranges run(Formula formula) {
    Ranges ranges = new Ranges(formula.tape, formula.space, true);
    assertTrue(ranges.run(formula.space.box()));
    return ranges;
  }

  private static List<Formula.Run> runs(Formula formula) {
    List<Formula.Run> runs = new ArrayList<>();
    for (BigRational x : MASSES.stream().map(Rationals::parse).toList()) {
      for (BigRational y : MASSES.stream().map(Rationals::parse).toList()) {
        BigRational z = EXACT.subtract(EXACT.one(), EXACT.add(x, y));
        if (z.signum() >= 0) {
          runs.add(formula.at(List.of(x, y, z)));
        }
      }
    }
    return runs;
  }
}
