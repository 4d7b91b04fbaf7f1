package exactrl.bound.box;

import exactrl.tape.Operation;
import exactrl.tape.Space;
import exactrl.tape.Tape;
import exactrl.tape.TapeNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A side of a min or max that decides others: once a budget runs out, nothing is left for the
 * states after. A side's lead is by how much its operand beats the other. Each implied side has at
 * least the lead of the first, so it wins strictly whenever that does.
 *
 * <p>Ties matter here, so the proof is in whole numbers, and not in {@link BoxForm}s. It holds for
 * any values that have the signs of the inputs and constants, and obey the steps on its links.
 */
final class Switch {
  /** Every pair of min and max is tried, so a tape with more has no switches. */
  private static final int MAX_CHOICES = 64;

  /** A proof gives up after this many steps. Each at most doubles a weight, so those fit a long. */
  private static final int MAX_PROOF = 60;

  /** A step and its first or second operand. */
  record Side(int step, boolean first) {
    Side other() {
      return new Side(step, !first);
    }

    int operand(Tape tape) {
      return first ? tape.a[step] : tape.b[step];
    }
  }

  final Side side;
  final List<Side> implied = new ArrayList<>();

  /** The proofs use that these steps depend on these operands as their operations say. */
  final Set<Side> links = new HashSet<>();

  private Switch(Side side, int[] choices, Tape tape, Space space) {
    this.side = side;
    for (int step : choices) {
      for (Side other : List.of(new Side(step, true), new Side(step, false))) {
        if (step != side.step && tryToImply(other, tape, space)) {
          implied.add(other);
        }
      }
    }
  }

  /** At most one for each min or max, those with the latest {@link #firstLink} first. */
  static List<Switch> of(Tape tape, Space space) {
    int[] choices =
        IntStream.range(0, tape.size())
            .filter(i -> tape.usedInDoubles[i] && isChoice(tape.nodes[i]))
            .toArray();
    if (choices.length > MAX_CHOICES) {
      return List.of();
    }
    List<Switch> switches = new ArrayList<>();
    for (int step : choices) {
      Switch first = new Switch(new Side(step, true), choices, tape, space);
      Switch second = new Switch(new Side(step, false), choices, tape, space);
      switches.add(first.implied.size() >= second.implied.size() ? first : second);
    }
    switches.removeIf(each -> each.implied.isEmpty());
    switches.sort(Comparator.comparingInt(each -> -each.firstLink()));
    return switches;
  }

  /** The steps before this one may be off by any amount without harm to the proofs. */
  int firstLink() {
    return links.stream().mapToInt(Side::step).min().orElse(side.step);
  }

  /** Shows that its lead less ours is at least 0, by lowering that sum from its latest step on. */
  private boolean tryToImply(Side other, Tape tape, Space space) {
    TreeMap<Integer, Long> sum = new TreeMap<>();
    addLead(sum, other, 1, tape);
    addLead(sum, side, -1, tape);
    List<Side> used = new ArrayList<>();
    for (int steps = 0; !sum.isEmpty(); ) {
      Map.Entry<Integer, Long> term = sum.pollLastEntry();
      int i = term.getKey();
      long weight = term.getValue();
      TapeNode node = tape.nodes[i];
      if (weight == 0 || isNeverNegative(weight, node, space)) {
        continue;
      } else if (++steps > MAX_PROOF) {
        return false;
      }
      // A max is at least either operand, and a min at most. Only a variable one can cancel.
      Side link = new Side(i, !isChoice(node) || !node.a.isConstant());
      if (node.operation.isSum()) {
        sum.merge(tape.b[i], node.operation == Operation.ADD ? weight : -weight, Long::sum);
      } else if (node.operation == Operation.NEGATE) {
        weight = -weight;
      } else if (node.operation != (weight > 0 ? Operation.MAX : Operation.MIN)) {
        return false;
      }
      sum.merge(link.operand(tape), weight, Long::sum);
      used.add(link);
    }
    links.addAll(used);
    return true;
  }

  private static void addLead(Map<Integer, Long> sum, Side side, long weight, Tape tape) {
    long signed = tape.nodes[side.step].operation == Operation.MAX ? weight : -weight;
    sum.merge(side.operand(tape), signed, Long::sum);
    sum.merge(side.other().operand(tape), -signed, Long::sum);
  }

  /** Of weight·leaf, as a real and as a double: rounding never changes a sign to its opposite. */
  private static boolean isNeverNegative(long weight, TapeNode node, Space space) {
    if (node.isConstant()) {
      return Long.signum(weight) * node.constant.exact().signum() >= 0
          && weight * node.constant.rounded() >= 0;
    }
    return node.operation == Operation.INPUT
        && (weight > 0 ? space.reals(node.id).lo() >= 0 : space.reals(node.id).hi() <= 0);
  }

  private static boolean isChoice(TapeNode node) {
    return node.operation == Operation.MIN || node.operation == Operation.MAX;
  }
}
