package exactrl.field;

import cc.redberry.rings.Rational;
import cc.redberry.rings.Rings;
import cc.redberry.rings.bigint.BigInteger;
import ch.obermuhlner.math.big.BigRational;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.apache.commons.numbers.fraction.BigFraction;

/** Other libraries' fractions as fields with no bulk operations: oracles, and benchmark peers. */
public final class PeerFields {
  public static final Field<BigFraction> COMMONS =
      new Adapter<>(
          value -> BigFraction.of(value.getNumeratorBigInteger(), value.getDenominatorBigInteger()),
          BigFraction::add,
          BigFraction::subtract,
          BigFraction::multiply,
          BigFraction::divide);

  public static final Field<Rational<BigInteger>> RINGS =
      new Adapter<>(
          value ->
              Rings.Q.mk(
                  new BigInteger(value.getNumeratorBigInteger()),
                  new BigInteger(value.getDenominatorBigInteger())),
          (a, b) -> a.add(b),
          (a, b) -> a.subtract(b),
          (a, b) -> a.multiply(b),
          (a, b) -> a.divide(b));

  private PeerFields() {}

  /** The same number, in lowest terms by Commons' own reduction. */
  public static BigRational exact(BigFraction value) {
    return BigRational.valueOf(value.getNumerator(), value.getDenominator());
  }

  private static final class Adapter<T extends Comparable<T>> implements Field<T> {
    private final Function<BigRational, T> from;
    private final BinaryOperator<T> plus;
    private final BinaryOperator<T> minus;
    private final BinaryOperator<T> times;
    private final BinaryOperator<T> over;
    private final T zero;
    private final T one;

    Adapter(
        Function<BigRational, T> from,
        BinaryOperator<T> plus,
        BinaryOperator<T> minus,
        BinaryOperator<T> times,
        BinaryOperator<T> over) {
      this.from = from;
      this.plus = plus;
      this.minus = minus;
      this.times = times;
      this.over = over;
      zero = from.apply(BigRational.ZERO);
      one = from.apply(BigRational.ONE);
    }

    @Override
    public T zero() {
      return zero;
    }

    @Override
    public T one() {
      return one;
    }

    @Override
    public T of(BigRational value) {
      return from.apply(value);
    }

    @Override
    public T add(T a, T b) {
      return plus.apply(a, b);
    }

    @Override
    public T subtract(T a, T b) {
      return minus.apply(a, b);
    }

    @Override
    public T multiply(T a, T b) {
      return times.apply(a, b);
    }

    @Override
    public T divide(T a, T b) {
      return over.apply(a, b);
    }

    @Override
    public boolean less(T a, T b) {
      return a.compareTo(b) < 0;
    }

    @Override
    public boolean lessOrEqual(T a, T b) {
      return a.compareTo(b) <= 0;
    }

    @Override
    public boolean equal(T a, T b) {
      return a.compareTo(b) == 0;
    }

    @Override
    public T min(T a, T b) {
      return less(b, a) ? b : a;
    }

    @Override
    public T max(T a, T b) {
      return less(a, b) ? b : a;
    }
  }
}
