package exactrl.bound.box;

import exactrl.enclosure.Interval;
import exactrl.tape.Operation;
import exactrl.tape.Tape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Shows one step's double to be at most another's, also where they can be as close as rounding. */
final class DoubleOrder {
  private final Tape tape;
  private final Interval[] rounded;

  /** The step that adds two steps. */
  private final Map<List<Integer>, Integer> sums = new HashMap<>();

  /**
   * @param rounded the doubles of each step, as a run finds them
   */
  DoubleOrder(Tape tape, Interval[] rounded) {
    this.tape = tape;
    this.rounded = rounded;
    for (int i = 0; i < tape.size(); i++) {
      if (tape.nodes[i].operation == Operation.ADD) {
        sums.put(pair(tape.a[i], tape.b[i]), i);
      }
    }
  }

  /** Whether x ≤ y, by the steps before {@code now}. Neither may be NaN. */
  boolean isAtMost(int x, int y, int now) {
    return rounded[x].hi() <= rounded[y].lo()
        || fits(x, y, now)
        || (tape.nodes[y].operation == Operation.MAX
            && (fits(x, tape.a[y], now) || fits(x, tape.b[y], now)));
  }

  /**
   * Whether y is c − s, and s + x is below c in doubles. Rounding never passes a double, so then s
   * + x < c exactly, and c − s, which is above x, rounds to at least x.
   */
  private boolean fits(int x, int y, int now) {
    if (tape.nodes[y].operation != Operation.SUBTRACT) {
      return false;
    }
    int sum = sums.getOrDefault(pair(tape.b[y], x), now);
    return sum < now && rounded[sum].hi() < rounded[tape.a[y]].lo();
  }

  private static List<Integer> pair(int a, int b) {
    return List.of(Math.min(a, b), Math.max(a, b));
  }
}
