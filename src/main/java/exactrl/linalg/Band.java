package exactrl.linalg;

/**
 * A row or column of words that skips its leading and trailing zeros, so sparse chains stay cheap.
 * It has no dot product: adding a multiple is vectorised far better, so products go by columns.
 */
final class Band {
  static final Band ZERO = new Band(new long[0]);

  private final long[] entries;
  private final int from;
  private final int to;

  /** Keeps the array. */
  Band(long[] entries) {
    int end = entries.length;
    while (end > 0 && entries[end - 1] == 0) {
      end--;
    }
    int start = 0;
    while (start < end && entries[start] == 0) {
      start++;
    }
    this.entries = entries;
    from = start;
    to = end;
  }

  /** The columns of a matrix. */
  static Band[] transpose(Band[] rows, int columns) {
    long[][] entries = new long[columns][];
    for (int i = 0; i < rows.length; i++) {
      Band row = rows[i];
      for (int j = row.from; j < row.to; j++) {
        if (entries[j] == null) {
          entries[j] = new long[rows.length];
        }
        entries[j][i] = row.entries[j];
      }
    }
    Band[] bands = new Band[columns];
    for (int j = 0; j < columns; j++) {
      bands[j] = entries[j] == null ? ZERO : new Band(entries[j]);
    }
    return bands;
  }

  void addTo(long[] sums, long factor) {
    for (int j = from; j < to; j++) {
      sums[j] += factor * entries[j];
    }
  }
}
