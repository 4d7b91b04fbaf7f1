package exactrl.linalg;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.integer.IntegerVector;
import exactrl.integer.Integers;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Optional;

/**
 * Cramer's rule for a small square system of words. Each minor of the first k rows is expanded
 * along its last row into those of the first k − 1. That takes (n + 1)·2ⁿ products, but each is by
 * a word and in place, and nothing is divided.
 */
final class Cramer {
  private static final int MOST_UNKNOWNS = 7;

  private final IntegerSystem system;
  private final int size;
  private final int entryBits;

  /** The words of each minor, in two's complement and lowest first. */
  private final int length;

  /**
   * A minor starts at length·s, where s has a bit for each of its columns; the right side is last.
   */
  private final long[] minors;

  /** Empty unless the matrix is small, square and invertible, and the system is one of words. */
  static Optional<Vector<BigRational>> solve(Matrix<BigRational> a, Vector<BigRational> b) {
    if (a.rowCount() > MOST_UNKNOWNS || a.rowCount() != a.columnCount()) {
      return Optional.empty();
    }
    IntegerSystem system = IntegerSystem.unreduced(a, b);
    return system.entryBits() <= IntegerVector.SMALL_BITS && system.rightSide().isSmall()
        ? new Cramer(system).solution()
        : Optional.empty();
  }

  private Cramer(IntegerSystem system) {
    this.system = system;
    size = system.columns();
    entryBits = system.entryBits();
    length = wordsOfMinor(size);
    int all = (2 << size) - 1;
    minors = new long[all * length];
    minors[0] = 1;
    long[] row = new long[size + 1];
    for (int k = 1; k <= size; k++) {
      for (int j = 0; j < size; j++) {
        row[j] = system.rows().get(k - 1).getLong(j);
      }
      row[size] = system.rightSide().getLong(k - 1);
      int words = wordsOfMinor(k);
      for (int columns = (1 << k) - 1; columns < all; columns = nextWithAsManyBits(columns)) {
        expand(columns, row, k % 2 == 0 ? -1 : 1, words);
      }
    }
  }

  private Optional<Vector<BigRational>> solution() {
    BigInteger determinant = minorWithout(size, 1);
    int sign = determinant.signum();
    if (sign == 0) {
      return Optional.empty();
    }
    // The right side moves to column j past the n − 1 − j columns between.
    IntegerVector numerators =
        IntegerVector.of(size, j -> minorWithout(j, (size - 1 - j) % 2 == 0 ? sign : -sign));
    return Optional.of(
        RationalVector.of(numerators, Integers.multiply(determinant.abs(), system.scale())));
  }

  /** A sum of k! ≤ 8^k products of k entries, of which at most one is from the right side. */
  private int wordsOfMinor(int k) {
    int bits = k * (entryBits + 3) + Math.max(system.rightSide().bits() - entryBits, 0);
    return bits / Long.SIZE + 1;
  }

  /** Gosper's step. */
  private static int nextWithAsManyBits(int set) {
    int raised = set + Integer.lowestOneBit(set);
    return raised | (set ^ raised) >> (Integer.numberOfTrailingZeros(set) + 2);
  }

  private void expand(int columns, long[] lastRow, int firstSign, int words) {
    int start = columns * length;
    long sign = firstSign;
    for (int rest = columns; rest != 0; rest &= rest - 1, sign = -sign) {
      int j = Integer.numberOfTrailingZeros(rest);
      addMultiple(start, sign * lastRow[j], (columns ^ (1 << j)) * length, words);
    }
    for (int i = start + words; i < start + length; i++) {
      minors[i] = minors[i - 1] >> 63;
    }
  }

  /** Drops what overflows the last word. */
  private void addMultiple(int to, long factor, int from, int words) {
    int last = words - 1;
    long carry = 0;
    for (int i = 0; i < last; i++) {
      long word = minors[from + i];
      long low = factor * word;
      // The factor and the carry are signed, and the words are not.
      long high = Math.multiplyHigh(factor, word) + (factor & word >> 63) + (carry >> 63);
      long sum = low + minors[to + i];
      minors[to + i] = sum + carry;
      carry = high + overflow(low, sum) + overflow(sum, sum + carry);
    }
    minors[to + last] += factor * minors[from + last] + carry;
  }

  /** 1 if an unsigned sum wrapped round, and so is below this term of it. */
  private static long overflow(long term, long sum) {
    return ((~sum & term) | (~(sum ^ term) & (sum - term))) >>> 63;
  }

  /** The n × n minor that leaves a column out, times a sign. Each can be taken only once. */
  private BigInteger minorWithout(int column, int sign) {
    int start = ((2 << size) - 1 - (1 << column)) * length;
    if (length == 1) {
      return BigInteger.valueOf(sign * minors[start]);
    }
    boolean negative = minors[start + length - 1] < 0;
    if (negative) {
      // m − 2m: a magnitude makes a BigInteger sooner than a complement does.
      addMultiple(start, -2, start, length);
    }
    ByteBuffer bytes = ByteBuffer.allocate(length * Long.BYTES);
    for (int i = length - 1; i >= 0; i--) {
      bytes.putLong(minors[start + i]);
    }
    return new BigInteger(negative ? -sign : sign, bytes.array());
  }
}
