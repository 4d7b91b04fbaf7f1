package exactrl.integer;

import java.math.BigInteger;

/**
 * One step of fraction-free elimination: it clears a column from other rows, and divides them by
 * the pivot before, which is known to leave no remainder.
 */
public final class PivotRow {
  private final IntegerVector entries;
  private final int column;
  private final BigInteger divisor;

  /** The divisor is 2^twos times an odd number, which has this inverse modulo 2^64. */
  private final long inverseOfOddPart;

  private final int twos;

  /** This row and the others are 0 before the column. */
  public PivotRow(IntegerVector entries, int column, BigInteger lastPivot) {
    this.entries = entries;
    this.column = column;
    divisor = lastPivot;
    twos = lastPivot.getLowestSetBit();
    inverseOfOddPart = Integers.inverseInLongs(lastPivot.shiftRight(twos).longValue());
  }

  /** (row·pivot − this·row[column]) / lastPivot. */
  public IntegerVector clearFrom(IntegerVector row) {
    // The dividend is below 2^(bits + bits + 1), and the divisor at least 2^(bitLength − 1).
    int quotientBits = row.bits() + entries.bits() + 2 - divisor.bitLength();
    if (row.isSmall()
        && entries.isSmall()
        && Integers.fitsLong(divisor)
        && quotientBits < Long.SIZE) {
      return inLongs(row.longs(), entries.longs());
    }
    BigInteger pivot = entries.get(column);
    BigInteger weight = row.get(column);
    return IntegerVector.of(
        row.size(),
        j ->
            j <= column
                ? BigInteger.ZERO
                : row.get(j)
                    .multiply(pivot)
                    .subtract(entries.get(j).multiply(weight))
                    .divide(divisor));
  }

  /** A quotient that fits a long is fixed by the lowest 64 + twos bits of the dividend. */
  private IntegerVector inLongs(long[] row, long[] top) {
    long pivot = top[column];
    long weight = row[column];
    long[] result = new long[row.length];
    for (int j = column + 1; j < result.length; j++) {
      long left = row[j] * pivot;
      long right = top[j] * weight;
      long borrow = Long.compareUnsigned(left, right) < 0 ? 1 : 0;
      long high = Math.multiplyHigh(row[j], pivot) - Math.multiplyHigh(top[j], weight) - borrow;
      // In two steps, since a long shifts by the count modulo 64.
      long shifted = (left - right) >>> twos | high << 1 << (Long.SIZE - 1 - twos);
      result[j] = shifted * inverseOfOddPart;
    }
    return IntegerVector.wrap(result);
  }
}
