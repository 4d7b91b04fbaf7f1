package exactrl.bound.box;

import exactrl.enclosure.Interval;
import exactrl.tape.Operation;
import exactrl.tape.Tape;
import java.util.Arrays;

/**
 * Encloses adjoints as {@link BoxForm}s, in which paths can cancel. In a variance the mean is
 * subtracted from every number, and intervals would add up factors whose sum is 0.
 */
final class AffineAdjoints {
  private final Ranges ranges;
  private final StepForms forms;
  private final Interval[] adjoints;

  /** What each step's users have passed to it so far. */
  private final BoxForm.Sum[] shares;

  private AffineAdjoints(Ranges ranges, StepForms forms, Interval[] adjoints) {
    this.ranges = ranges;
    this.forms = forms;
    this.adjoints = adjoints;
    shares = new BoxForm.Sum[adjoints.length];
    Arrays.setAll(shares, i -> new BoxForm.Sum(forms.inputCount()));
  }

  /**
   * After a run, narrows the adjoints of an output.
   *
   * @param adjoints hold the sums, over all paths, of the products of slopes
   */
  static void narrow(Interval[] adjoints, int output, Ranges ranges, StepForms forms) {
    new AffineAdjoints(ranges, forms, adjoints).sweep(output);
  }

  private void sweep(int output) {
    Tape tape = ranges.tape;
    for (int i = output; i >= 0; i--) {
      if (!adjoints[i].isZero()) {
        BoxForm adjoint = shares[i].plus(i == output ? Interval.ONE : Interval.ZERO);
        adjoints[i] = adjoints[i].meet(adjoint.range());
        if (adjoint.rest.width() > adjoints[i].width()) {
          adjoint = BoxForm.within(adjoints[i], forms.inputCount());
        }
        pass(i, adjoint, ranges.slopes[i].first(), tape.a[i], tape.b[i]);
        pass(i, adjoint, ranges.slopes[i].second(), tape.b[i], tape.a[i]);
      }
    }
  }

  /** For any numbers s₀ and a₀, s·a = s₀·a + a₀·s + (s − s₀)·(a − a₀) − s₀·a₀. */
  private void pass(int i, BoxForm adjoint, Interval slope, int operand, int otherOperand) {
    BoxForm.Sum share = shares[operand];
    if (slope.width() == 0) {
      share.add(slope.lo(), adjoint);
    } else {
      // The middle of an infinite range becomes the whole line, and so does the share.
      Interval s0 = Interval.of(slope.middle());
      Interval a0 = Interval.of(adjoints[i].middle());
      share.add(s0.lo(), adjoint);
      share.add(slope.minus(s0).times(adjoints[i].minus(a0)).minus(s0.times(a0)));
      if (ranges.tape.nodes[i].operation == Operation.MULTIPLY) {
        // The slope is the other factor, somewhere between its real value and its double.
        share.add(a0.lo(), forms.of(otherOperand));
        share.add(a0.times(ranges.error[otherOperand].hull(Interval.ZERO)));
      } else {
        share.add(a0.times(slope));
      }
    }
  }
}
