package exactrl.integer;

import java.math.BigInteger;
import java.util.function.ObjIntConsumer;

/**
 * Lehmer's gcd (Knuth, The Art of Computer Programming, 4.5.2, Algorithm L): Euclid's algorithm on
 * the leading 62 bits stands in for about 17 long divisions at a time.
 */
final class Lehmer {
  // With limbs and cofactors below 2^31, a·x + b·y and a carry fit a long.
  private static final int LIMB = 31;
  private static final long MASK = (1L << LIMB) - 1;

  /** Several of Euclid's steps as one: (x, y) becomes (a·x + b·y, c·x + d·y). */
  private record Steps(long a, long b, long c, long d) {
    void applyTo(long[] x, long[] y, int length) {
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
    }

    /** Cofactors alternate in sign, so their magnitudes add. */
    Steps onMagnitudes() {
      return new Steps(Math.abs(a), Math.abs(b), Math.abs(c), Math.abs(d));
    }
  }

  private Lehmer() {}

  /** The gcd of two positive integers. */
  static BigInteger gcd(BigInteger first, BigInteger second) {
    BigInteger larger = first.max(second);
    BigInteger smaller = first.min(second);
    while (smaller.signum() != 0 && larger.bitLength() > BinaryGcd.MOST_BITS) {
      if (larger.bitLength() - smaller.bitLength() < LIMB) {
        int length = larger.bitLength() / LIMB + 1;
        long[] x = Limbs.split(larger, LIMB, length);
        long[] y = Limbs.split(smaller, LIMB, length);
        length = shorten(x, y, BinaryGcd.MOST_BITS - Byte.SIZE, (steps, left) -> {});
        larger = Limbs.join(x, LIMB, length);
        smaller = Limbs.join(y, LIMB, length);
      }
      if (smaller.signum() != 0 && larger.bitLength() > BinaryGcd.MOST_BITS) {
        BigInteger remainder = larger.remainder(smaller);
        larger = smaller;
        smaller = remainder;
      }
    }
    return Integers.gcd(larger, smaller);
  }

  /** As {@link Integers#denominatorOf}. */
  static BigInteger denominator(BigInteger residue, BigInteger modulus, int numeratorBits) {
    BigInteger larger = modulus;
    BigInteger smaller = residue;
    BigInteger earlier = BigInteger.ZERO;
    BigInteger cofactor = BigInteger.ONE;
    while (smaller.bitLength() > numeratorBits) {
      int length = larger.bitLength() / LIMB + 1;
      if (larger.bitLength() - smaller.bitLength() < LIMB) {
        int room = modulus.bitLength() / LIMB + 2;
        long[] x = Limbs.split(larger, LIMB, length);
        long[] y = Limbs.split(smaller, LIMB, length);
        long[] s = Limbs.split(earlier, LIMB, room);
        long[] t = Limbs.split(cofactor, LIMB, room);
        // A cofactor times the remainder before it is at most the modulus.
        length =
            shorten(
                x,
                y,
                numeratorBits,
                (steps, left) ->
                    steps.onMagnitudes().applyTo(s, t, Math.min(room, room - left + 3)));
        larger = Limbs.join(x, LIMB, length);
        smaller = Limbs.join(y, LIMB, length);
        earlier = Limbs.join(s, LIMB, room);
        cofactor = Limbs.join(t, LIMB, room);
      }
      if (smaller.bitLength() > numeratorBits) {
        BigInteger[] division = larger.divideAndRemainder(smaller);
        BigInteger next = earlier.add(division[0].multiply(cofactor));
        larger = smaller;
        smaller = division[1];
        earlier = cofactor;
        cofactor = next;
      }
    }
    return cofactor;
  }

  /**
   * Takes steps on x ≥ y while their leading bits decide some and y has more than the fewest bits.
   *
   * @param taken told of each run of steps, and of x's limbs before it
   * @return the limbs that are left
   */
  private static int shorten(long[] x, long[] y, int fewestBits, ObjIntConsumer<Steps> taken) {
    int length = x.length;
    while (length > 2) {
      if (x[length - 1] == 0) {
        length--;
        continue;
      }
      Steps steps = leadingSteps(x, y, length, fewestBits);
      if (steps.b() == 0) {
        break;
      }
      steps.applyTo(x, y, length);
      taken.accept(steps, length);
    }
    return length;
  }

  private static Steps leadingSteps(long[] x, long[] y, int length, int fewestBits) {
    int spare = Long.numberOfLeadingZeros(x[length - 1]) - (Long.SIZE - LIMB);
    long u = leadingBits(x, length, spare);
    long v = leadingBits(y, length, spare);
    // The lower bits move v by less than its cofactor, which is below 2^31.
    int dropped = (length - 2) * LIMB - spare;
    long floor = MASK + (1L << Math.max(0, Math.min(fewestBits - dropped, 2 * LIMB)));
    long a = 1;
    long b = 0;
    long c = 0;
    long d = 1;
    while (v > floor) {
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
    return new Steps(a, b, c, d);
  }

  private static long leadingBits(long[] limbs, int length, int spare) {
    return (((limbs[length - 1] << LIMB) | limbs[length - 2]) << spare)
        | (limbs[length - 3] >> (LIMB - spare));
  }
}
