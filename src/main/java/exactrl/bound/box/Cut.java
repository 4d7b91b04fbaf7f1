package exactrl.bound.box;

import exactrl.enclosure.Interval;
import java.util.Arrays;

/** A condition that narrows a box otherwise than along a side. */
public sealed interface Cut {
  /** Every input meets this cut or its opposite. */
  Cut opposite();

  /** Whether nearly all of a box meets it. Dropping a cut only adds inputs, so that is safe. */
  boolean isNeedless(Interval[] box);

  /** The real inputs x have Σ weight·x ≤ limit. */
  final class HalfSpace implements Cut {
    final double[] weights;
    final double limit;

    HalfSpace(double[] weights, double limit) {
      this.weights = weights;
      this.limit = limit;
    }

    @Override
    public Cut opposite() {
      return new HalfSpace(Arrays.stream(weights).map(weight -> -weight).toArray(), -limit);
    }

    @Override
    public boolean isNeedless(Interval[] box) {
      double most = 0;
      double size = 0;
      for (int j = 0; j < box.length; j++) {
        most += weights[j] * (weights[j] > 0 ? box[j].hi() : box[j].lo());
        size += Math.abs(weights[j]) * box[j].magnitude();
      }
      return most <= limit + 0x1p-40 * size;
    }
  }

  /** A step's double is below a finite level, or is not. NaN meets both. */
  record Threshold(int step, double level, boolean below) implements Cut {
    @Override
    public Cut opposite() {
      return new Threshold(step, level, !below);
    }

    @Override
    public boolean isNeedless(Interval[] box) {
      return false;
    }

    Interval doubles() {
      return below
          ? new Interval(Double.NEGATIVE_INFINITY, Math.nextDown(level))
          : new Interval(level, Double.POSITIVE_INFINITY);
    }
  }
}
