package exactrl.field;

import ch.obermuhlner.math.big.BigRational;
import exactrl.integer.Integers;
import java.math.BigInteger;
import java.util.Optional;

/**
 * Roots, exponentials and logarithms of rationals, where they are rational too. By Lindemann's
 * theorem, the only such exponential is exp 0 and the only such logarithm ln 1.
 */
final class RationalValues {
  static final String NO_ROOT = "the square root of a negative number";
  static final String NO_LOGARITHM = "the logarithm of a number that is not positive";

  private RationalValues() {}

  static Optional<BigRational> sqrt(BigRational a) {
    if (a.signum() < 0) {
      throw new ArithmeticException(NO_ROOT);
    }
    // p/q is pq/q², whether or not it is in lowest terms.
    BigInteger square = a.getNumeratorBigInteger().multiply(a.getDenominatorBigInteger());
    BigInteger root = Integers.sqrt(square);
    return root.multiply(root).equals(square)
        ? Optional.of(Rationals.of(root, a.getDenominatorBigInteger()))
        : Optional.empty();
  }

  static Optional<BigRational> exp(BigRational a) {
    return a.signum() == 0 ? Optional.of(BigRational.ONE) : Optional.empty();
  }

  static Optional<BigRational> ln(BigRational a) {
    if (a.signum() <= 0) {
      throw new ArithmeticException(NO_LOGARITHM);
    }
    return Rationals.compare(a, BigRational.ONE) == 0
        ? Optional.of(BigRational.ZERO)
        : Optional.empty();
  }
}
