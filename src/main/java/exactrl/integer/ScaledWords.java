package exactrl.integer;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * Long integers without an object for each: entry i is words[i]·factors[groups[i]], for a few
 * positive factors. A row of decimals over its common denominator has this form. The arrays must
 * not change, and no word may have more than 62 bits.
 */
@SuppressWarnings("ArrayRecordComponent")
public record ScaledWords(long[] words, short[] groups, List<BigInteger> factors) {
  BigInteger get(int index) {
    return words[index] == 0
        ? BigInteger.ZERO
        : BigInteger.valueOf(words[index]).multiply(factors.get(groups[index]));
  }

  /** Every entry's magnitude is below 2 to this power. */
  int bits() {
    long[] magnitudes = new long[factors.size()];
    for (int i = 0; i < words.length; i++) {
      magnitudes[groups[i]] |= Math.abs(words[i]);
    }
    int bits = 0;
    for (int group = 0; group < magnitudes.length; group++) {
      bits =
          Math.max(
              bits, factors.get(group).multiply(BigInteger.valueOf(magnitudes[group])).bitLength());
    }
    return bits;
  }

  /** The halves of the words are added apart, so that no sum overflows. */
  BigInteger sum() {
    long[] upper = new long[factors.size()];
    long[] lower = new long[factors.size()];
    for (int i = 0; i < words.length; i++) {
      upper[groups[i]] += words[i] >> Integer.SIZE;
      lower[groups[i]] += words[i] & 0xFFFFFFFFL;
    }
    BigInteger sum = BigInteger.ZERO;
    for (int group = 0; group < upper.length; group++) {
      BigInteger whole =
          BigInteger.valueOf(upper[group])
              .shiftLeft(Integer.SIZE)
              .add(BigInteger.valueOf(lower[group]));
      sum = sum.add(whole.multiply(factors.get(group)));
    }
    return sum;
  }

  /** The quotients by a positive word, if all are whole. Each factor cancels what it can. */
  Optional<ScaledWords> dividedExactly(long divisor) {
    BigInteger[] remaining = new BigInteger[factors.size()];
    long[] rest = new long[remaining.length];
    for (int group = 0; group < rest.length; group++) {
      BigInteger shared = Integers.gcd(factors.get(group), BigInteger.valueOf(divisor));
      remaining[group] = factors.get(group).divide(shared);
      rest[group] = divisor / shared.longValue();
    }
    long[] quotients = words.clone();
    for (int i = 0; i < words.length; i++) {
      long by = rest[groups[i]];
      if (by > 1) {
        quotients[i] /= by;
        if (quotients[i] * by != words[i]) {
          return Optional.empty();
        }
      }
    }
    return Optional.of(new ScaledWords(quotients, groups, List.of(remaining)));
  }

  /** The gcd of a positive word and all the entries. */
  long gcdWith(long start) {
    long gcd = start;
    // By group, the least number that must divide a word for the gcd to stay as it is.
    long[] needed = new long[factors.size()];
    for (int i = 0; i < words.length && gcd > 1; i++) {
      int group = groups[i];
      if (needed[group] == 0) {
        needed[group] = gcd / factors.get(group).gcd(BigInteger.valueOf(gcd)).longValue();
      }
      if (needed[group] > 1 && words[i] % needed[group] != 0) {
        gcd = Integers.gcd(get(i), BigInteger.valueOf(gcd)).longValue();
        needed = new long[needed.length];
      }
    }
    return gcd;
  }
}
