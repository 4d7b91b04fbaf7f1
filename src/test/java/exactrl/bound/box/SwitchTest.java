package exactrl.bound.box;

import static exactrl.field.Fields.DOUBLE;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.greaterThanOrEqualTo;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertTrue;

import exactrl.bound.box.Switch.Side;
import exactrl.enclosure.Interval;
import exactrl.tape.Operation;
import exactrl.tape.Tape;
import exactrl.tape.TapeNode;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SwitchTest {
  private static final String SIGNS = "(<= 0 x 1) (<= 0 y 1) (<= -1 n 0) (<= -1 z 1)";
  private static final List<String> LEAVES = List.of("x", "y", "n", "z", "0", "1", "-2");

  private final SplittableRandom random = new SplittableRandom(0);

  @Test
  void aBudgetThatHasRunOutStaysSo() {
    Formula formula = new Formula("x y n z", SIGNS, "(+ (fmax 0 (- 1 x)) (fmax 0 (- 1 (+ x y))))");
    assertThat(
        describe(formula),
        contains(
            "0.0 in max(0.0, 1.0 - x) implies [0.0 in max(0.0, 1.0 - (x + y))]",
            "1.0 - (x + y) in max(0.0, 1.0 - (x + y)) implies [1.0 - x in max(0.0, 1.0 - x)]"));
  }

  @Test
  void aMassOfUnknownSignImpliesNothing() {
    assertThat(
        describe(new Formula("x y n z", SIGNS, "(+ (fmax 0 (- 1 x)) (fmax 0 (- 1 (+ x z))))")),
        is(empty()));
  }

  @Test
  void aConstantCountsOnlyIfItsRealAndItsDoubleHaveTheSameSign() {
    String body = "(+ (fmax 0 z) (fmax 0 (+ z %s)))";
    assertThat(describe(new Formula("z", "(<= -1 z 1)", body.formatted("0.1"))).size(), is(2));
    // This is −10⁻¹⁷, and 4.4·10⁻¹⁷ in doubles.
    String either = "(- (- (+ 0.1 0.2) 0.3) 1e-17)";
    assertThat(describe(new Formula("z", "(<= -1 z 1)", body.formatted(either))), is(empty()));
  }

  @Test
  void aProofThatIsTooLongImpliesNothing() {
    // The second operand is z + z + 70x, so the first does not tell its sign.
    String chain = "(+ ".repeat(70) + "(+ z z)" + " x)".repeat(70);
    String body = "(+ (fmax 0 z) (fmax 0 %s))".formatted(chain);
    assertThat(describe(new Formula("x y n z", SIGNS, body)), is(empty()));
  }

  @Test
  void anImpliedSideLeadsByAtLeastAsMuchWhateverTheOtherStepsAre() {
    int implications = 0;
    for (int k = 0; k < 300; k++) {
      String shared = sum(2);
      String body = "(+ %s (+ %s %s))".formatted(choice(shared), choice(shared), choice(shared));
      Formula formula = new Formula("x y n z", SIGNS, body);
      int latest = Integer.MAX_VALUE;
      for (Switch each : Switch.of(formula.tape, formula.space)) {
        assertTrue(each.firstLink() <= latest, body);
        latest = each.firstLink();
        for (int trial = 0; trial < 10; trial++) {
          long[] values = valuesThatObey(each, formula.tape);
          for (Side implied : each.implied) {
            assertThat(
                body,
                lead(implied, values, formula.tape),
                greaterThanOrEqualTo(lead(each.side, values, formula.tape)));
          }
        }
        implications += each.implied.size();
      }
    }
    assertThat(implications, greaterThan(200));
  }

  @Test
  void anAdjointHoldsWhileItsOwnStepAndEarlierOnesAreOffByAnyAmount() {
    for (int k = 0; k < 300; k++) {
      String shared = choice(sum(1));
      String body = "(- %s (- %s %s))".formatted(choice(shared), choice(shared), shared);
      Formula formula = new Formula("x y n z", SIGNS, body);
      Ranges ranges = new Ranges(formula.tape, formula.space, false);
      Adjoints adjoints = new Adjoints(formula.tape, formula.space);
      assertTrue(ranges.run(formula.space.box()));
      adjoints.find(formula.output, ranges);
      for (int trial = 0; trial < 100 && formula.tape.isPiecewiseLinear(); trial++) {
        int step = random.nextInt(formula.output + 1);
        double derivative = derivative(formula, ranges.slopes, step);
        assertTrue(
            Double.isNaN(derivative) || adjoints.of(step).contains(derivative),
            () -> formula.tape.nodes[step] + " in " + body);
      }
    }
  }

  /**
   * Of the output by a step, at a random point, with errors in the steps up to that one; NaN at a
   * tie.
   */
  private double derivative(Formula formula, Slopes[] slopes, int step) {
    Tape tape = formula.tape;
    double[] value = new double[tape.size()];
    double[] derivative = new double[tape.size()];
    for (int i = 0; i < value.length; i++) {
      TapeNode node = tape.nodes[i];
      double a = value[tape.a[i]];
      double b = value[tape.b[i]];
      Slopes taken = slopes[i];
      if (node.isConstant()) {
        value[i] = node.constant.rounded();
      } else if (node.operation.isLeaf()) {
        Interval range = formula.space.doubles(node.id);
        value[i] = random.nextDouble(range.lo(), range.hi());
      } else if (node.operation == Operation.MIN || node.operation == Operation.MAX) {
        if (taken.areOpen() && a == b) {
          return Double.NaN;
        } else if (taken.areOpen()) {
          taken = (a < b) == (node.operation == Operation.MIN) ? Slopes.FIRST : Slopes.SECOND;
        }
        value[i] = taken.equals(Slopes.FIRST) ? a : b;
      } else {
        value[i] = taken.equals(Slopes.NONE) ? 0 : node.operation.in(DOUBLE, a, b);
        value[i] += i <= step && node.operation.rounds() ? random.nextDouble(-2, 2) : 0;
      }
      derivative[i] =
          i == step
              ? 1
              : taken.first().middle() * derivative[tape.a[i]]
                  + taken.second().middle() * derivative[tape.b[i]];
    }
    return derivative[formula.output];
  }

  /** Leaves have their signs, the steps of links follow their operations, and the rest are free. */
  private long[] valuesThatObey(Switch by, Tape tape) {
    long[] values = new long[tape.size()];
    for (int i = 0; i < values.length; i++) {
      TapeNode node = tape.nodes[i];
      boolean linked =
          by.links.contains(new Side(i, true)) || by.links.contains(new Side(i, false));
      assertTrue(!linked || i >= by.firstLink());
      long a = values[tape.a[i]];
      long b = values[tape.b[i]];
      long size = random.nextInt(9);
      long free = random.nextInt(-9, 10);
      long other = by.links.contains(new Side(i, true)) ? a : b;
      values[i] =
          switch (node.operation) {
            case CONSTANT -> node.constant.exact().signum() * size;
            case INPUT -> node.id < 2 ? size : node.id == 2 ? -size : free;
            case ADD -> linked ? a + b : free;
            case SUBTRACT -> linked ? a - b : free;
            case NEGATE -> linked ? -a : free;
            case MAX -> linked ? Math.max(other, free) : free;
            case MIN -> linked ? Math.min(other, free) : free;
            default -> free;
          };
    }
    return values;
  }

  private static long lead(Side side, long[] values, Tape tape) {
    long difference = values[side.operand(tape)] - values[side.other().operand(tape)];
    return tape.nodes[side.step()].operation == Operation.MAX ? difference : -difference;
  }

  private String choice(String shared) {
    String varied = "(%s %s %s)".formatted(pick(List.of("+", "-", "fmin", "fmax")), shared, sum(1));
    String operands = pick(List.of("0 %s", "%s 0", "x %s", "0 (- %s)"));
    return "(%s %s)".formatted(pick(List.of("fmin", "fmax")), operands.formatted(varied));
  }

  private String sum(int depth) {
    return depth == 0 || random.nextBoolean()
        ? pick(LEAVES)
        : "(%s %s %s)"
            .formatted(
                pick(List.of("+", "-", "*", "fmin", "fmax")), sum(depth - 1), sum(depth - 1));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<String> describe(Formula formula) {
    Tape tape = formula.tape;
    return Switch.of(tape, formula.space).stream()
        .map(
            each ->
                describe(each.side, tape)
                    + " implies "
                    + each.implied.stream().map(side -> describe(side, tape)).toList())
        .sorted()
        .toList();
  }

  private static String describe(Side side, Tape tape) {
    return tape.nodes[side.operand(tape)] + " in " + tape.nodes[side.step()];
  }
}
