package exactrl.climb;

/** Real inputs, each as a double and the side on which it lies almost half an ULP from that. */
final class Point {
  final double[] doubles;

  /** −1, 1, or 0 for the double itself. */
  final int[] sides;

  /** Each real less its double. {@link Terrain#settle} works these out. */
  final double[] offsets;

  Point(double[] doubles) {
    this.doubles = doubles.clone();
    this.sides = new int[doubles.length];
    this.offsets = new double[doubles.length];
  }

  Point copy() {
    Point copy = new Point(doubles);
    copy.set(this);
    return copy;
  }

  void set(Point other) {
    System.arraycopy(other.doubles, 0, doubles, 0, doubles.length);
    System.arraycopy(other.sides, 0, sides, 0, sides.length);
    System.arraycopy(other.offsets, 0, offsets, 0, offsets.length);
  }
}
