package exactrl.field;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.DoubleDouble;
import exactrl.enclosure.DyadicInterval;
import exactrl.enclosure.Enclosure;
import exactrl.enclosure.Interval;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/**
 * A field or an enclosure, with what it promises about a result.
 *
 * @param range the promise holds from 2^−range to 2^range
 * @param operations +, −, × and ÷
 * @param members some of the numbers that an operand stands for
 */
record Arithmetic<T>(
    int range,
    Function<BigRational, T> of,
    List<BinaryOperator<T>> operations,
    Function<T, List<BigRational>> members,
    Promise<T> promise) {

  /** The size is that of the result, or for a sum that of its operands together. */
  interface Promise<T> {
    boolean holds(T result, BigRational exact, BigRational size);
  }

  static List<Arithmetic<?>> all() {
    return List.of(
        exact(EXACT, x -> x),
        exact(Fields.UNREDUCED, x -> x),
        exact(new ShadowField(flip -> {}), Shadow::exact),
        field(
            Fields.DOUBLE,
            500,
            Doubles::exactly,
            (x, exact, size) -> near(Doubles.exactly(x), exact, exact, 0x1p-53)),
        new Arithmetic<DoubleDouble>(
            400,
            DoubleDouble::of,
            List.of(
                DoubleDouble::plus,
                DoubleDouble::minus,
                DoubleDouble::times,
                DoubleDouble::dividedBy),
            x -> List.of(value(x)),
            (x, exact, size) -> near(value(x), exact, size, DoubleDouble.ROUNDING)),
        enclosure(
            Interval::of,
            x ->
                DoubleStream.of(x.lo(), x.hi())
                    .filter(Double::isFinite)
                    .mapToObj(Doubles::exactly)
                    .toList(),
            (x, exact, size) -> atMost(x.lo(), exact) && atMost(-x.hi(), exact.negate())),
        dyadic(3),
        dyadic(70));
  }

  private static <T> Arithmetic<T> exact(Field<T> field, Function<T, BigRational> value) {
    return field(field, 1100, value, (x, exact, size) -> EXACT.equal(value.apply(x), exact));
  }

  private static <T> Arithmetic<T> field(
      Field<T> f, int range, Function<T, BigRational> value, Promise<T> promise) {
    return new Arithmetic<>(
        range,
        f::of,
        List.of(f::add, f::subtract, f::multiply, f::divide),
        value.andThen(List::of),
        promise);
  }

  private static Arithmetic<DyadicInterval> dyadic(int precision) {
    return enclosure(
        x -> DyadicInterval.of(x, precision),
        x -> List.of(x.lower(), x.upper()),
        (x, exact, size) ->
            EXACT.lessOrEqual(x.lower(), exact) && EXACT.lessOrEqual(exact, x.upper()));
  }

  /** Every other operand is widened to reach across 0, or to a third of itself. */
  private static <E extends Enclosure<E>> Arithmetic<E> enclosure(
      Function<BigRational, E> of, Function<E, List<BigRational>> ends, Promise<E> promise) {
    Function<BigRational, E> widened =
        x -> {
          BigRational other =
              x.divide(List.of(1, 1, 3, -3).get(x.getNumeratorBigInteger().bitCount() % 4));
          return of.apply(EXACT.min(x, other)).upTo(of.apply(EXACT.max(x, other)));
        };
    return new Arithmetic<>(
        1100, widened, List.of(E::plus, E::minus, E::times, E::dividedBy), ends, promise);
  }

  private static BigRational value(DoubleDouble x) {
    return EXACT.add(Doubles.exactly(x.hi()), Doubles.exactly(x.lo()));
  }

  private static boolean near(BigRational x, BigRational exact, BigRational size, double error) {
    return EXACT.lessOrEqual(
        EXACT.subtract(x, exact).abs(), EXACT.multiply(size.abs(), Doubles.exactly(error)));
  }

  private static boolean atMost(double end, BigRational exact) {
    return end == Double.NEGATIVE_INFINITY || EXACT.lessOrEqual(Doubles.exactly(end), exact);
  }
}
