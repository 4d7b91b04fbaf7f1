package exactrl.define;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Exactly;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.claim.language.Sort;
import exactrl.conform.Response;
import exactrl.conform.Suite;
import exactrl.conform.Tally;
import exactrl.field.Doubles;
import exactrl.field.Rationals;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fractions that double their length in a loop are enclosed, and others stay exact. */
class LongFractionsTest {
  private static final String NEWTON = "fold(k in 30, y = a -> (y + a / y) / 2)";

  /** After 30 steps the square of Newton's iterate is 2 to a billion digits. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        NEWTON,
        "fold(k in 30, y = a, z = 1 -> y = (y + z * a) / 2, z = 1 / y).y",
        "fold(k in 30, y = vector(x -> a) -> vector(x -> (y[x] + a / y[x]) / 2))[0]",
        "fold(k in 30, y = matrix(x -> vector(z -> a)) ->"
            + " matrix(x -> vector(z -> (y[x][z] + a / y[x][z]) / 2)))[0][1]"
      })
  void newtonsMethodEnclosesTheRoot(String value) {
    Value.Enclosure<BigRational> root = Values.bounds(atTwo(value)).orElseThrow();
    assertTrue(EXACT.less(EXACT.multiply(root.lo(), root.lo()), EXACT.of(2)));
    assertTrue(EXACT.less(EXACT.of(2), EXACT.multiply(root.hi(), root.hi())));
    assertTrue(EXACT.less(EXACT.subtract(root.hi(), root.lo()), Rationals.parse("1e-20")));
  }

  @Test
  void aFractionThatGrowsSteadilyStaysExact() {
    BigInteger power = BigInteger.valueOf(3).pow(300 * 100);
    assertThat(
        atTwo("fold(k in 300, y = a -> y / " + BigInteger.valueOf(3).pow(100) + ")"),
        is(new Value.Scalar<>(Rationals.of(BigInteger.TWO, power))));
  }

  /** Four steps from 3 are off by 1.4e-9. */
  @Test
  void conformTellsAConvergedLoopFromAShortOne() {
    assertThat(status(Math::sqrt), is(Tally.Status.PASSED));
    assertThat(status(a -> step(a, step(a, step(a, step(a, a))))), is(Tally.Status.FAILED));
  }

  private static double step(double a, double y) {
    return (y + a / y) / 2;
  }

  private static Tally.Status status(DoubleUnaryOperator root) {
    return Suite.of(List.of())
        .withDefinitions(List.of(define(NEWTON)))
        .inDoubles()
        .withCases(12)
        .run(
            call -> {
              double a = Doubles.nearest(call.arguments().scalar("a"));
              return new Response.Given(new Value.Scalar<>(Doubles.exactly(root.applyAsDouble(a))));
            })
        .definitions()
        .get(0)
        .status();
  }

  private static Value<BigRational> atTwo(String value) {
    return Exactly.value(
        define(value),
        Arguments.of(
            EXACT, Map.of("a", new Value.Scalar<>(EXACT.of(2)), "states", new Value.Whole<>(2))));
  }

  private static Definition define(String value) {
    return TextDefinition.named("root")
        .argument(Sort.SCALAR, "a")
        .argument(Sort.COUNT, "states")
        .requires("2 <= a <= 3")
        .value(value)
        .compile(Catalog.standard());
  }
}
