package exactrl.tape;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.field.Rationals;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class GraphTest {
  /** A node, and what plain arithmetic makes of the formula that it was built from. */
  private record Built(TapeNode node, BigRational real, double rounded) {}

  private static final List<BigRational> POINT = List.of(Rationals.of(1, 3), Rationals.of(-7, 10));

  /** With numbers that are 0 or 1 only in doubles, and one whose square overflows. */
  private static final List<String> CONSTANTS =
      List.of("0", "1", "-1", "0.1", "3", "1e-400", "1.00000000000000000001", "1e200");

  private static final List<Operation> RATIONAL =
      List.copyOf(EnumSet.range(Operation.NEGATE, Operation.DIVIDE));

  private final Graph graph = new Graph(List.of("x", "y"));
  private final TapeNode x = graph.inputs().get(0);
  private final TapeNode y = graph.inputs().get(1);

  @Test
  void noRewritingChangesARealValueOrADouble() {
    SplittableRandom random = new SplittableRandom(0);
    List<Built> leaves = new ArrayList<>();
    graph.inputs().forEach(input -> leaves.add(leaf(input, POINT.get(input.id))));
    CONSTANTS.stream().map(Rationals::parse).forEach(c -> leaves.add(leaf(graph.constant(c), c)));
    for (int round = 0; round < 100; round++) {
      List<Built> built = new ArrayList<>(leaves);
      for (int k = 0; k < 15; k++) {
        Operation operation = RATIONAL.get(random.nextInt(RATIONAL.size()));
        Built a = built.get(random.nextInt(built.size()));
        boolean unary = operation == Operation.NEGATE || operation == Operation.ABS;
        Built b = unary ? a : built.get(random.nextInt(built.size()));
        if (operation != Operation.DIVIDE
            || (a.rounded != 0 && b.rounded != 0 && !b.real.isZero() && !a.real.isZero())) {
          built.add(checked(operation, a, b));
          built.add(unary ? a : checked(operation, b, a));
        }
      }
    }
  }

  private Built checked(Operation operation, Built a, Built b) {
    TapeNode node = graph.apply(operation, a.node, b.node);
    BigRational real = operation.in(EXACT, a.real, b.real);
    double rounded = operation.in(DOUBLE, a.rounded, b.rounded);
    String call = a.node + " " + operation + " " + b.node;
    assertThat(call, Cores.real(node, POINT), is(real));
    // Adding 0 drops the sign of a zero.
    assertThat(call, Cores.rounded(node, POINT) + 0.0, is(rounded + 0.0));
    if (node.isConstant()) {
      assertThat(node.constant.real(), is(Interval.of(real)));
      assertThat(
          node.constant.error(), is(Interval.of(EXACT.subtract(Doubles.exactly(rounded), real))));
    }
    return new Built(node, real, rounded);
  }

  private static Built leaf(TapeNode node, BigRational value) {
    return new Built(node, value, Doubles.nearest(value));
  }

  @Test
  void eachOperationIsTheFieldsOwn() {
    assertThat(
        EnumSet.range(Operation.NEGATE, Operation.DIVIDE).stream()
            .map(each -> each.in(DOUBLE, -6.0, 2.0))
            .toList(),
        is(List.of(6.0, 6.0, -6.0, 2.0, -4.0, -8.0, -12.0, -3.0)));
    assertThat(
        EnumSet.range(Operation.SQRT, Operation.LN).stream()
            .map(each -> each.in(DOUBLE, 4.0, 4.0))
            .toList(),
        is(List.of(2.0, StrictMath.exp(4), StrictMath.log(4))));
  }

  @Test
  void signsAreNegatedOneByOne() {
    for (double number : new double[] {-1, 0, 1}) {
      assertThat(Signs.negated(Signs.of(number)), is(Signs.of(-number)));
      assertThat(Signs.allBut(Signs.of(number)) + Signs.of(number), is(Signs.ANY));
    }
  }

  @Test
  void equalFormulasAreOneNode() {
    assertThat(graph.apply(Operation.ADD, x, y), is(graph.apply(Operation.ADD, y, x)));
    TapeNode difference = graph.apply(Operation.SUBTRACT, x, y);
    TapeNode reverse = graph.apply(Operation.SUBTRACT, y, x);
    assertThat(graph.apply(Operation.NEGATE, reverse, reverse), is(difference));
    assertThat(graph.apply(Operation.MULTIPLY, graph.constant(EXACT.one()), x), is(x));
  }

  @Test
  void aConstantWithoutARationalValueOrAFiniteDoubleStaysAnOperation() {
    TapeNode two = graph.constant(EXACT.of(2));
    assertFalse(graph.apply(Operation.SQRT, two, two).isConstant());
    // This is 0, and 5.6·10⁻¹⁷ in doubles.
    TapeNode sum = graph.apply(Operation.ADD, constant("0.1"), constant("0.2"));
    TapeNode zero = graph.apply(Operation.SUBTRACT, sum, constant("0.3"));
    assertTrue(zero.isConstant());
    assertFalse(graph.apply(Operation.DIVIDE, two, zero).isConstant());
    assertThat(Cores.rounded(graph.apply(Operation.ADD, x, zero), POINT), not(1 / 3.0));
    assertThat(constant("1e400").constant.error(), is(Interval.WHOLE));
  }

  @Test
  void aNodeKnowsWhetherItIsLinear() {
    TapeNode third = graph.apply(Operation.DIVIDE, graph.apply(Operation.ADD, x, y), constant("3"));
    TapeNode scaled = graph.apply(Operation.MULTIPLY, constant("2"), third);
    assertTrue(scaled.linear && scaled.piecewiseLinear);
    for (Operation operation : EnumSet.range(Operation.ABS, Operation.LN)) {
      TapeNode node = graph.apply(Operation.ADD, y, graph.apply(operation, x, scaled));
      assertThat(node.toString(), node.linear, is(operation.isSum()));
      assertThat(
          node.toString(), node.piecewiseLinear, is(operation.isSum() || !operation.rounds()));
    }
  }

  private TapeNode constant(String number) {
    return graph.constant(Rationals.parse(number));
  }
}
