package exactrl.field;

import static exactrl.field.FixedPointField.DIGIT_BITS;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/** A matrix in fixed point, whose products leave out what falls below the last place. */
final class FixedPointMatrix extends Matrix<BigInteger> {
  /** A long holds this many products of two digits, and a carry. */
  private static final int TERMS_PER_CARRY = 1 << (Long.SIZE - 2 - 2 * DIGIT_BITS);

  private static final int AT_ONCE = 4;

  private final long[][] digits;

  FixedPointMatrix(FixedPointField field, List<Vector<BigInteger>> rows, int columns) {
    super(field, rows, columns);
    digits = rows.stream().map(row -> FixedPointVector.from(row).digits).toArray(long[][]::new);
  }

  /** The digits of v·M from those of v, with carries still to pass on. */
  long[] timesRow(long[] row, int places) {
    int columns = columnCount();
    long[] sum = new long[(places + 1) * columns];
    int[] rows = new int[digits.length + AT_ONCE];
    long[] weights = new long[rows.length];
    int terms = 0;
    for (int place = 0; place <= places; place++) {
      int count = 0;
      for (int x = 0; x < digits.length; x++) {
        rows[count] = x;
        weights[count] = row[place * digits.length + x];
        count += weights[count] == 0 ? 0 : 1;
      }
      Arrays.fill(weights, count, count + AT_ONCE, 0);
      for (int next = 0; next < count; next += AT_ONCE) {
        addRows(sum, place * columns, rows, weights, next);
        terms += AT_ONCE;
        if (terms % TERMS_PER_CARRY == 0) {
          FixedPointVector.carry(sum, columns);
        }
      }
    }
    return sum;
  }

  /** Adds {@link #AT_ONCE} weighted rows, shifted, in one pass over the sum. */
  private void addRows(long[] sum, int shift, int[] rows, long[] weights, int from) {
    long[] first = digits[rows[from]];
    long[] second = digits[rows[from + 1]];
    long[] third = digits[rows[from + 2]];
    long[] fourth = digits[rows[from + 3]];
    long a = weights[from];
    long b = weights[from + 1];
    long c = weights[from + 2];
    long d = weights[from + 3];
    for (int i = 0; i < sum.length - shift; i++) {
      sum[shift + i] += a * first[i] + b * second[i] + c * third[i] + d * fourth[i];
    }
  }
}
