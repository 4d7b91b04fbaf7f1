package exactrl.field;

import ch.obermuhlner.math.big.BigRational;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Reduces many fractions over one denominator for the price of one long gcd. Whatever a numerator
 * shares with the denominator, the product of all the numerators shares too, and that is most often
 * little.
 */
final class LowestTerms {
  private static final int FEWEST_ENTRIES = 4;
  private static final int FEWEST_BITS = 128;

  private LowestTerms() {}

  /** Each numerator over a positive denominator. */
  static List<BigRational> of(IntegerVector numerators, BigInteger denominator) {
    IntStream indices = IntStream.range(0, numerators.size());
    if (numerators.size() < FEWEST_ENTRIES || denominator.bitLength() < FEWEST_BITS) {
      return indices.mapToObj(i -> Rationals.of(numerators.get(i), denominator)).toList();
    }
    BigInteger shared = sharedPart(numerators, denominator);
    return indices.mapToObj(i -> fraction(numerators.get(i), denominator, shared)).toList();
  }

  private static BigInteger sharedPart(IntegerVector numerators, BigInteger denominator) {
    Modulus modulus = new Modulus(denominator);
    BigInteger product = BigInteger.ONE;
    for (int i = 0; i < numerators.size(); i++) {
      if (numerators.signum(i) != 0) {
        product = modulus.reduce(product.multiply(numerators.get(i)));
      }
    }
    return Integers.gcd(product, denominator);
  }

  private static BigRational fraction(
      BigInteger numerator, BigInteger denominator, BigInteger shared) {
    if (numerator.signum() == 0) {
      return BigRational.ZERO;
    }
    BigInteger gcd = Integers.gcd(numerator, shared);
    return BigRational.valueOf(Integers.divide(numerator, gcd), Integers.divide(denominator, gcd));
  }
}
