package exactrl.integer;

import java.math.BigInteger;

/** Barrett's reduction: many remainders by one long modulus, each for two multiplications. */
final class Modulus {
  private final BigInteger value;
  private final int bits;
  private final BigInteger reciprocal;

  /** For a positive value. */
  Modulus(BigInteger value) {
    this.value = value;
    bits = value.bitLength();
    reciprocal = BigInteger.ONE.shiftLeft(2 * bits).divide(value);
  }

  /** The remainder of least magnitude. */
  BigInteger reduce(BigInteger number) {
    BigInteger magnitude = number.abs();
    BigInteger quotient =
        magnitude.bitLength() > 2 * bits
            ? magnitude.divide(value)
            : magnitude.shiftRight(bits - 1).multiply(reciprocal).shiftRight(bits + 1);
    BigInteger remainder = magnitude.subtract(quotient.multiply(value));
    // The quotient is short by at most 2.
    while (remainder.shiftLeft(1).compareTo(value) > 0) {
      remainder = remainder.subtract(value);
    }
    return number.signum() < 0 ? remainder.negate() : remainder;
  }
}
