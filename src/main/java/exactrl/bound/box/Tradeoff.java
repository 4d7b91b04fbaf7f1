package exactrl.bound.box;

import static exactrl.enclosure.Rounding.UNIT;
import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.multiplyUp;

import exactrl.enclosure.Interval;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Adds up the terms of an error on one box, where linear requirements keep the steps from all being
 * large at once. A rounding is at most u times its result, and the sum of such bounds is a form.
 */
final class Tradeoff {
  /**
   * A term has two bounds: its range and its line. Each round picks the one that is lower at the
   * mean of the points where the earlier rounds' totals were largest.
   */
  private static final int ROUNDS = 5;

  /** A term lies in {@code range}, and its size is at most weight·(the step's real) + offset. */
  private record Line(int step, Interval range, double weight, double offset) {}

  private final Ranges ranges;
  private final StepForms forms;
  private final List<Line> lines = new ArrayList<>();
  private final double[] summit;
  private Interval others = Interval.ZERO;

  Tradeoff(Ranges ranges, StepForms forms) {
    this.ranges = ranges;
    this.forms = forms;
    summit = new double[forms.inputCount()];
  }

  /**
   * Rounding to nearest is off by at most u·|double|, or by less than the least double. And
   * |double| ≤ |real| + |error|, where |real| ≤ ±real + twice its reach to the other side of 0.
   */
  void add(int i, Interval adjoint) {
    Interval term = Slopes.product(adjoint, ranges.own[i]);
    Interval real = ranges.real[i];
    if (term.isZero()
        || !ranges.roundsToNearest(i)
        || !(term.isFinite() && real.isFinite() && ranges.error[i].isFinite())
        || LastBits.isInOneBinade(real)) {
      others = others.plus(term);
      return;
    }
    int sign = real.hi() >= -real.lo() ? 1 : -1;
    double across = Math.max(0, sign > 0 ? -real.lo() : real.hi());
    double weight = multiplyUp(UNIT, adjoint.magnitude());
    double offset =
        addUp(
            multiplyUp(weight, addUp(addUp(across, across), ranges.error[i].magnitude())),
            // Subnormal arithmetic is slow, so the allowance for underflow is a normal number.
            multiplyUp(Math.max(1, adjoint.magnitude()), Double.MIN_NORMAL));
    lines.add(new Line(i, term, sign * weight, offset));
  }

  /** Holds the sum of the terms, whichever of them are bounded by their lines. */
  Interval total() {
    Interval total = lines.stream().map(Line::range).reduce(others, Interval::plus);
    for (int round = 0; round < ROUNDS && !lines.isEmpty(); round++) {
      BoxForm.Sum sizes = new BoxForm.Sum(summit.length);
      Interval rest = others;
      double offsets = 0;
      for (Line line : lines) {
        if (round == 0 || height(line) < line.range.magnitude()) {
          sizes.add(line.weight, forms.of(line.step));
          offsets = addUp(offsets, line.offset);
        } else {
          rest = rest.plus(line.range);
        }
      }
      double most = forms.zeros().top(sizes.plus(Interval.around(0, offsets)));
      total = total.meet(rest.plus(Interval.around(0, Math.max(0, most))));
      double[] point = forms.zeros().summit();
      if (round > 0 && Arrays.equals(point, summit)) {
        break;
      }
      for (int j = 0; j < point.length; j++) {
        summit[j] += (point[j] - summit[j]) / (round + 1);
      }
    }
    return total;
  }

  /** After {@link #total}, a cut below the power of two that would sharpen a term most. */
  Optional<Cut> cut() {
    Optional<Cut> cut = Optional.empty();
    double most = 0;
    for (Line line : lines) {
      BoxForm form = forms.of(line.step);
      double size = Math.max(Math.abs(form.at(summit)), ranges.real[line.step].abs().lo());
      // An earlier cut leaves a range that ends just below its power.
      double power = Math.scalb(2.0, Math.getExponent(size * (1 + 0x1p-20)));
      double gap =
          Math.min(height(line), line.range.magnitude()) - Math.abs(line.weight) * power / 2;
      if (gap > most
          && power < ranges.real[line.step].magnitude()
          && form.rest.width() < power / 16) {
        most = gap;
        cut =
            forms.cut(
                form, Math.copySign(power * (1 - 0x1p-24) - form.rest.width() / 2, line.weight));
      }
    }
    return cut;
  }

  private double height(Line line) {
    return line.weight * forms.of(line.step).at(summit) + line.offset;
  }
}
