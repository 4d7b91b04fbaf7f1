package exactrl.claim;

/** Counts through the tuples below some bounds, the last place fastest. */
final class Odometer {
  private final int[] bounds;
  private int count;

  Odometer(int[] bounds) {
    this.bounds = bounds;
  }

  void next(int[] tuple) {
    int rest = count++;
    for (int place = bounds.length - 1; place >= 0; place--) {
      tuple[place] = rest % bounds[place];
      rest /= bounds[place];
    }
  }
}
