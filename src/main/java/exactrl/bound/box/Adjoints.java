package exactrl.bound.box;

import exactrl.bound.box.Switch.Side;
import exactrl.enclosure.Interval;
import exactrl.tape.Space;
import exactrl.tape.Tape;
import java.util.Arrays;
import java.util.List;

/**
 * Encloses the factor by which each step's own error reaches an output: the sum, over all paths, of
 * the products of slopes. For one thread.
 *
 * <p>A min or max whose side is open has slopes from 0 to 1, and many such would all count at once.
 * To see that they cannot, fix an input, and go from its real run to its double run by turning the
 * own errors on gradually, one after another in the order of the steps. On the way, let an open min
 * or max choose as it is written, and every other step be off by its slopes times what its operands
 * are off. The output is then piecewise linear in the error being turned on, so the factor is a
 * mean of adjoints for definite sides. And the later steps have no errors of their own yet, so they
 * obey each {@link Switch} whose links are among them.
 */
final class Adjoints {
  private final Tape tape;
  private final List<Switch> switches;
  private final boolean slopesVary;
  private final Interval[] adjoint;
  private final Interval[] ifTaken;
  private final Interval[] ifNot;

  Adjoints(Tape tape, Space space) {
    this.tape = tape;
    switches = Switch.of(tape, space);
    slopesVary = !tape.isPiecewiseLinear();
    adjoint = new Interval[tape.size()];
    ifTaken = new Interval[tape.size()];
    ifNot = new Interval[tape.size()];
  }

  int switches() {
    return switches.size();
  }

  /**
   * After {@link #find}. It holds while the error of this step, or an earlier one, is turned on.
   */
  Interval of(int step) {
    return adjoint[step];
  }

  void find(int output, Ranges ranges) {
    Slopes[] slopes = ranges.slopes;
    sweep(output, slopes, adjoint);
    if (ranges.forms != null && slopesVary && switches.isEmpty()) {
      AffineAdjoints.narrow(adjoint, output, ranges, ranges.forms);
    }
    for (Switch each : switches) {
      if (slopes[each.side.step()].areOpen()
          && each.links.stream().noneMatch(link -> slopes[link.step()].by(link.first()).isZero())) {
        split(each, output, slopes);
      }
    }
  }

  /**
   * Either the side wins strictly, and so do those it implies, or the other is taken. A tie may go
   * either way, and always goes against a step's one switch, so all cases speak of one adjoint.
   */
  private void split(Switch by, int output, Slopes[] slopes) {
    Slopes[] chosen = slopes.clone();
    take(by.side.other(), chosen);
    sweep(output, chosen, ifNot);
    chosen = slopes.clone();
    take(by.side, chosen);
    for (Side side : by.implied) {
      take(side, chosen);
    }
    sweep(output, chosen, ifTaken);
    for (int i = by.firstLink() - 1; i >= 0; i--) {
      adjoint[i] = ifTaken[i].hull(ifNot[i]);
    }
  }

  private static void take(Side side, Slopes[] slopes) {
    if (slopes[side.step()].areOpen()) {
      slopes[side.step()] = side.first() ? Slopes.FIRST : Slopes.SECOND;
    }
  }

  /** A sweep for one case stays within what is known for all. */
  private void sweep(int output, Slopes[] slopes, Interval[] found) {
    Arrays.fill(found, Interval.ZERO);
    found[output] = Interval.ONE;
    for (int i = output; i >= 0; i--) {
      if (found != adjoint) {
        Interval both = found[i].meet(adjoint[i]);
        found[i] = both.isEmpty() ? adjoint[i] : both;
      }
      if (!found[i].isZero()) {
        pass(slopes[i].first(), found[i], found, tape.a[i]);
        pass(slopes[i].second(), found[i], found, tape.b[i]);
      }
    }
  }

  private static void pass(Interval slope, Interval from, Interval[] found, int to) {
    if (!slope.isZero()) {
      Interval share = Slopes.product(slope, from);
      found[to] = found[to].isZero() ? share : found[to].plus(share);
    }
  }
}
