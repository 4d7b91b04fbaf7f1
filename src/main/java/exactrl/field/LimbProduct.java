package exactrl.field;

import java.math.BigInteger;
import java.util.List;

/**
 * A row of long integers times a matrix of short ones. Each long integer is cut into limbs once;
 * all the products and sums are then plain loops over longs, and carries wait until the end.
 */
final class LimbProduct {
  private static final int NARROWEST = 24;

  private final int width;
  private final int pieces;

  /** At [y][x·pieces + j]: limb j of the matrix's entry (x, y). */
  private final long[][] columns;

  LimbProduct(List<IntegerVector> rows, int columnCount, int entryBits) {
    int room = IntegerVector.SMALL_BITS - IntegerVector.bitLength(rows.size());
    boolean whole = room - entryBits >= NARROWEST;
    // Up to eight pieces of each entry add to one limb, which takes three more bits.
    width = Math.min(Limbs.WIDEST, whole ? room - entryBits : (room - 3) / 2);
    pieces = whole ? 1 : Math.max(1, (entryBits + width - 1) / width);
    columns = new long[columnCount][rows.size() * pieces];
    for (int x = 0; x < rows.size(); x++) {
      for (int y = 0; y < columnCount; y++) {
        long[] limbs =
            whole
                ? new long[] {rows.get(x).longs()[y]}
                : Limbs.split(rows.get(x).get(y), width, pieces);
        System.arraycopy(limbs, 0, columns[y], x * pieces, pieces);
      }
    }
  }

  /** Whether this is faster than multiplying entry by entry. */
  static boolean pays(int entryBits, int rows, int columns) {
    return entryBits <= 168
        && Math.min(rows, columns) >= (entryBits > Integer.SIZE ? 6 : 12)
        && rows < 1 << 16;
  }

  IntegerVector times(IntegerVector row) {
    int length = row.bits() / width + pieces;
    long[][] numbers = new long[row.size() * pieces][];
    for (int x = 0; x < row.size(); x++) {
      if (row.signum(x) != 0) {
        long[] limbs = Limbs.split(row.get(x), width, length);
        numbers[x * pieces] = limbs;
        for (int j = 1; j < pieces; j++) {
          numbers[x * pieces + j] = new long[length];
          System.arraycopy(limbs, 0, numbers[x * pieces + j], j, length - j);
        }
      }
    }
    return IntegerVector.of(columns.length, y -> combine(columns[y], numbers, length));
  }

  private BigInteger combine(long[] weights, long[][] numbers, int length) {
    long[] sum = new long[length];
    for (int i = 0; i < weights.length; i++) {
      long weight = weights[i];
      long[] limbs = numbers[i];
      if (weight != 0 && limbs != null) {
        for (int j = 0; j < length; j++) {
          sum[j] += weight * limbs[j];
        }
      }
    }
    return Limbs.join(sum, width, length);
  }
}
