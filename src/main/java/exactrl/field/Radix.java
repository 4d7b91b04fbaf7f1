package exactrl.field;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/**
 * Integers as signed digits, lowest first, in a base below 2^31. Long numbers are halved, so that
 * they convert at the speed of multiplication. An instance serves one thread.
 */
public final class Radix {
  private static final int LONGEST_HORNER = 64;
  private static final long MASK = (1L << Limbs.WIDEST) - 1;

  private final int base;
  private final Map<Integer, BigInteger> powers = new HashMap<>();

  public Radix(int base) {
    this.base = base;
  }

  public BigInteger power(int exponent) {
    return powers.computeIfAbsent(exponent, BigInteger.valueOf(base)::pow);
  }

  /** The digits of a value whose magnitude is below base^count, each with the value's sign. */
  public long[] split(BigInteger value, int count) {
    long[] digits = new long[count];
    split(value, digits, 0, count);
    return digits;
  }

  /**
   * The sum of digits[i]·base^i for i below {@code count}; no digit's magnitude exceeds the base.
   */
  public BigInteger join(int[] digits, int count) {
    return join(digits, 0, count);
  }

  private void split(BigInteger value, long[] digits, int from, int count) {
    if (Integers.fitsLong(value)) {
      int next = from;
      for (long rest = value.longValue(); rest != 0; rest /= base) {
        digits[next++] = rest % base;
      }
      return;
    }
    int half = count / 2;
    BigInteger[] division = value.divideAndRemainder(power(half));
    split(division[1], digits, from, half);
    split(division[0], digits, from + half, count - half);
  }

  private BigInteger join(int[] digits, int from, int count) {
    if (count > LONGEST_HORNER) {
      int half = count / 2;
      return join(digits, from + half, count - half)
          .multiply(power(half))
          .add(join(digits, from, half));
    }
    // Horner's rule; the highest limb in use carries the sign.
    long[] limbs = new long[count];
    for (int used = 0; used < count; used++) {
      long carry = digits[from + count - 1 - used];
      for (int i = 0; i < used; i++) {
        carry += limbs[i] * base;
        limbs[i] = carry & MASK;
        carry >>= Limbs.WIDEST;
      }
      limbs[used] = carry;
    }
    return Limbs.join(limbs, Limbs.WIDEST, count);
  }
}
