package exactrl.integer;

import java.math.BigInteger;

/** The integer operations on which exact arithmetic spends its time. */
public final class Integers {

  private Integers() {}

  /** The greatest common divisor of two longs above {@link Long#MIN_VALUE}. */
  public static long gcd(long a, long b) {
    return BinaryGcd.of(Math.abs(a), Math.abs(b));
  }

  /** The same value as {@link BigInteger#gcd}, many times faster. */
  public static BigInteger gcd(BigInteger a, BigInteger b) {
    if (fitsLong(a) && fitsLong(b)) {
      return BigInteger.valueOf(gcd(a.longValue(), b.longValue()));
    }
    if (a.signum() == 0 || b.signum() == 0) {
      return a.add(b).abs();
    }
    if (fitsLong(a) || fitsLong(b)) {
      // One pass over the long operand leaves two short ones.
      return fitsLong(a) ? gcd(a, b.remainder(a)) : gcd(a.remainder(b), b);
    }
    if (BinaryGcd.suits(a) && BinaryGcd.suits(b)) {
      return BinaryGcd.of(a.abs(), b.abs());
    }
    // Denominators from doubles and decimals are largely powers of two.
    int twosOfA = a.getLowestSetBit();
    int twosOfB = b.getLowestSetBit();
    return Lehmer.gcd(a.abs().shiftRight(twosOfA), b.abs().shiftRight(twosOfB))
        .shiftLeft(Math.min(twosOfA, twosOfB));
  }

  /**
   * Rational reconstruction: the q of the fraction p/q in lowest terms with p ≡ q·residue, |p| &lt;
   * 2^numeratorBits and q·2^(numeratorBits + 1) &lt; modulus. If there is none, some positive
   * number.
   */
  public static BigInteger denominatorOf(
      BigInteger residue, BigInteger modulus, int numeratorBits) {
    return Lehmer.denominator(residue.mod(modulus), modulus, numeratorBits);
  }

  /** An upper bound, up to rounding, on log₂ of the Euclidean norm of a vector that is not 0. */
  public static double normBits(IntegerVector vector) {
    int dropped = vector.isSmall() ? 0 : vector.bits() - Limbs.WIDEST;
    double squares = 0;
    for (long entry : (vector.isSmall() ? vector : vector.shiftRight(dropped)).longs()) {
      double magnitude = Math.abs(entry) + (dropped > 0 ? 1.0 : 0.0);
      squares += magnitude * magnitude;
    }
    return dropped + StrictMath.log(squares) / StrictMath.log(4);
  }

  /** The least common multiple of two positive integers. */
  public static BigInteger lcm(BigInteger a, BigInteger b) {
    return a.equals(b) ? a : multiply(a, divide(b, gcd(a, b)));
  }

  /** The binomial coefficient, for 0 ≤ k ≤ n. */
  public static BigInteger binomial(int n, int k) {
    BigInteger result = BigInteger.ONE;
    for (int i = 0; i < Math.min(k, n - k); i++) {
      result = divide(multiply(result, BigInteger.valueOf(n - i)), BigInteger.valueOf(i + 1L));
    }
    return result;
  }

  /** Makes no copy for a factor of 1, which is common among denominators. */
  public static BigInteger multiply(BigInteger a, BigInteger b) {
    return isOne(b) ? a : isOne(a) ? b : a.multiply(b);
  }

  /** Makes no copy for a divisor of 1, which is what most gcds are. */
  public static BigInteger divide(BigInteger a, BigInteger b) {
    return isOne(b) ? a : a.divide(b);
  }

  /** The quotient rounded down, for a positive divisor. */
  public static BigInteger floorDivide(BigInteger dividend, BigInteger divisor) {
    BigInteger[] division = dividend.divideAndRemainder(divisor);
    return division[1].signum() < 0 ? division[0].subtract(BigInteger.ONE) : division[0];
  }

  /** The inverse of an odd number modulo 2^64. A product with it divides a multiple exactly. */
  public static long inverseInLongs(long odd) {
    // An odd square is 1 modulo 8, and each of Newton's steps doubles the bits that are right.
    long inverse = odd;
    for (int bits = 3; bits < Long.SIZE; bits *= 2) {
      inverse *= 2 - odd * inverse;
    }
    return inverse;
  }

  public static boolean isOne(BigInteger value) {
    return value.equals(BigInteger.ONE);
  }

  /** Whether the value fits a long with a bit to spare, so that a sum or a negation fits too. */
  public static boolean fitsLong(BigInteger value) {
    return value.bitLength() < Long.SIZE - 1;
  }

  /** ⌊√value⌋. In Java 17, {@link BigInteger#sqrt} takes every Newton step at full length. */
  public static BigInteger sqrt(BigInteger value) {
    if (value.bitLength() < Long.SIZE) {
      return value.sqrt();
    }
    // The root of the upper half is off by under 2^half, so one step leaves at most 1 too much.
    int half = (value.bitLength() - 1) / 4;
    BigInteger guess = sqrt(value.shiftRight(2 * half)).add(BigInteger.ONE).shiftLeft(half);
    BigInteger root = guess.add(value.divide(guess)).shiftRight(1);
    return root.multiply(root).compareTo(value) > 0 ? root.subtract(BigInteger.ONE) : root;
  }
}
