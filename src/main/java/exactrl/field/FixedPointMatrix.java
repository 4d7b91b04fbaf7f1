package exactrl.field;

import static exactrl.field.FixedPointField.DIGIT_BITS;

import java.math.BigInteger;
import java.util.List;

/** A matrix in fixed point, whose products leave out what falls below the last place. */
final class FixedPointMatrix extends Matrix<BigInteger> {
  /** A long holds this many products of two digits, and a carry. */
  private static final int TERMS_PER_CARRY = 1 << (Long.SIZE - 2 - 2 * DIGIT_BITS);

  private final long[][] digits;

  FixedPointMatrix(FixedPointField field, List<Vector<BigInteger>> rows, int columns) {
    super(field, rows, columns);
    digits = rows.stream().map(row -> FixedPointVector.from(row).digits).toArray(long[][]::new);
  }

  /** The digits of v·M from those of v, with carries still to pass on. */
  long[] timesRow(long[] row, int places) {
    int columns = columnCount();
    long[] sum = new long[(places + 1) * columns];
    int terms = 0;
    for (int place = 0; place <= places; place++) {
      int shift = place * columns;
      for (int x = 0; x < digits.length; x++) {
        long weight = row[place * digits.length + x];
        if (weight != 0) {
          addShifted(sum, shift, weight, digits[x]);
          if (++terms % TERMS_PER_CARRY == 0) {
            FixedPointVector.carry(sum, columns);
          }
        }
      }
    }
    return sum;
  }

  private static void addShifted(long[] sum, int shift, long weight, long[] row) {
    for (int i = 0; i < sum.length - shift; i++) {
      sum[shift + i] += weight * row[i];
    }
  }
}
