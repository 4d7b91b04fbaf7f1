package exactrl.field;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;

import exactrl.shadow.ShadowField;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** One suite for every field. The operands are small dyadic numbers, on which doubles are exact. */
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
