package exactrl.integer;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * An immutable vector of integers of any size. It keeps them as longs while they fit, so each
 * operation has a primitive loop for when its result is sure to fit, and a general form.
 */
public final class IntegerVector {
  /** Magnitudes of up to this many bits are kept as longs; the sum of two still fits one. */
  public static final int SMALL_BITS = 62;

  /** Short vectors are read too often for {@link ScaledWords} to pay. */
  private static final int FEWEST_SCALED = 64;

  private static final long[] NO_LONGS = {};
  private static final BigInteger[] NO_BIGS = {};

  private final long[] small;
  private final BigInteger[] large;
  private final @Nullable ScaledWords scaled;
  private final int size;
  private final int bits;

  private IntegerVector(long[] small, BigInteger[] large, int bits) {
    this(small, large, null, bits);
  }

  private IntegerVector(long[] small, BigInteger[] large, @Nullable ScaledWords scaled, int bits) {
    this.small = small;
    this.large = large;
    this.scaled = scaled;
    this.size = scaled == null ? small.length + large.length : scaled.words().length;
    this.bits = bits;
  }

  /** The vector whose i-th entry is {@code entry.apply(i)}. */
  public static IntegerVector of(int size, IntFunction<BigInteger> entry) {
    BigInteger[] entries = new BigInteger[size];
    Arrays.setAll(entries, entry);
    return wrap(entries);
  }

  public static IntegerVector filled(int size, BigInteger value) {
    if (!Integers.fitsLong(value)) {
      return of(size, i -> value);
    }
    long[] entries = new long[size];
    Arrays.fill(entries, value.longValue());
    return wrap(entries);
  }

  /** Takes over the array, which must not change afterwards. */
  public static IntegerVector wrap(long[] entries) {
    long magnitudes = 0;
    for (long entry : entries) {
      magnitudes |= Math.abs(entry);
    }
    return wrap(entries, magnitudes);
  }

  /**
   * Given the bitwise or of the magnitudes: on a short vector, a second loop costs as the first.
   */
  private static IntegerVector wrap(long[] entries, long magnitudes) {
    int bits = bitLength(magnitudes);
    return bits <= SMALL_BITS
        ? new IntegerVector(entries, NO_BIGS, bits)
        : of(entries.length, i -> BigInteger.valueOf(entries[i]));
  }

  /** Takes over the array, which must not change afterwards. */
  public static IntegerVector wrap(BigInteger[] entries) {
    int bits = 0;
    for (BigInteger entry : entries) {
      // The magnitude of a negative power of two has one bit more than bitLength counts.
      bits = Math.max(bits, entry.bitLength() + (entry.signum() < 0 ? 1 : 0));
    }
    if (bits > SMALL_BITS) {
      return new IntegerVector(NO_LONGS, entries, bits);
    }
    long[] longs = new long[entries.length];
    for (int i = 0; i < longs.length; i++) {
      longs[i] = entries[i].longValue();
    }
    return new IntegerVector(longs, NO_BIGS, bits);
  }

  /** Keeps long entries in this form, which is far smaller, and makes each one as it is read. */
  public static IntegerVector wrap(ScaledWords entries) {
    int bits = entries.bits();
    return bits <= SMALL_BITS || entries.words().length < FEWEST_SCALED
        ? of(entries.words().length, entries::get)
        : new IntegerVector(NO_LONGS, NO_BIGS, entries, bits);
  }

  static int bitLength(long magnitude) {
    return Long.SIZE - Long.numberOfLeadingZeros(magnitude);
  }

  public int size() {
    return size;
  }

  /** A bound: every entry's magnitude is below 2 to this power. */
  public int bits() {
    return bits;
  }

  public BigInteger get(int index) {
    if (isSmall()) {
      return BigInteger.valueOf(small[index]);
    }
    return scaled == null ? large[index] : scaled.get(index);
  }

  /** The entries as words times a few factors, if they are kept as words. */
  public Optional<ScaledWords> asScaledWords() {
    return isSmall()
        ? Optional.of(new ScaledWords(small, new short[small.length], List.of(BigInteger.ONE)))
        : Optional.ofNullable(scaled);
  }

  /** An entry of a vector that {@link #isSmall}. */
  public long getLong(int index) {
    return small[index];
  }

