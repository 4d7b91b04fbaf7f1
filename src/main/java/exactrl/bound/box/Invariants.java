package exactrl.bound.box;

import exactrl.enclosure.Interval;
import exactrl.tape.Operation;
import exactrl.tape.Signs;
import exactrl.tape.Tape;
import exactrl.tape.TapeNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What is known of each step of a tape on its courses, whatever the box. */
final class Invariants {
  /** The rest of a longer chain counts as one entry. */
  private static final int MAX_CHAIN = 200;

  private static final Interval AT_LEAST_ONE = new Interval(1, Double.POSITIVE_INFINITY);

  /** From the step's form, and its comparisons with constants. */
  final Interval[] real;

  final Interval[] rounded;

  /** The {@link Signs} that the step's form allows, exactly and in doubles. */
  final int[] signs;

  Invariants(Tape tape) {
    real = new Interval[tape.size()];
    Arrays.fill(real, Interval.WHOLE);
    rounded = real.clone();
    signs = Arrays.stream(tape.nodes).mapToInt(Invariants::signsByForm).toArray();
    for (int i = 0; i < tape.size(); i++) {
      TapeNode node = tape.nodes[i];
      if (isShiftedSumOfExponentials(node)) {
        real[i] = AT_LEAST_ONE;
        rounded[i] = AT_LEAST_ONE;
      }
      TapeNode fixed = node.b.isConstant() ? node.b : node.a;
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
  private static int signsByForm(TapeNode node) {
    if (node.operation != Operation.SUBTRACT) {
      return Signs.ANY;
    } else if (isAmong(node.a, Operation.MAX, node.b) || isAmong(node.b, Operation.MIN, node.a)) {
      return Signs.allBut(Signs.POSITIVE);
    }
    return isAmong(node.a, Operation.MIN, node.b) || isAmong(node.b, Operation.MAX, node.a)
        ? Signs.allBut(Signs.NEGATIVE)
        : Signs.ANY;
  }

  private static boolean isAmong(TapeNode entry, Operation extremum, TapeNode chain) {
    return chain.operation == extremum && entries(chain, extremum).contains(entry);
  }

  /** Whether it is Σ exp(x − max x), as in a softmax. One of those terms is exp(0). */
  private static boolean isShiftedSumOfExponentials(TapeNode sum) {
    if (sum.operation != Operation.ADD
        || sum.b.operation != Operation.EXP
        || sum.b.a.operation != Operation.SUBTRACT) {
      return false;
    }
    TapeNode top = sum.b.a.b;
    Set<TapeNode> shifted = new HashSet<>();
    for (TapeNode term : entries(sum, Operation.ADD)) {
      if (term.operation != Operation.EXP) {
        return false;
      } else if (term.a.operation == Operation.SUBTRACT && term.a.b.equals(top)) {
        shifted.add(term.a.a);
      }
    }
    return shifted.containsAll(entries(top, Operation.MAX));
  }

  /** What a chain of one operation combines, from left to right or from right to left. */
  private static List<TapeNode> entries(TapeNode chain, Operation operation) {
    List<TapeNode> entries = new ArrayList<>();
    TapeNode link = chain;
    while (link.operation == operation && entries.size() < MAX_CHAIN) {
      boolean leftwards = link.a.operation == operation;
      entries.add(leftwards ? link.b : link.a);
      link = leftwards ? link.a : link.b;
    }
    entries.add(link);
    return entries;
  }
}
