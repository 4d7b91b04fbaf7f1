package exactrl.field;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import java.math.BigInteger;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BinaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/**
 * One suite for every field and enclosure. The laws of an ordered field are tried on small dyadic
 * numbers, on which doubles are exact.
 */
class FieldLawsTest {
  @Provide
  Arbitrary<Field<?>> fields() {
    return Arbitraries.<Field<?>>of(
        Fields.EXACT,
        Fields.UNREDUCED,
        Fields.DOUBLE,
        new ShadowField(
            flip -> {
              throw new AssertionError("no rounding, yet " + flip);
            }));
  }

  @Provide
  Arbitrary<List<Integer>> eighths() {
    return Arbitraries.oneOf(
            Arbitraries.integers().between(-2, 2), Arbitraries.integers().between(-4000, 4000))
        .list()
        .ofSize(3);
  }

  @Property(seed = "1", tries = 1000)
  void arithmetic(@ForAll("fields") Field<?> field, @ForAll("eighths") List<Integer> operands) {
    arithmeticIn(field, operands);
  }

  @Property(seed = "2", tries = 1000)
  void order(@ForAll("fields") Field<?> field, @ForAll("eighths") List<Integer> operands) {
    orderIn(field, operands);
  }

  @Property(seed = "3", tries = 400)
  void everyResultHoldsTheExactValue(@ForAll long seed) {
    Arithmetic.all().forEach(arithmetic -> holdsIn(arithmetic, new SplittableRandom(seed)));
  }

  private static <T> void holdsIn(Arithmetic<T> arithmetic, SplittableRandom random) {
    int range = arithmetic.range();
    int[] exponents = {0, range, 26 - range, -range / 2, random.nextInt(-range, range)};
    int first = exponents[random.nextInt(5)];
    BigRational x = draw(random, first);
    T a = arithmetic.of().apply(x);
    T b =
        arithmetic
            .of()
            .apply(draw(random, random.nextBoolean() ? first : exponents[random.nextInt(5)]));
    assertThat(a + " holds " + x, arithmetic.promise().holds(a, x, x));
    List<BigRational> divisors = arithmetic.members().apply(b);
    boolean divides = divisors.stream().allMatch(v -> v.signum() * divisors.get(0).signum() > 0);
    for (BigRational u : arithmetic.members().apply(a)) {
      for (BigRational v : divisors) {
        // BigRational's own arithmetic shares no code with ours.
        List<BinaryOperator<BigRational>> exactly =
            List.of(
                BigRational::add,
                BigRational::subtract,
                BigRational::multiply,
                BigRational::divide);
        for (int k = 0; k < (divides ? 4 : 3); k++) {
          T result = arithmetic.operations().get(k).apply(a, b);
          BigRational exact = exactly.get(k).apply(u, v);
          BigRational size = k < 2 ? u.abs().add(v.abs()) : exact;
          assertTrue(
              arithmetic.promise().holds(result, exact, size),
              a + " " + "+-*/".charAt(k) + " " + b + " = " + result);
        }
      }
    }
  }

  /** Within a factor of 8 of 2^exponent, or 0; short or long, dyadic or not. */
  private static BigRational draw(SplittableRandom random, int exponent) {
    long unit = 1L << random.nextInt(58);
    long numerator = random.nextLong(unit, 8 * unit) * (random.nextBoolean() ? 1 : -1);
    BigRational power = BigRational.valueOf(BigInteger.ONE.shiftLeft(Math.abs(exponent)));
    return Rationals.of(random.nextInt(20) == 0 ? 0 : numerator, unit * random.nextInt(1, 8))
        .multiply(exponent < 0 ? power.reciprocal() : power);
  }

  private static <T> void arithmeticIn(Field<T> f, List<Integer> operands) {
    T a = eighth(f, operands.get(0));
    T b = eighth(f, operands.get(1));
    T c = eighth(f, operands.get(2));
    same(f, f.add(a, b), eighth(f, operands.get(0) + operands.get(1)));
    same(f, f.subtract(a, b), eighth(f, operands.get(0) - operands.get(1)));
    same(f, f.multiply(f.multiply(a, b), f.of(8)), eighth(f, operands.get(0) * operands.get(1)));
    same(f, f.add(f.add(a, b), c), f.add(a, f.add(c, b)));
    same(f, f.multiply(f.multiply(a, b), c), f.multiply(a, f.multiply(c, b)));
    same(f, f.multiply(a, f.add(b, c)), f.add(f.multiply(a, b), f.multiply(a, c)));
    same(f, f.add(a, f.zero()), a);
    same(f, f.multiply(a, f.one()), a);
    same(f, f.add(a, f.negate(a)), f.zero());
    if (operands.get(1) != 0) {
      same(f, f.divide(f.multiply(a, b), b), a);
    }
  }

  private static <T> void orderIn(Field<T> f, List<Integer> operands) {
    int x = operands.get(0);
    int y = operands.get(1);
    T a = eighth(f, x);
    T b = eighth(f, y);
    T c = eighth(f, operands.get(2));
    assertThat(f.less(a, b), is(x < y));
    assertThat(f.lessOrEqual(a, b), is(x <= y));
    assertThat(f.equal(a, b), is(x == y));
    assertThat(f.less(f.add(a, c), f.add(b, c)), is(x < y));
    assertThat(f.less(f.multiply(a, c), f.multiply(b, c)), is((x - y) * operands.get(2) < 0));
    same(f, f.min(a, b), eighth(f, Math.min(x, y)));
    same(f, f.max(a, b), eighth(f, Math.max(x, y)));
    same(f, f.abs(a), eighth(f, Math.abs(x)));
  }

  private static <T> T eighth(Field<T> field, int eighths) {
    return field.of(Rationals.of(eighths, 8));
  }

  private static <T> void same(Field<T> field, T actual, T expected) {
    assertThat(actual + " equals " + expected, field.equal(actual, expected));
  }
}
