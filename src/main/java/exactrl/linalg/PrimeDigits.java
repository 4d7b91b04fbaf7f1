package exactrl.linalg;

import exactrl.Work;
import exactrl.integer.IntegerVector;
import exactrl.integer.Limbs;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Vectors of integers in base p, with digits around 0. Entry [k][j] is digit k of integer j. */
final class PrimeDigits {
  static final int MOST_WEIGHT = 1 << 6;

  private PrimeDigits() {}

  static long[][] of(IntegerVector integers, WordPrime prime) {
    long[][] digits = prime.radix().split(integers, prime.digits(integers.bits()));
    for (int k = 0; k + 1 < digits.length; k++) {
      carry(digits[k], digits[k + 1], prime);
    }
    return digits;
  }

  /** The lowest digits of each integer times a factor. */
  static long[][] times(long[][] digits, int count, BigInteger factor, WordPrime prime) {
    long[][] factorDigits = of(IntegerVector.of(1, unused -> factor), prime);
    long[][] product = new long[count + 1][digits[0].length];
    int run = prime.productsInALong();
    for (int k = 0; k < count; k++) {
      Work.checkTime();
      int terms = Math.min(k + 1, factorDigits.length);
      for (int from = 0; from < terms; from += run) {
        for (int i = from; i < Math.min(from + run, terms); i++) {
          Limbs.addMultiple(product[k], factorDigits[i][0], digits[k - i]);
        }
        carry(product[k], product[k + 1], prime);
      }
    }
    return product;
  }

  /**
   * The digits of one integer: the sum of these, with weights that look random and never change.
   */
  static long[][] weightedSum(long[][] digits, WordPrime prime) {
    SplittableRandom random = new SplittableRandom(0);
    long[] weights = new long[digits[0].length];
    Arrays.setAll(weights, j -> 1 + random.nextInt(MOST_WEIGHT));
    long[][] sum = new long[digits.length + 1][1];
    for (int k = 0; k < digits.length; k++) {
      for (int j = 0; j < weights.length; j++) {
        sum[k][0] += weights[j] * digits[k][j];
      }
      carry(sum[k], sum[k + 1], prime);
    }
    return sum;
  }

  private static void carry(long[] sums, long[] next, WordPrime prime) {
    for (int j = 0; j < sums.length; j++) {
      long digit = prime.reduce(sums[j]);
      next[j] += prime.divideExactly(sums[j] - digit);
      sums[j] = digit;
    }
  }
}