  public int signum(int index) {
    if (isSmall()) {
      return Long.signum(small[index]);
    }
    return scaled == null ? large[index].signum() : Long.signum(scaled.words()[index]);
  }

  /** The index of the first negative entry; −1 if there is none. */
  public int indexOfNegative() {
    long[] words = scaled == null ? small : scaled.words();
    for (int i = 0; i < words.length; i++) {
      if (words[i] < 0) {
        return i;
      }
    }
    for (int i = 0; i < large.length; i++) {
      if (large[i].signum() < 0) {
        return i;
      }
    }
    return -1;
  }

  public boolean isSmall() {
    return bits <= SMALL_BITS;
  }

  /** A copy of the entries of a vector that {@link #isSmall}. */
  public long[] toLongs() {
    return small.clone();
  }

  /** The entries of a small vector, shared and not to be changed. */
  long[] longs() {
    return small;
  }

  public BigInteger sum() {
    if (sumsStaySmall(1)) {
      long sum = 0;
      for (long entry : small) {
        sum += entry;
      }
      return BigInteger.valueOf(sum);
    }
    if (size() >= FEWEST_SCALED) {
      Optional<ScaledWords> words = asScaledWords();
      if (words.isPresent()) {
        return words.get().sum();
      }
    }
    BigInteger sum = BigInteger.ZERO;
    for (int i = 0; i < size(); i++) {
      sum = sum.add(get(i));
    }
    return sum;
  }

  public IntegerVector abs() {
    IntegerVector positive = positivePart();
    return positive.entrywise(Pairing.PLUS, positive.minus(this));
  }

  /** Each entry divided by 2 to this power, rounded down. */
  public IntegerVector shiftRight(int places) {
    if (!isSmall() || places >= Long.SIZE) {
      return of(size(), i -> get(i).shiftRight(places));
    }
    long[] result = new long[small.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = small[i] >> places;
    }
    return wrap(result);
  }

  public IntegerVector scale(BigInteger factor) {
    if (scaled != null && factor.signum() > 0 && !factor.equals(BigInteger.ONE)) {
      return wrap(scaled.times(factor));
    }
    return Integers.fitsLong(factor)
        ? scale(factor.longValue())
        : timesEach(filled(size(), factor));
  }

  IntegerVector scale(long factor) {
    if (factor == 1) {
      return this;
    }
    if (!isSmall() || bits + bitLength(Math.abs(factor)) > SMALL_BITS) {
      return timesEach(filled(size(), BigInteger.valueOf(factor)));
    }
    long[] result = new long[small.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = small[i] * factor;
    }
    return wrap(result);
  }

  /** Each entry divided by a positive integer, rounded toward 0. */
  public IntegerVector dividedBy(BigInteger divisor) {
    if (scaled != null && Integers.fitsLong(divisor)) {
      Optional<ScaledWords> quotients = scaled.dividedExactly(divisor.longValue());
      if (quotients.isPresent()) {
        return wrap(quotients.get());
      }
    }
    if (!isSmall() || !Integers.fitsLong(divisor)) {
      return of(size(), i -> get(i).divide(divisor));
    }
    long by = divisor.longValue();
    long[] result = new long[small.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = small[i] / by;
    }
    return wrap(result);
  }

  public IntegerVector minus(IntegerVector other) {
    return entrywise(Pairing.MINUS, other);
  }

  public IntegerVector entrywise(Pairing pairing, IntegerVector other) {
    if (!isSmall() || !other.isSmall()) {
      return zip(other, pairing::apply);
    }
    long[] result = new long[small.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = pairing.apply(small[i], other.small[i]);
    }
    return wrap(result);
  }

  /** Whether every sum of entries, times a positive factor, is sure to be small. */
  public boolean sumsStaySmall(int factor) {
    return bits + bitLength(size) + bitLength(factor - 1L) <= SMALL_BITS;
  }

