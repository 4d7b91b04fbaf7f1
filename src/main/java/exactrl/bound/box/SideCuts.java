package exactrl.bound.box;

import exactrl.enclosure.Interval;
import exactrl.tape.Operation;
import exactrl.tape.Tape;
import exactrl.tape.TapeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Picks cuts that settle the side of a min or max, or narrow the operand of an exp. All choices
 * here bear on sharpness only.
 */
final class SideCuts {
  /** Half a slab's width, as a share of the terms that cancel in it. */
  private static final double MARGIN = 0x1p-20;

  private static final double NARROW_ENOUGH = 1e-3;

  private SideCuts() {}

  /**
   * For the side that is most in doubt. The cut stops short of the tie, at which the reals and
   * doubles may differ, and a second one leaves that in a thin slab.
   */
  static Optional<Cut> onReals(Ranges ranges, StepForms forms) {
    Optional<Cut> cut = Optional.empty();
    double most = 0;
    for (int i = 0; i < ranges.tape.size(); i++) {
      if (ranges.slopes[i].areOpen()) {
        BoxForm form = forms.difference(i);
        Interval lead = forms.zeros().range(form);
        double margin = MARGIN * forms.size(form) + form.rest.width() / 2;
        double doubt = Math.max(0, Math.min(lead.hi(), -lead.lo())) + MARGIN * lead.width();
        if (doubt > most && lead.magnitude() > 16 * margin) {
          most = doubt;
          cut = forms.cut(form, lead.hi() > -lead.lo() ? margin : -margin);
        }
      }
    }
    return cut;
  }

  /**
   * Splits the operand of the exp whose range is widest. In a softmax that is a difference of
   * inputs, which only tiny boxes would pin down.
   */
  static Optional<Cut> onExponents(Ranges ranges, StepForms forms) {
    Optional<Cut> cut = Optional.empty();
    double widest = NARROW_ENOUGH;
    for (int i = 0; i < ranges.tape.size(); i++) {
      TapeNode node = ranges.tape.nodes[i];
      if (node.operation == Operation.EXP
          && node.a.piecewiseLinear
          && ranges.real[i].width() > widest) {
        BoxForm form = forms.of(ranges.tape.a[i]);
        Interval exponent = ranges.real[ranges.tape.a[i]];
        boolean nearlyLinear = form.rest.width() < Math.min(1, exponent.width() / 4);
        if (nearlyLinear && exponent.isFinite()) {
          widest = ranges.real[i].width();
          // Most of an exponential's range comes from the top of its operand's.
          cut = forms.cut(form, Math.max(exponent.middle(), exponent.hi() - 2));
        }
      }
    }
    return cut;
  }

  /**
   * For a min or max of budget − spent, where the budget is a constant: whether the double of
   * "spent" is below it. Of several such cuts it takes the middle one, as in a binary search.
   */
  static Optional<Cut> onDoubles(Ranges ranges) {
    Tape tape = ranges.tape;
    List<Cut> cuts = new ArrayList<>();
    for (int i = 0; i < tape.size(); i++) {
      int left = tape.nodes[i].a.isConstant() ? tape.b[i] : tape.a[i];
      if (ranges.slopes[i].areOpen()
          && tape.nodes[left].operation == Operation.SUBTRACT
          && tape.nodes[left].a.isConstant()) {
        double level = tape.nodes[left].a.constant.rounded();
        Interval spent = ranges.rounded[tape.b[left]];
        if (Double.isFinite(level) && spent.lo() < level && level <= spent.hi()) {
          cuts.add(new Cut.Threshold(tape.b[left], level, true));
        }
      }
    }
    return cuts.stream().skip(cuts.size() / 2).findFirst();
  }
}
