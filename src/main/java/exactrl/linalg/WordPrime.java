package exactrl.linalg;

import exactrl.integer.Integers;
import exactrl.integer.Radix;
import java.math.BigInteger;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A prime p just below a power of two. Residues lie around 0, up to about p/2, so that many of
 * their products add up in a long before one reduction.
 */
final class WordPrime {
  private static final int MOST_BITS = 30;
  private static final Map<Integer, WordPrime> BELOW = new ConcurrentHashMap<>();

  private final int value;
  private final Radix radix;
  private final int shift;
  private final long reciprocal;
  private final long inverseInLongs;
  private final double bitsPerDigit;

  private WordPrime(int value) {
    this.value = value;
    radix = new Radix(value);
    BigInteger prime = BigInteger.valueOf(value);
    shift = prime.bitLength() - 2;
    reciprocal = BigInteger.ONE.shiftLeft(Long.SIZE + shift).divide(prime).longValueExact();
    inverseInLongs = Integers.inverseInLongs(value);
    bitsPerDigit = StrictMath.log(value) / StrictMath.log(2);
  }

  /**
   * The largest prime for which a long holds a sum of products: one for each column and each digit
   * of an entry.
   */
  static WordPrime forSums(int columns, int entryBits) {
    for (int bits = MOST_BITS; ; bits--) {
      WordPrime prime = below(1 << bits);
      if ((long) columns * prime.digits(entryBits) <= prime.productsInALong()) {
        return prime;
      }
    }
  }

  /** How many products of two residues a long can sum. */
  int productsInALong() {
    // With p below 2^(shift + 2), a product is hardly over 2^(2·shift + 2); the spare terms cover
    // that, and a carry.
    return (int) ((1L << (61 - 2 * shift)) * 0.99) - 2;
  }

  WordPrime previous() {
    return below(value);
  }

  Radix radix() {
    return radix;
  }

  int value() {
    return value;
  }

  /** How many digits around 0 reach every magnitude below 2^bits. */
  int digits(long bits) {
    return (int) ((bits + 1) / bitsPerDigit) + 1;
  }

  /** The residue around 0; exactly 0 for a multiple of p. */
  long reduce(long number) {
    long quotient = (Math.multiplyHigh(number, reciprocal) + (1L << (shift - 1))) >> shift;
    return number - quotient * value;
  }

  /** Reduces in place. */
  long[] reduceEach(long[] numbers) {
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = reduce(numbers[i]);
    }
    return numbers;
  }

  /** Right whenever the quotient fits a long, even if the multiple has overflowed. */
  long divideExactly(long multiple) {
    return multiple * inverseInLongs;
  }

  /** The inverse of a residue that is not 0. */
  int invert(long residue) {
    int larger = value;
    int smaller = Math.floorMod(residue, value);
    int earlier = 0;
    int cofactor = 1;
    while (smaller != 1) {
      int quotient = larger / smaller;
      int remainder = larger - quotient * smaller;
      int next = earlier - quotient * cofactor;
      larger = smaller;
      smaller = remainder;
      earlier = cofactor;
      cofactor = next;
    }
    return (int) reduce(cofactor);
  }

  private static WordPrime below(int bound) {
    return BELOW.computeIfAbsent(
        bound,
        unused -> {
          int candidate = (bound - 2) | 1;
          while (!isOddPrime(candidate)) {
            candidate -= 2;
          }
          return new WordPrime(candidate);
        });
  }

  private static boolean isOddPrime(int candidate) {
    for (int divisor = 3; divisor * divisor <= candidate; divisor += 2) {
      if (candidate % divisor == 0) {
        return false;
      }
    }
    return true;
  }
}
