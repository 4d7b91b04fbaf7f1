package exactrl.bound.box;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertTrue;

import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.tape.Operation;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class LastBitsTest {
  private static final List<Operation> ARITHMETIC =
      List.of(Operation.ADD, Operation.SUBTRACT, Operation.MULTIPLY, Operation.DIVIDE);

  @Test
  void everyRoundingOfAFewNeighboursIsEnclosedAndOnItsGrid() {
    SplittableRandom random = new SplittableRandom(0);
    for (int trial = 0; trial < 4_000; trial++) {
      Operation operation = ARITHMETIC.get(trial % 4);
      LastBits.Operand a = operand(random);
      LastBits.Operand b = operand(random);
      Interval result = Images.of(operation, a.range(), b.range(), false);
      Interval error = LastBits.error(operation, a, b, result);
      double grid = LastBits.grid(operation, a, b);
      for (double x = a.range().lo();
          x <= a.range().hi() && result.isFinite();
          x = Math.nextUp(x)) {
        for (double y = b.range().lo(); y <= b.range().hi(); y = Math.nextUp(y)) {
          double computed = operation.in(DOUBLE, x, y);
          Interval actual =
              Interval.of(
                  EXACT.subtract(
                      Doubles.exactly(computed),
                      operation.in(EXACT, Doubles.exactly(x), Doubles.exactly(y))));
          String call = x + " " + operation + " " + y;
          assertTrue(error.contains(actual.lo()) && error.contains(actual.hi()), call);
          assertTrue(grid == 0 || computed % grid == 0, call);
        }
      }
    }
  }

  @Test
  void whatCannotRoundIsExact() {
    LastBits.Operand binade = of(new Interval(1, 2));
    assertThat(
        LastBits.error(Operation.SUBTRACT, binade, binade, new Interval(-1, 1)), is(Interval.ZERO));
    assertThat(
        LastBits.error(
            Operation.DIVIDE, of(new Interval(1, 64)), of(Interval.of(4)), new Interval(0.25, 16)),
        is(Interval.ZERO));
    assertThat(
        LastBits.error(
            Operation.MULTIPLY, of(Interval.of(4)), of(new Interval(1, 64)), new Interval(4, 256)),
        is(Interval.ZERO));
  }

  @Test
  void anOverflowMayBeOffByAnyAmount() {
    LastBits.Operand large = of(new Interval(1, 1e200));
    Interval square = new Interval(1, Double.POSITIVE_INFINITY);
    assertThat(LastBits.error(Operation.MULTIPLY, large, large, square), is(Interval.WHOLE));
  }

  @Test
  void expAndLnMayBeAWholeUlpOff() {
    LastBits.Operand any = of(new Interval(3, 4));
    assertThat(
        LastBits.error(Operation.LN, any, any, new Interval(1, 1.5)).hi(), is(Math.ulp(1.0)));
    assertThat(
        LastBits.error(Operation.EXP, any, any, new Interval(20, 55)).lo(), is(-Math.ulp(55.0)));
  }

  /** One double or a few, often short or across a power of two, and at times subnormal. */
  private static LastBits.Operand operand(SplittableRandom random) {
    double digits = random.nextBoolean() ? 1 + random.nextInt(8) : random.nextDouble();
    int exponent =
        random.nextInt(8) == 0
            ? -1074 + random.nextInt(56)
            : random.nextInt(6) == 0 ? -53 : random.nextInt(4);
    double value = Math.scalb(random.nextBoolean() ? digits : -digits, exponent);
    return of(
        random.nextInt(3) == 0 ? Interval.of(value) : Interval.around(value, 2 * Math.ulp(value)));
  }

  private static LastBits.Operand of(Interval doubles) {
    return new LastBits.Operand(doubles, LastBits.grid(doubles));
  }
}