  /**
   * Each entry v as min(factor·v, max(0, budget − factor·s)), where s is as in {@link #sumsAhead}.
   * Needs {@link #sumsStaySmall} for the factor, and a budget of at most 2^62 in size.
   */
  public IntegerVector takenBy(long budget, int factor, int[] indexAt, int[] countAhead) {
    long[] result = new long[small.length];
    long running = 0;
    long ahead = 0;
    long magnitudes = 0;
    for (int rank = 0; rank < result.length; rank++) {
      int index = indexAt[rank];
      long entry = small[index] * factor;
      ahead = countAhead[index] == rank ? running : ahead;
      result[index] = Math.min(entry, Math.max(0, budget - ahead));
      magnitudes |= Math.abs(result[index]);
      running += entry;
    }
    return wrap(result, magnitudes);
  }

  public IntegerVector timesEach(IntegerVector other) {
    if (bits + other.bits > SMALL_BITS) {
      return zip(other, Integers::multiply);
    }
    long[] result = new long[small.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = small[i] * other.small[i];
    }
    return wrap(result);
  }

  public IntegerVector positivePart() {
    if (!isSmall()) {
      return of(size(), i -> get(i).max(BigInteger.ZERO));
    }
    long[] result = new long[small.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = Math.max(small[i], 0);
    }
    return wrap(result);
  }

  public IntegerVector concat(IntegerVector other) {
    if (scaled != null && other.size() == 1 && scaled.factors().size() < Short.MAX_VALUE) {
      return wrap(scaled.followedBy(other.get(0)));
    }
    if (!isSmall() || !other.isSmall()) {
      return of(size() + other.size(), i -> i < size() ? get(i) : other.get(i - size()));
    }
    long[] result = Arrays.copyOf(small, small.length + other.small.length);
    System.arraycopy(other.small, 0, result, small.length, other.small.length);
    return new IntegerVector(result, NO_BIGS, Math.max(bits, other.bits));
  }

  /** The entries at these indices, with 0 for a negative index. */
  public IntegerVector select(int[] indices) {
    if (!isSmall()) {
      return of(indices.length, i -> indices[i] < 0 ? BigInteger.ZERO : get(indices[i]));
    }
    long[] result = new long[indices.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = indices[i] < 0 ? 0 : small[indices[i]];
    }
    return wrap(result);
  }

  public IntegerVector repeatEach(int times) {
    return times == 1 ? this : of(size() * times, i -> get(i / times));
  }

  /** For each i, the sum of the first countAhead[i] entries, in the order of indexAt. */
  public IntegerVector sumsAhead(int[] indexAt, int[] countAhead) {
    if (!sumsStaySmall(1)) {
      BigInteger[] running = new BigInteger[size()];
      for (int rank = 0; rank < running.length; rank++) {
        running[rank] = rank == 0 ? BigInteger.ZERO : running[rank - 1].add(get(indexAt[rank - 1]));
      }
      return of(size(), i -> running[countAhead[i]]);
    }
    long[] result = new long[small.length];
    long running = 0;
    for (int rank = 0; rank < result.length; rank++) {
      int index = indexAt[rank];
      int ahead = countAhead[index];
      result[index] = ahead == rank ? running : result[indexAt[ahead]];
      running += small[index];
    }
    return wrap(result);
  }

  /** The index of the largest entry for a direction of 1, and of the smallest for −1. */
  public int indexOfExtreme(int direction) {
    int best = 0;
    for (int i = 1; i < size(); i++) {
      best = get(i).compareTo(get(best)) * direction > 0 ? i : best;
    }
    return best;
  }

  /** The gcd of a positive integer and all the entries. */
  public BigInteger gcdWith(BigInteger start) {
    if (isSmall() && Integers.fitsLong(start)) {
      long gcd = start.longValue();
      for (int i = 0; i < small.length && gcd != 1; i++) {
        gcd = Integers.gcd(small[i], gcd);
      }
      return BigInteger.valueOf(gcd);
    }
    BigInteger gcd = start;
    for (int i = 0; i < size() && !Integers.isOne(gcd); i++) {
      if (scaled != null && Integers.fitsLong(gcd)) {
        return BigInteger.valueOf(scaled.gcdWith(gcd.longValue()));
      }
      gcd = signum(i) == 0 ? gcd : Integers.gcd(get(i), gcd);
    }
    return gcd;
  }

  private IntegerVector zip(IntegerVector other, BinaryOperator<BigInteger> operation) {
    return of(size(), i -> operation.apply(get(i), other.get(i)));
  }
}
