package exactrl.linalg;

/** A row of residues that skips its leading and trailing zeros, so sparse chains stay cheap. */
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

  long dot(long[] other) {
    long sum = 0;
    for (int j = from; j < to; j++) {
      sum += entries[j] * other[j];
    }
    return sum;
  }

  void addTo(long[] sums, long factor) {
    for (int j = from; j < to; j++) {
      sums[j] += factor * entries[j];
    }
  }
}
