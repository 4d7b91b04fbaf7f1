package exactrl.integer;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Integers as signed digits, lowest first, in a base below 2^31. Long numbers are halved, so that
 * they convert at the speed of multiplication.
 */
public final class Radix {
  private static final int BLOCK = 64;

  private final int base;
  private final int width;

  /** The limbs of the first powers of the base. */
  private final long[][] placeValues = new long[BLOCK][];

  /** The powers whose exponents are powers of two. */
  private final Map<Integer, BigInteger> squares = new ConcurrentHashMap<>();

  public Radix(int base) {
    this.base = base;
    width =
        Math.min(
            Limbs.WIDEST, IntegerVector.SMALL_BITS - IntegerVector.bitLength((long) base * BLOCK));
    Arrays.setAll(placeValues, place -> Limbs.split(power(place), width, limbsOf(place + 1)));
  }

  public BigInteger power(int exponent) {
    return BigInteger.valueOf(base).pow(exponent);
  }

  /**
   * Entry [k][i] is digit k of value i, with that value's sign. Every magnitude is below
   * base^count.
   */
  public long[][] split(IntegerVector values, int count) {
    if (count == 1) {
      return new long[][] {values.toLongs()};
    }
    long[][] digits = new long[count][values.size()];
    for (int i = 0; i < values.size(); i++) {
      split(values.get(i), digits, i, 0, count);
    }
    return digits;
  }

  /** The sum of digits[k][index]·base^k for k below {@code count}; no digit exceeds the base. */
  public BigInteger join(long[][] digits, int index, int count) {
    return join(digits, index, 0, count);
  }

  private void split(BigInteger value, long[][] digits, int index, int from, int count) {
    if (Integers.fitsLong(value)) {
      int next = from;
      for (long rest = value.longValue(); rest != 0; rest /= base) {
        digits[next++][index] = rest % base;
      }
      return;
    }
    int low = Integer.highestOneBit(count - 1);
    BigInteger[] division = value.divideAndRemainder(square(low));
    split(division[1], digits, index, from, low);
    split(division[0], digits, index, from + low, count - low);
  }

  private BigInteger join(long[][] digits, int index, int from, int count) {
    if (count > BLOCK) {
      int low = Integer.highestOneBit(count - 1);
      return join(digits, index, from + low, count - low)
          .multiply(square(low))
          .add(join(digits, index, from, low));
    }
    long[] sum = new long[limbsOf(count)];
    for (int place = 0; place < count; place++) {
      Limbs.addMultiple(sum, digits[from + place][index], placeValues[place]);
    }
    return Limbs.join(sum, width, sum.length);
  }

  /** Enough limbs for the value of each of this many places. */
  private int limbsOf(int places) {
    return (places - 1) * IntegerVector.bitLength(base) / width + 1;
  }

  private BigInteger square(int exponent) {
    return squares.computeIfAbsent(exponent, this::power);
  }
}
