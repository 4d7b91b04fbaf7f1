package exactrl.linalg;

import exactrl.Work;
import exactrl.integer.IntegerVector;
import exactrl.integer.Limbs;
import java.math.BigInteger;

/** Vectors of integers in base p, with digits around 0. Entry [k][j] is digit k of integer j. */
final class PrimeDigits {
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

  private static void carry(long[] sums, long[] next, WordPrime prime) {
    for (int j = 0; j < sums.length; j++) {
      long digit = prime.reduce(sums[j]);
      next[j] += prime.divideExactly(sums[j] - digit);
      sums[j] = digit;
    }
  }
}
