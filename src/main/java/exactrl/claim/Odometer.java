package exactrl.claim;

/** Counts through the tuples below some bounds, the last place fastest. */
final class Odometer implements Batch.Cursor {
  private final int[] bounds;
  private int count;

  Odometer(int[] bounds) {
    this.bounds = bounds;
  }

  @Override
  public boolean next(int[] tuple) {
    int rest = count++;
    for (int place = bounds.length - 1; place >= 0; place--) {
      tuple[place] = rest % bounds[place];
      rest /= bounds[place];
    }
    return rest == 0;
  }
}
