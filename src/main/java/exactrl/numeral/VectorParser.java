package exactrl.numeral;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.integer.Fractions;
import exactrl.integer.IntegerVector;
import exactrl.integer.Integers;
import exactrl.integer.ScaledWords;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Reads rows of written numbers straight onto a common denominator. A decimal of up to 18 digits
 * costs no gcd and no object. One parser serves the rows of one array, and refuses the array when
 * common denominators would make it far larger than its text.
 */
public final class VectorParser {
  /** Bits by which one row over its common denominator may outgrow its text. */
  public static final long ROW_GROWTH = 1L << 27;

  /** The same for all the rows of an array together. */
  public static final long ARRAY_GROWTH = 1L << 31;

  private static final int NOT_SHORT = Integer.MIN_VALUE;
  private static final int CHARACTERS_IN_A_DOUBLE = 24;
  private static final int LARGEST_SCALE = 400;
  private static final int BYTES_PER_FRACTION = 400;
  private static final long[] TENS = LongStream.iterate(1, ten -> ten * 10).limit(19).toArray();

  /** Apart, so that small inputs never compute them. */
  private static final class BigTens {
    static final List<BigInteger> POWERS =
        IntStream.rangeClosed(0, LARGEST_SCALE).mapToObj(BigInteger.TEN::pow).toList();
  }

  private long growth;
  private long characters;
  private long rows;
  private BigInteger denominatorOfRows = BigInteger.ONE;

  /**
   * The numbers in {@code text}, each as {@link NumberParser} reads it.
   *
   * @param ends where each number ends, and the next begins
   * @param locate gives the error in a number its place, from the number's index
   */
  public Fractions parse(
      String text,
      int[] ends,
      BiFunction<Integer, InvalidInputException, InvalidInputException> locate) {
    long[] digits = new long[ends.length];
    int[] scales = new int[ends.length];
    boolean allShort = true;
    for (int i = 0; i < ends.length; i++) {
      scales[i] = scan(text, i == 0 ? 0 : ends[i - 1], ends[i], digits, i);
      allShort &= scales[i] != NOT_SHORT;
    }
    if (allShort) {
      return admit(decimals(digits, scales, text.length()), text.length());
    }
    Limits.requireHeap("", "a vector this long", (double) BYTES_PER_FRACTION * ends.length);
    BigRational[] entries = new BigRational[ends.length];
    long bits = 0;
    for (int i = 0; i < ends.length; i++) {
      String entry = text.substring(i == 0 ? 0 : ends[i - 1], ends[i]);
      try {
        entries[i] = NumberParser.parse(entry);
      } catch (InvalidInputException e) {
        throw locate.apply(i, e);
      }
      // Exponents alone, as in 1e9999, can fill the memory before any denominator is shared.
      bits += entries[i].getNumeratorBigInteger().bitLength();
      bits += entries[i].getDenominatorBigInteger().bitLength();
      requireRow(bits, text.length());
    }
    grow(bits, text.length());
    return admit(fractions(entries, text.length()), text.length());
  }

  /**
   * The shortest decimals of doubles, without printing most of them.
   *
   * @param text the shortest decimal at an index
   * @return nothing if one is out of the ordinary, and so the row has to be parsed from its text
   */
  public Optional<Fractions> shortest(double[] values, IntFunction<String> text) {
    long[] digits = new long[values.length];
    int[] scales = new int[values.length];
    for (int i = ShortestDecimal.splitFrom(0, values, digits, scales);
        i < values.length;
        i = ShortestDecimal.splitFrom(i + 1, values, digits, scales)) {
      String printed = text.apply(i);
      scales[i] = scan(printed, 0, printed.length(), digits, i);
      if (scales[i] == NOT_SHORT) {
        return Optional.empty();
      }
    }
    int length = CHARACTERS_IN_A_DOUBLE * values.length;
    return Optional.of(admit(decimals(digits, scales, length), length));
  }

  /**
   * Reads a short decimal as digits[index] / 10^scale, and returns the scale. Any other text, right
   * or wrong, is left to {@link NumberParser}.
   */
  private static int scan(String text, int start, int end, long[] digits, int index) {
    if (end - start > LARGEST_SCALE) {
      return NOT_SHORT;
    }
    boolean negative = start < end && text.charAt(start) == '-';
    int first = negative ? start + 1 : start;
    int point = -1;
    long value = 0;
    int at = first;
    for (; at < end; at++) {
      char c = text.charAt(at);
      if (c >= '0' && c <= '9' && value < 100_000_000_000_000_000L) {
        value = value * 10 + (c - '0');
      } else if (c == '.' && point < 0) {
        point = at;
      } else {
        break;
      }
    }
    int exponent = at == end ? 0 : exponent(text, at, end);
    if (at - first == (point < 0 ? 0 : 1) || exponent == NOT_SHORT) {
      return NOT_SHORT;
    }
    int scale = (point < 0 ? 0 : at - point - 1) - exponent;
    digits[index] = negative ? -value : value;
    return Math.abs(scale) <= LARGEST_SCALE / 2 ? scale : NOT_SHORT;
  }

