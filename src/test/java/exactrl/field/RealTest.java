package exactrl.field;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Real.Order;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RealTest {
  private final List<Flip> flips = new ArrayList<>();
  private final ShadowField shadow = new ShadowField(flips::add);

  static Stream<Field<?>> fields() {
    return Stream.of(EXACT, DOUBLE, new ShadowField(flip -> {}));
  }

  @ParameterizedTest
  @MethodSource("fields")
  <T> void sumsAndMultiples(Field<T> field) {
    Real<T> sum = ln(field, "2").plus(ln(field, "1/3")).times(2);
    assertEquals(Math.log(4.0 / 9), sum.approximate(), 1e-15);
    assertFalse(sum.isInfinite());
    assertEquals(Order.LESS, sum.compare(ln(field, "1/2")));
    assertEquals(Order.EQUAL, sum.compare(sum));
  }

  @ParameterizedTest
  @MethodSource("fields")
  <T> void infinityAbsorbsAndIsAboveEverything(Field<T> field) {
    Real<T> infinity = field.logarithms().infinity();
    Real<T> two = ln(field, "2");
    assertTrue(two.plus(infinity).times(3).plus(two).isInfinite());
    assertEquals(Double.POSITIVE_INFINITY, infinity.approximate());
    assertEquals(Order.GREATER, infinity.compare(two));
    assertEquals(Order.LESS, two.compare(infinity));
    assertEquals(Order.EQUAL, infinity.compare(infinity));
  }

  @Test
  void whatHasNoRationalBoundsIsRefused() {
    assertThrows(ArithmeticException.class, () -> ln(EXACT, "0"));
    assertThrows(ArithmeticException.class, () -> EXACT.logarithms().infinity().enclose(1));
    assertEquals(Optional.empty(), ln(DOUBLE, "2").enclose(1));
  }

  @Test
  void numbersAreToldApartUpToTheLastPrecision() {
    assertEquals(Order.GREATER, ln(EXACT, "1." + "0".repeat(600) + "1").compare(ln(EXACT, "1")));
  }

  @Test
  void theTableEndsWhereStrictMathTakesOver() {
    for (double x : new double[] {0, 1, 1.5, 2048, 2049}) {
      assertEquals(StrictMath.log(x), DOUBLE.logarithms().ln(x).approximate());
    }
  }

  @Test
  void aShadowReportsEachOrderThatDoublesMiss() {
    Real<Shadow> two = ln(shadow, "2");
    Real<Shadow> more = ln(shadow, "2.000000000000000000001");
    assertEquals(Order.LESS, two.compare(ln(shadow, "3")));
    assertEquals(Order.UNDECIDED, two.compare(ln(shadow, "2." + "0".repeat(700) + "1")));
    assertEquals(List.of(), flips);
    assertEquals(Order.LESS, two.compare(more));
    assertEquals(Order.GREATER, more.compare(two));
    assertEquals(List.of(flips.get(0), flips.get(0)), flips);
    assertEquals("<", flips.get(0).relation());
    assertEquals(Math.log(2), Doubles.nearest(flips.get(0).left().real().bounds().lo()), 1e-15);
    assertEquals(1, flips.get(0).difference().bounds().lo().signum());
  }

  @Test
  void aShadowReportsATieThatDoublesBreak() {
    // In doubles ln 2 + ln 5 is one ulp short of ln 10.
    assertEquals(Order.EQUAL, ln(shadow, "2").plus(ln(shadow, "5")).compare(ln(shadow, "10")));
    assertEquals(List.of("=="), flips.stream().map(Flip::relation).toList());
    assertEquals(EXACT.zero(), flips.get(0).margin());
  }

  @Test
  void aShadowIsEnclosedByItsExactPart() {
    Real.Bounds<Shadow> bounds = ln(shadow, "2").enclose(40).orElseThrow();
    assertEquals(
        ln(EXACT, "2").enclose(40).orElseThrow(),
        new Real.Bounds<>(bounds.lo().exact(), bounds.hi().exact()));
  }

  @Test
  void aMeanThatRoundsToTheBoundIsInfiniteInDoublesAlone() {
    Law<Shadow> zero = new Law<>(shadow.vectorOf("0"), shadow.vectorOf("1"));
    Law<Shadow> coin = new Law<>(shadow.vectorOf("0", "1"), shadow.vectorOf("1/2", "1/2"));
    Shadow mean = shadow.of(Rationals.parse("0." + "9".repeat(20)));
    Real<Shadow> maximum =
        shadow.logarithms().largestMeanLog(coin, zero, mean, shadow.one(), shadow.one());
    assertEquals(Double.POSITIVE_INFINITY, maximum.approximate());
    assertFalse(maximum.isInfinite());
  }

  @Test
  void multiplesOfOneTinyLogarithmAreNotEqual() {
    Real<BigRational> tiny = ln(EXACT, "1.00000000000000000001");
    assertEquals(Order.GREATER, tiny.times(2).compare(tiny));
  }

  @Test
  void aLargeMultipleIsEnclosedAsTightlyAsAsked() {
    Real.Bounds<BigRational> bounds = ln(EXACT, "2").times(1L << 60).enclose(0).orElseThrow();
    assertTrue(EXACT.lessOrEqual(EXACT.subtract(bounds.hi(), bounds.lo()), EXACT.one()));
  }

  private static <T> Real<T> ln(Field<T> field, String number) {
    return field.logarithms().ln(field.of(Rationals.parse(number)));
  }
}
