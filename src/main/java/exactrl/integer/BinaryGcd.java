package exactrl.integer;

import java.math.BigInteger;

/**
 * Stein's gcd, for numbers of one or two words: the larger of two odd numbers gives way to the odd
 * part of their difference.
 *
 * <p>An odd number is held without its last bit. The step then shifts out the lowest 1 of the
 * difference, above which a complement is as good as a negation. Masks stand in for the branch on
 * the sign, which could not be predicted.
 */
final class BinaryGcd {
  private static final int WORD = Long.SIZE - 1;

  static final int MOST_BITS = 2 * WORD;

  /** One division is quicker than the steps that would close a gap of this many bits. */
  private static final int GAP_BITS = 8;

  private BinaryGcd() {}

  /** For words that are not negative. */
  static long of(long a, long b) {
    if (a == 0 || b == 0) {
      return a | b;
    }
    if (a >> GAP_BITS >= b || b >> GAP_BITS >= a) {
      return of(Math.min(a, b), Math.max(a, b) % Math.min(a, b));
    }
    long x = a >> 1 >> Long.numberOfTrailingZeros(a);
    long y = b >> 1 >> Long.numberOfTrailingZeros(b);
    return ofHalves(x, y) << Long.numberOfTrailingZeros(a | b);
  }

  static boolean suits(BigInteger number) {
    return number.bitLength() <= MOST_BITS && number.longValue() != 0;
  }

  /** For positive numbers that it {@link #suits}. */
  static BigInteger of(BigInteger a, BigInteger b) {
    long aLow = a.longValue();
    long aHigh = a.shiftRight(Long.SIZE).longValue();
    long bLow = b.longValue();
    long bHigh = b.shiftRight(Long.SIZE).longValue();
    int aTwos = Long.numberOfTrailingZeros(aLow);
    int bTwos = Long.numberOfTrailingZeros(bLow);
    return ofHalves(
            aHigh >> aTwos,
            lowWord(aHigh, aLow >>> 1, aTwos),
            bHigh >> bTwos,
            lowWord(bHigh, bLow >>> 1, bTwos))
        .shiftLeft(Math.min(aTwos, bTwos));
  }

  /** The gcd of 2x + 1 and 2y + 1, where x and y are two words each. */
  private static BigInteger ofHalves(long xHigh, long xLow, long yHigh, long yLow) {
    while ((xHigh | yHigh | (xLow | yLow) >> (WORD - 1)) != 0) {
      long low = yLow - xLow;
      long high = yHigh - xHigh + (low >> WORD);
      if (low == 0) {
        BigInteger half = BigInteger.valueOf(xHigh).shiftLeft(WORD).add(BigInteger.valueOf(xLow));
        return Integers.gcd(half.shiftLeft(1).setBit(0), BigInteger.valueOf(high));
      }
      long negative = high >> WORD;
      xHigh ^= (xHigh ^ yHigh) & negative;
      xLow ^= (xLow ^ yLow) & negative;
      int shift = Long.numberOfTrailingZeros(low) + 1;
      yLow = lowWord(high ^ negative, (low ^ negative) & Long.MAX_VALUE, shift);
      yHigh = (high ^ negative) >> shift;
    }
    return BigInteger.valueOf(ofHalves(xLow, yLow));
  }

  /** The gcd of 2x + 1 and 2y + 1. */
  private static long ofHalves(long x, long y) {
    while (x != y) {
      long difference = y - x;
      long negative = difference >> WORD;
      x += difference & negative;
      y = (difference ^ negative) >> (Long.numberOfTrailingZeros(difference) + 1);
    }
    return 2 * x + 1;
  }

  /** Of two words shifted right by up to a word. */
  private static long lowWord(long high, long low, int shift) {
    return (low >> shift | high << (WORD - shift)) & Long.MAX_VALUE;
  }
}