  private static int exponent(String text, int start, int end) {
    if (Character.toLowerCase(text.charAt(start)) != 'e' || end - start < 2 || end - start > 5) {
      return NOT_SHORT;
    }
    char sign = text.charAt(start + 1);
    int first = sign == '-' || sign == '+' ? start + 2 : start + 1;
    int value = 0;
    for (int at = first; at < end; at++) {
      char c = text.charAt(at);
      if (c < '0' || c > '9') {
        return NOT_SHORT;
      }
      value = value * 10 + (c - '0');
    }
    return first == end ? NOT_SHORT : sign == '-' ? -value : value;
  }

  private Fractions decimals(long[] digits, int[] scales, int length) {
    int common = largest(scales);
    BigInteger denominator = ten(common);
    reserve(digits.length, denominator, length);
    IntegerVector numerators =
        fitWords(digits, scales, common)
            ? IntegerVector.wrap(shifted(digits, scales, common))
            : IntegerVector.wrap(scaled(digits, scales, common));
    return new Fractions(numerators, denominator).reduced();
  }

  private static int largest(int[] scales) {
    int largest = 0;
    for (int scale : scales) {
      largest = Math.max(largest, scale);
    }
    return largest;
  }

  private static boolean fitWords(long[] digits, int[] scales, int common) {
    for (int i = 0; i < digits.length; i++) {
      int shift = digits[i] == 0 ? 0 : common - scales[i];
      if (shift >= TENS.length || Math.abs(digits[i]) >= TENS[TENS.length - 1 - shift]) {
        return false;
      }
    }
    return true;
  }

  private static long[] shifted(long[] digits, int[] scales, int common) {
    for (int i = 0; i < digits.length; i++) {
      digits[i] *= digits[i] == 0 ? 0 : TENS[common - scales[i]];
    }
    return digits;
  }

  private static ScaledWords scaled(long[] digits, int[] scales, int common) {
    short[] shifts = new short[digits.length];
    int longest = 0;
    for (int i = 0; i < digits.length; i++) {
      shifts[i] = (short) (digits[i] == 0 ? 0 : common - scales[i]);
      longest = Math.max(longest, shifts[i]);
    }
    return new ScaledWords(digits, shifts, BigTens.POWERS.subList(0, longest + 1));
  }

  private Fractions fractions(BigRational[] entries, int length) {
    BigInteger[] denominators = new BigInteger[entries.length];
    BigInteger running = BigInteger.ONE;
    for (int i = 0; i < entries.length; i++) {
      denominators[i] = entries[i].getDenominatorBigInteger();
      running = lcm(running, denominators[i]);
      requireRow((long) entries.length * running.bitLength(), length);
    }
    BigInteger common = running;
    reserve(entries.length, common, length);
    return new Fractions(
        IntegerVector.of(
            entries.length,
            i ->
                Integers.multiply(
                    entries[i].getNumeratorBigInteger(), Integers.divide(common, denominators[i]))),
        common);
  }

  /** A matrix product works over the denominator that all the rows share. */
  private Fractions admit(Fractions row, int length) {
    characters += length;
    denominatorOfRows = lcm(denominatorOfRows, row.denominator());
    requireRow(++rows * denominatorOfRows.bitLength(), characters);
    return row;
  }

  /** A gcd takes quadratic time, so long denominators may not combine into a far longer one. */
  private static BigInteger lcm(BigInteger a, BigInteger b) {
    BigInteger common = Integers.lcm(a, b);
    if (common.bitLength() > Math.max(a.bitLength(), b.bitLength()) + Long.SIZE) {
      Limits.require(
          "",
          "the length in bits of the common denominator",
          common.bitLength(),
          Limits.NUMBER_BITS);
    }
    return common;
  }

  private void reserve(int size, BigInteger denominator, int length) {
    requireRow((long) size * denominator.bitLength(), length);
    grow((long) size * denominator.bitLength(), length);
  }

  private void grow(long bits, int length) {
    growth += Math.max(0, bits - (long) Byte.SIZE * length);
    Limits.require("", "the array's growth in bits, read exactly,", growth, ARRAY_GROWTH);
  }

  private static void requireRow(long bits, long length) {
    Limits.require(
        "",
        "the growth in bits of these numbers over their common denominator",
        bits - Byte.SIZE * length,
        ROW_GROWTH);
  }

  private static BigInteger ten(int power) {
    return power < TENS.length ? BigInteger.valueOf(TENS[power]) : BigTens.POWERS.get(power);
  }
}
