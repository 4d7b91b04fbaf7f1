package exactrl.integer;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Long integers without an object for each: entry i is words[i]·factors[groups[i]], for a few
 * positive factors. A row of decimals over its common denominator has this form. The arrays must
 * not change, and no word may have more than 62 bits.
 *
 * <p>Each loop over the words has a method of its own. Beside code for long integers it would take
 * the compiler longer than it takes to run on millions of entries.
 */
@SuppressWarnings("ArrayRecordComponent")
public record ScaledWords(long[] words, short[] groups, List<BigInteger> factors) {
  BigInteger get(int index) {
    return words[index] == 0
        ? BigInteger.ZERO
        : BigInteger.valueOf(words[index]).multiply(factors.get(groups[index]));
  }

  /** For each group, a number that is at least the size of its words, and 0 only if all are. */
  public long[] magnitudes() {
    long[] magnitudes = new long[factors.size()];
    for (int i = 0; i < words.length; i++) {
      magnitudes[groups[i]] |= Math.abs(words[i]);
    }
    return magnitudes;
  }

  /** Every entry's magnitude is below 2 to this power. */
  int bits() {
    long[] magnitudes = magnitudes();
    int bits = 0;
    for (int group = 0; group < magnitudes.length; group++) {
      int factorBits = factors.get(group).subtract(BigInteger.ONE).bitLength();
      if (magnitudes[group] != 0) {
        bits = Math.max(bits, IntegerVector.bitLength(magnitudes[group]) + factorBits);
      }
    }
    return bits;
  }

  BigInteger sum() {
    long[] upper = new long[factors.size()];
    long[] lower = new long[factors.size()];
    addHalves(upper, lower);
    BigInteger sum = BigInteger.ZERO;
    for (int group = 0; group < upper.length; group++) {
      if (upper[group] != 0 || lower[group] != 0) {
        BigInteger whole =
            BigInteger.valueOf(upper[group])
                .shiftLeft(Integer.SIZE)
                .add(BigInteger.valueOf(lower[group]));
        sum = sum.add(whole.multiply(factors.get(group)));
      }
    }
    return sum;
  }

  ScaledWords times(BigInteger positive) {
    return new ScaledWords(words, groups, factors.stream().map(positive::multiply).toList());
  }

  /** One more entry, in a group of its own. */
  ScaledWords followedBy(BigInteger last) {
    long[] moreWords = Arrays.copyOf(words, words.length + 1);
    short[] moreGroups = Arrays.copyOf(groups, words.length + 1);
    moreWords[words.length] = last.signum();
    moreGroups[words.length] = (short) factors.size();
    List<BigInteger> moreFactors = new ArrayList<>(factors);
    moreFactors.add(last.abs().max(BigInteger.ONE));
    return new ScaledWords(moreWords, moreGroups, moreFactors);
  }

  /** The gcd of a positive word and all the entries. */
  long gcdWith(long start) {
    long gcd = start;
    for (int i = indivisible(uncancelled(gcd), 0); i < words.length; ) {
      gcd = Integers.gcd(get(i), BigInteger.valueOf(gcd)).longValue();
      i = gcd == 1 ? words.length : indivisible(uncancelled(gcd), i);
    }
    return gcd;
  }

  /** The quotients by a positive word, if all are whole. Each factor cancels what it can. */
  Optional<ScaledWords> dividedExactly(long divisor) {
    long[] rest = uncancelled(divisor);
    if (indivisible(rest, 0) < words.length) {
      return Optional.empty();
    }
    BigInteger[] remaining = new BigInteger[rest.length];
    Arrays.setAll(remaining, k -> factors.get(k).divide(BigInteger.valueOf(divisor / rest[k])));
    return Optional.of(new ScaledWords(quotients(rest), groups, List.of(remaining)));
  }

  /** By group, the part of a divisor that the factor does not cancel. */
  private long[] uncancelled(long divisor) {
    BigInteger whole = BigInteger.valueOf(divisor);
    long[] rest = new long[factors.size()];
    Arrays.setAll(rest, k -> divisor / Integers.gcd(factors.get(k), whole).longValue());
    return rest;
  }

  /** The first word from an index on that its group's divisor does not divide, or else the size. */
  private int indivisible(long[] divisors, int from) {
    int i = from;
    while (i < words.length && (divisors[groups[i]] == 1 || words[i] % divisors[groups[i]] == 0)) {
      i++;
    }
    return i;
  }

  private long[] quotients(long[] divisors) {
    long[] quotients = new long[words.length];
    for (int i = 0; i < words.length; i++) {
      quotients[i] = divisors[groups[i]] == 1 ? words[i] : words[i] / divisors[groups[i]];
    }
    return quotients;
  }

  /** The halves of the words are added apart, so that no sum overflows. */
  private void addHalves(long[] upper, long[] lower) {
    for (int i = 0; i < words.length; i++) {
      upper[groups[i]] += words[i] >> Integer.SIZE;
      lower[groups[i]] += words[i] & 0xFFFFFFFFL;
    }
  }
}
