package exactrl.bound.box;

import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.multiplyUp;

import exactrl.enclosure.Interval;
import exactrl.enclosure.Rounding;

/**
 * An affine form: a real quantity on a box, enclosed as Σ cⱼ·yⱼ + rest, where yⱼ in [−1, 1] says
 * where input j lies in the box. Unlike an interval it remembers what the quantity depends on.
 */
final class BoxForm {
  /** Σ weight·form, as it is added up. */
  static final class Sum {
    private final double[] coefficients;
    private Interval rest = Interval.ZERO;
    private double size;
    private int terms;

    Sum(int inputs) {
      coefficients = new double[inputs];
    }

    Sum add(double weight, BoxForm form) {
      if (weight != 0) {
        for (int j = 0; j < coefficients.length; j++) {
          coefficients[j] += weight * form.coefficients[j];
        }
        rest = rest.plus(weight == 1 ? form.rest : Interval.of(weight).times(form.rest));
        size = addUp(size, multiplyUp(Math.abs(weight), form.swing));
        terms++;
      }
      return this;
    }

    void add(Interval more) {
      rest = rest.plus(more);
    }

    /**
     * Ends the sum. Each of a coefficient's k terms meets at most k roundings, so for k below 2²⁶
     * it is off by less than (k + 1)·u of their sizes, and by half the least double for each
     * product that underflows.
     */
    BoxForm plus(Interval more) {
      int inputs = coefficients.length;
      if (!(size < Double.MAX_VALUE / 2)) {
        return within(Interval.WHOLE, inputs);
      }
      // Subnormal arithmetic is slow, so the allowance for underflow is a normal number.
      double lost =
          size == 0
              ? 0
              : addUp(multiplyUp((terms + 1) * Rounding.UNIT, size), inputs * Double.MIN_NORMAL);
      return new BoxForm(coefficients, rest.plus(more).plus(Interval.around(0, lost)));
    }
  }

  final double[] coefficients;
  final Interval rest;

  /** At least Σ |cⱼ|. */
  final double swing;

  BoxForm(double[] coefficients, Interval rest) {
    this.coefficients = coefficients;
    this.rest = rest;
    double sum = 0;
    for (double coefficient : coefficients) {
      sum += Math.abs(coefficient);
    }
    this.swing = Rounding.sumAtMost(sum, coefficients.length);
  }

  /** A quantity of which only the range is known. */
  static BoxForm within(Interval range, int inputs) {
    return new BoxForm(new double[inputs], range);
  }

  static BoxForm input(int position, Interval range, int inputs) {
    double middle = range.middle();
    double[] coefficients = new double[inputs];
    coefficients[position] = range.minus(Interval.of(middle)).magnitude();
    return range.isFinite()
        ? new BoxForm(coefficients, Interval.of(middle))
        : within(range, inputs);
  }

  /** wa·a + wb·b + more. */
  static BoxForm sum(double wa, BoxForm a, double wb, BoxForm b, Interval more) {
    return new Sum(a.coefficients.length).add(wa, a).add(wb, b).plus(more);
  }

  BoxForm plus(Interval more) {
    return new BoxForm(coefficients, rest.plus(more));
  }

  Interval range() {
    return rest.plus(new Interval(-swing, swing));
  }

  /** About the value at some y. */
  double at(double[] point) {
    double value = rest.middle();
    for (int j = 0; j < point.length; j++) {
      value += coefficients[j] * point[j];
    }
    return value;
  }
}
