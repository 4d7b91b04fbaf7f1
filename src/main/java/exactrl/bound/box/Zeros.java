package exactrl.bound.box;

import exactrl.enclosure.Interval;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Forms of quantities that are 0 at every input that matters. Any multiples of them may be added to
 * another form, and a {@link DualSimplex} picks those that narrow its range most.
 */
final class Zeros {
  private final List<BoxForm> zeros = new ArrayList<>();

  /** One for each end, since the next form's end is usually near the same end of the last. */
  private final DualSimplex forTops;

  private final DualSimplex forBottoms;

  Zeros(int inputs) {
    forTops = new DualSimplex(inputs);
    forBottoms = new DualSimplex(inputs);
  }

  int count() {
    return zeros.size();
  }

  void add(BoxForm zero) {
    // The form is 0, so its rest is no larger than its linear part can be. A rest that covers all
    // of that range constrains nothing.
    Interval rest = zero.rest.meet(new Interval(-zero.swing, zero.swing));
    if (!rest.isEmpty() && (rest.lo() > -zero.swing || rest.hi() < zero.swing)) {
      zeros.add(new BoxForm(zero.coefficients, rest));
      double scale = scale(zero);
      double[] scaled = Arrays.stream(zero.coefficients).map(each -> each / scale).toArray();
      Interval range = new Interval(-rest.hi() / scale, -rest.lo() / scale);
      forTops.constrain(scaled, range);
      forBottoms.constrain(scaled, range);
    }
  }

  Interval range(BoxForm form) {
    return zeros.isEmpty() || form.swing == 0
        ? form.range()
        : form.range().meet(new Interval(narrowed(form, -1).lo(), narrowed(form, 1).hi()));
  }

  /** At least the largest value of a form. */
  double top(BoxForm form) {
    return narrowed(form, 1).hi();
  }

  /** After {@link #top}, about where that is reached. */
  double[] summit() {
    return forTops.point();
  }

  /** A range of the form with a sharp upper end (side 1) or lower end (−1). */
  private Interval narrowed(BoxForm form, int side) {
    double[] multipliers = (side > 0 ? forTops : forBottoms).multipliers(form.coefficients, side);
    BoxForm.Sum sum = null;
    for (int k = 0; k < multipliers.length; k++) {
      if (multipliers[k] != 0) {
        sum = sum == null ? new BoxForm.Sum(form.coefficients.length).add(1, form) : sum;
        sum.add(-multipliers[k] / scale(zeros.get(k)), zeros.get(k));
      }
    }
    return (sum == null ? form : sum.plus(Interval.ZERO)).range();
  }

  /** A power of two, so that equal coefficients still cancel exactly. */
  private static double scale(BoxForm zero) {
    return Math.scalb(1.0, Math.getExponent(zero.swing));
  }
}
