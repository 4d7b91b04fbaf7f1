package exactrl.bound.box;

import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.multiplyUp;

import exactrl.enclosure.Interval;
import exactrl.enclosure.Rounding;
import java.util.List;

/**
 * A real quantity on a box, enclosed as Σ cⱼ·yⱼ + rest, where yⱼ in [−1, 1] says where input j lies
 * in the box. Unlike an interval it remembers what the quantity depends on.
 */
final class Form {
  private final double[] coefficients;
  private final Interval rest;

  /** At least Σ |cⱼ|. */
  private final double swing;

  private Form(double[] coefficients, Interval rest) {
    this.coefficients = coefficients;
    this.rest = rest;
    double sum = 0;
    for (double coefficient : coefficients) {
      sum += Math.abs(coefficient);
    }
    this.swing = Rounding.sumAtMost(sum, coefficients.length);
  }

  /** A quantity of which only the range is known. */
  static Form within(Interval range, int inputs) {
    return new Form(new double[inputs], range);
  }

  static Form input(int position, Interval range, int inputs) {
    double middle = range.middle();
    double[] coefficients = new double[inputs];
    coefficients[position] = range.minus(Interval.of(middle)).magnitude();
    return range.isFinite() ? new Form(coefficients, Interval.of(middle)) : within(range, inputs);
  }

  /**
   * wa·a + wb·b + more. A coefficient meets two roundings, so it is off by less than 3u of its two
   * terms' sizes, and by half the least double for each product that underflows.
   */
  static Form sum(double wa, Form a, double wb, Form b, Interval more) {
    int inputs = a.coefficients.length;
    double[] coefficients = new double[inputs];
    for (int j = 0; j < inputs; j++) {
      coefficients[j] = wa * a.coefficients[j] + wb * b.coefficients[j];
    }
    double size = addUp(multiplyUp(Math.abs(wa), a.swing), multiplyUp(Math.abs(wb), b.swing));
    if (!(size < Double.MAX_VALUE / 2)) {
      return within(Interval.WHOLE, inputs);
    }
    // Subnormal arithmetic is slow, so the allowance for underflow is a normal number.
    double lost =
        size == 0 ? 0 : addUp(multiplyUp(3 * Rounding.UNIT, size), inputs * Double.MIN_NORMAL);
    return new Form(
        coefficients,
        scaled(wa, a.rest).plus(scaled(wb, b.rest)).plus(more).plus(Interval.around(0, lost)));
  }

  Form plus(Interval more) {
    return new Form(coefficients, rest.plus(more));
  }

  Interval range() {
    return rest.plus(new Interval(-swing, swing));
  }

  /** The range where some other quantities are 0. Any multiple of those may be added freely. */
  Interval rangeWhereZero(List<Form> zeros) {
    return zeros.isEmpty() || swing == 0
        ? range()
        : new Interval(lowered(-1, zeros).range().lo(), lowered(1, zeros).range().hi());
  }

  /** The same quantity, with its upper end (side 1) or its lower end (−1) drawn in. */
  private Form lowered(int side, List<Form> zeros) {
    Form form = this;
    for (Form zero : zeros) {
      for (int sign = -1; sign <= 1; sign += 2) {
        double multiple = form.bestMultiple(side, sign, zero);
        if (multiple > 0) {
          form = sum(1, form, side * sign * multiple, zero, Interval.ZERO);
          break;
        }
      }
    }
    return form;
  }

  /**
   * The t ≥ 0 at which the upper end of side·this + t·sign·zero is least. That end is convex in t,
   * and bends wherever a coefficient changes sign. A poor t costs only sharpness.
   */
  private double bestMultiple(int side, int sign, Form zero) {
    double slope = sign > 0 ? zero.rest.hi() : -zero.rest.lo();
    double[] bends = new double[coefficients.length];
    for (int j = 0; j < bends.length; j++) {
      double other = zero.coefficients[j];
      bends[j] = other == 0 ? 0 : -side * sign * coefficients[j] / other;
      slope += bends[j] > 0 ? -Math.abs(other) : Math.abs(other);
    }
    double multiple = 0;
    while (slope < 0) {
      int next = -1;
      for (int j = 0; j < bends.length; j++) {
        if (bends[j] > 0 && (next < 0 || bends[j] < bends[next])) {
          next = j;
        }
      }
      if (next < 0) {
        break;
      }
      multiple = bends[next];
      bends[next] = 0;
      slope += 2 * Math.abs(zero.coefficients[next]);
    }
    return multiple;
  }

  private static Interval scaled(double weight, Interval range) {
    return weight == 0 ? Interval.ZERO : weight == 1 ? range : Interval.of(weight).times(range);
  }
}
