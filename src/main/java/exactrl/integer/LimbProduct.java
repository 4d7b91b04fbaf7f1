package exactrl.integer;

import java.math.BigInteger;
import java.util.List;

/**
 * Dot products of one vector of long integers with many vectors of short ones. Each long integer is
 * cut into limbs once; all the products and sums are then plain loops over longs, and carries wait
 * until the end.
 */
final class LimbProduct {
  private static final int NARROWEST = 24;

  private final int width;
  private final int pieces;

  /** At [y][x·pieces + j]: limb j of entry x of the short vector y. */
  private final long[][] weights;

  LimbProduct(List<IntegerVector> shortVectors, int size, int entryBits) {
    int room = IntegerVector.SMALL_BITS - IntegerVector.bitLength(size);
    boolean whole = room - entryBits >= NARROWEST;
    // Up to eight pieces of each entry add to one limb, which takes three more bits.
    width = Math.min(Limbs.WIDEST, whole ? room - entryBits : (room - 3) / 2);
    pieces = whole ? 1 : (entryBits + width - 1) / width;
    weights =
        shortVectors.stream()
            .map(vector -> whole ? vector.longs() : inPieces(vector))
            .toArray(long[][]::new);
  }

  private long[] inPieces(IntegerVector vector) {
    long[] limbs = new long[vector.size() * pieces];
    for (int x = 0; x < vector.size(); x++) {
      System.arraycopy(Limbs.split(vector.get(x), width, pieces), 0, limbs, x * pieces, pieces);
    }
    return limbs;
  }

  /** Whether this is faster than multiplying entry by entry. */
  static boolean pays(int entryBits, int size, int count, int longBits) {
    return entryBits <= 168
        && Math.min(size, count) >= (entryBits > Integer.SIZE || longBits < 512 ? 6 : 12)
        && size < 1 << 16;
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
    return IntegerVector.of(weights.length, y -> combine(weights[y], numbers, length));
  }

  private BigInteger combine(long[] factors, long[][] numbers, int length) {
    long[] sum = new long[length];
    for (int i = 0; i < factors.length; i++) {
      if (numbers[i] != null) {
        Limbs.addMultiple(sum, factors[i], numbers[i]);
      }
    }
    return Limbs.join(sum, width, length);
  }
}
