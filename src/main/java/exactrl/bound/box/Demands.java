package exactrl.bound.box;

import exactrl.enclosure.Interval;
import exactrl.tape.Node;
import exactrl.tape.Operation;
import exactrl.tape.Signs;
import exactrl.tape.Tape;
import java.util.Arrays;

/** What is known of each step of a tape on its courses, whatever the box. */
final class Demands {
  /** From comparisons of the step with constants. */
  final Interval[] real;

  final Interval[] rounded;

  /** The {@link Signs} that the step's form allows, exactly and in doubles. */
  final int[] signs;

  Demands(Tape tape) {
    real = new Interval[tape.size()];
    Arrays.fill(real, Interval.WHOLE);
    rounded = real.clone();
    signs = Arrays.stream(tape.nodes).mapToInt(Demands::signsByForm).toArray();
    for (int i = 0; i < tape.size(); i++) {
      Node node = tape.nodes[i];
      Node fixed = node.b.isConstant() ? node.b : node.a;
      if (node.operation == Operation.SUBTRACT
          && fixed.isConstant()
          && Double.isFinite(fixed.constant.rounded())) {
        boolean second = node.b.isConstant();
        int other = second ? tape.a[i] : tape.b[i];
        real[other] = real[other].meet(beside(fixed.constant.real(), tape.realSigns[i], second));
        rounded[other] =
            rounded[other].meet(
                beside(Interval.of(fixed.constant.rounded()), tape.doubleSigns[i], second));
      }
    }
  }

  /** The x for which x − constant has these signs, or else constant − x has. */
  private static Interval beside(Interval constant, int signs, boolean subtracted) {
    Interval difference = Images.withSigns(Interval.WHOLE, signs, 0);
    return difference.isEmpty()
        ? difference
        : constant.plus(subtracted ? difference : difference.negate());
  }

  /** For example, x − max(x, y) is never above 0. */
  private static int signsByForm(Node node) {
    if (node.operation != Operation.SUBTRACT) {
      return Signs.ANY;
    } else if (isAmong(node.a, Operation.MAX, node.b) || isAmong(node.b, Operation.MIN, node.a)) {
      return Signs.allBut(Signs.POSITIVE);
    }
    return isAmong(node.a, Operation.MIN, node.b) || isAmong(node.b, Operation.MAX, node.a)
        ? Signs.allBut(Signs.NEGATIVE)
        : Signs.ANY;
  }

  private static boolean isAmong(Node entry, Operation extremum, Node chain) {
    for (Node link = chain;
        link.operation == extremum;
        link = link.a.operation == extremum ? link.a : link.b) {
      if (link.a.equals(entry) || link.b.equals(entry)) {
        return true;
      }
    }
    return false;
  }
}
