package exactrl.field;

import java.util.Arrays;

/**
 * A vector's indices from its largest entry to its smallest; among equals, the lower index first.
 */
public final class Ranking {
  final int[] indexAt;
  final int[] countAhead;

  private Ranking(int[] indexAt, int[] countAhead) {
    this.indexAt = indexAt;
    this.countAhead = countAhead;
  }

  public static <T> Ranking of(Vector<T> scores) {
    int[] indexAt = new int[scores.size()];
    // Binary insertion asks only "less", the fewest times, and tolerates NaN.
    for (int index = 0; index < indexAt.length; index++) {
      int low = 0;
      int high = index;
      while (low < high) {
        int middle = (low + high) >>> 1;
        if (scores.isLess(indexAt[middle], index)) {
          high = middle;
        } else {
          low = middle + 1;
        }
      }
      System.arraycopy(indexAt, low, indexAt, low + 1, index - low);
      indexAt[low] = index;
    }
    int[] countAhead = new int[indexAt.length];
    for (int rank = 1; rank < indexAt.length; rank++) {
      int index = indexAt[rank];
      int previous = indexAt[rank - 1];
      countAhead[index] = scores.isLess(index, previous) ? rank : countAhead[previous];
    }
    return new Ranking(indexAt, countAhead);
  }

  public int size() {
    return indexAt.length;
  }

  /** The index with this rank; rank 0 has the largest entry. */
  public int indexAt(int rank) {
    return indexAt[rank];
  }

  /** How many entries are strictly larger than the one at this index. Ties have equal counts. */
  public int countAhead(int index) {
    return countAhead[index];
  }

  @Override
  public String toString() {
    return Arrays.toString(indexAt);
  }
}
