package exactrl.field;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import exactrl.integer.IntegerVector;
import exactrl.integer.Integers;
import java.math.BigInteger;
import java.util.List;

/**
 * {@link AffineForm#maxima} on the integers of an exact vector, without a gcd of two long numbers.
 */
final class RationalMaxima {
  /** The number numerator / (divisor · the vector's denominator). */
  private record Scaled(BigInteger numerator, BigInteger divisor) {
    Scaled plus(BigRational factor, BigInteger integer) {
      return plus(
          factor.getNumeratorBigInteger().multiply(integer), factor.getDenominatorBigInteger());
    }

    Scaled plus(BigInteger otherNumerator, BigInteger otherDivisor) {
      BigInteger common = Integers.lcm(divisor, otherDivisor);
      return new Scaled(
          over(common).add(new Scaled(otherNumerator, otherDivisor).over(common)), common);
    }

    BigInteger over(BigInteger multiple) {
      return Integers.multiply(numerator, Integers.divide(multiple, divisor));
    }

    Scaled max(Scaled other) {
      return numerator.multiply(other.divisor).compareTo(other.numerator.multiply(divisor)) < 0
          ? other
          : this;
    }
  }

  private RationalMaxima() {}

  static Vector<BigRational> of(List<List<AffineForm<BigRational>>> groups, RationalVector x) {
    Limits.require(
        "",
        "the number of bits in an exact iterate",
        x.denominator().bitLength(),
        Limits.NUMBER_BITS);
    BigInteger sum = x.numerators().sum();
    List<Scaled> largest =
        groups.stream()
            .map(
                group ->
                    group.stream().map(form -> at(form, x, sum)).reduce(Scaled::max).orElseThrow())
            .toList();
    BigInteger common = largest.stream().map(Scaled::divisor).reduce(BigInteger.ONE, Integers::lcm);
    return RationalVector.of(
            IntegerVector.of(largest.size(), i -> largest.get(i).over(common)), x.denominator())
        .scale(BigRational.valueOf(BigInteger.ONE, common));
  }

  private static Scaled at(AffineForm<BigRational> form, RationalVector x, BigInteger sum) {
    RationalVector weights = RationalVector.from(form.weights);
    BigInteger dot = weights.numerators().timesEach(x.numerators().select(form.indices)).sum();
    return new Scaled(dot, weights.denominator())
        .plus(form.uniform, sum)
        .plus(form.constant, x.denominator());
  }
}
