package exactrl.field;

import java.math.BigInteger;

/**
 * Lehmer's gcd (Knuth, The Art of Computer Programming, 4.5.2, Algorithm L): Euclid's algorithm on
 * the leading 62 bits stands in for about 17 long divisions at a time.
 */
final class Lehmer {
  // With limbs and cofactors below 2^31, a·x + b·y and a carry fit a long.
  private static final int LIMB = 31;
  private static final long MASK = (1L << LIMB) - 1;

  private Lehmer() {}

  /** The gcd of two positive integers. */
  static BigInteger gcd(BigInteger first, BigInteger second) {
    BigInteger larger = first.max(second);
    BigInteger smaller = first.min(second);
    while (smaller.signum() != 0 && !Integers.fitsLong(larger)) {
      if (larger.bitLength() - smaller.bitLength() < LIMB) {
        int length = larger.bitLength() / LIMB + 1;
        long[] x = Limbs.split(larger, LIMB, length);
        long[] y = Limbs.split(smaller, LIMB, length);
        while (length > 2 && (x[length - 1] == 0 || advance(x, y, length))) {
          length -= x[length - 1] == 0 ? 1 : 0;
        }
        larger = Limbs.join(x, LIMB, length);
        smaller = Limbs.join(y, LIMB, length);
      }
      if (smaller.signum() != 0) {
        BigInteger remainder = larger.remainder(smaller);
        larger = smaller;
        smaller = remainder;
      }
    }
    return smaller.signum() == 0
        ? larger
        : BigInteger.valueOf(Integers.gcd(larger.longValue(), smaller.longValue()));
  }

  /** Takes the steps that the leading bits of x ≥ y decide; false if they decide none. */
  private static boolean advance(long[] x, long[] y, int length) {
    int spare = Long.numberOfLeadingZeros(x[length - 1]) - (Long.SIZE - LIMB);
    long u = leadingBits(x, length, spare);
    long v = leadingBits(y, length, spare);
    long a = 1;
    long b = 0;
    long c = 0;
    long d = 1;
    while (v > MASK) {
      long quotient = u / v;
      long nextV = u - quotient * v;
      long nextC = a - quotient * c;
      long nextD = b - quotient * d;
      // Collins's condition: the true quotient is the same, whatever the lower bits are.
      if (nextV < Math.abs(nextD) || v - nextV < Math.abs(nextD - d)) {
        break;
      }
      u = v;
      v = nextV;
      a = c;
      b = d;
      c = nextC;
      d = nextD;
    }
    if (b == 0) {
      return false;
    }
    long carryX = 0;
    long carryY = 0;
    for (int i = 0; i < length; i++) {
      carryX += a * x[i] + b * y[i];
      carryY += c * x[i] + d * y[i];
      x[i] = carryX & MASK;
      y[i] = carryY & MASK;
      carryX >>= LIMB;
      carryY >>= LIMB;
    }
    return true;
  }

  private static long leadingBits(long[] limbs, int length, int spare) {
    return (((limbs[length - 1] << LIMB) | limbs[length - 2]) << spare)
        | (limbs[length - 3] >> (LIMB - spare));
  }
}
