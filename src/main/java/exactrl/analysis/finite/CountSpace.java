package exactrl.analysis.finite;

import exactrl.InvalidInputException;
import exactrl.LimitExceededException;
import exactrl.Limits;
import exactrl.integer.Integers;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * The ways to place N arms on d states, numbered. The number ignores the count in state 0, so the
 * placements of fewer arms are a prefix of the same numbering, and one table adds an arm to any.
 */
final class CountSpace {
  private final int states;
  private final int arms;

  /** At [j][n]: the ways to place n arms on j + 1 states. */
  private final int[][] ways;

  private final int[][] counts;
  private final int[][] grown;

  CountSpace(int states, int arms) {
    this.states = states;
    this.arms = arms;
    requireRoom(states, arms);
    ways = new int[states][arms + 1];
    Arrays.fill(ways[0], 1);
    for (int j = 1; j < states; j++) {
      for (int n = 0; n <= arms; n++) {
        ways[j][n] = ways[j - 1][n] + (n == 0 ? 0 : ways[j][n - 1]);
      }
    }
    counts = new int[size(arms)][states];
    grown = new int[states][size(arms)];
    // tail[y] arms are in state y or above; the numbering is lexicographic in that.
    int[] tail = new int[states + 1];
    tail[0] = arms;
    for (int number = 0; number < counts.length; number++) {
      for (int y = 0; y < states; y++) {
        counts[number][y] = tail[y] - tail[y + 1];
        grown[y][number] = y == 0 ? number : grown[y - 1][number] + ways[states - 1 - y][tail[y]];
      }
      int y = states - 1;
      for (; y > 0 && tail[y] == tail[y - 1]; y--) {
        tail[y] = 0;
      }
      tail[y]++;
    }
  }

  private static void requireRoom(int states, int arms) {
    if (arms < 1) {
      throw new InvalidInputException("arms", "is " + arms + ", but must be at least 1");
    }
    Limits.require("arms", "the number of arms", arms, FiniteSystem.MAX_ARMS);
    BigInteger size = Integers.binomial(arms + states - 1, arms);
    if (size.bitLength() >= Long.SIZE) {
      throw new LimitExceededException(
          "arms", arms + " arms have more than 10^18 placements on " + states + " states");
    }
    Limits.require(
        "arms",
        "the number of placements of " + arms + " arms on " + states + " states",
        size.longValue(),
        FiniteSystem.MAX_COUNTS / states);
  }

  int states() {
    return states;
  }

  int arms() {
    return arms;
  }

  int size() {
    return counts.length;
  }

  int size(int fewerArms) {
    return ways[states - 1][fewerArms];
  }

  /** The arms in each state; shared, and not to be changed. */
  int[] counts(int number) {
    return counts[number];
  }

  /** For each placement of fewer than N arms, its number with one more in this state; shared. */
  int[] grown(int state) {
    return grown[state];
  }

  int numberOf(int[] placement) {
    int number = 0;
    for (int y = 1; y < states; y++) {
      for (int arm = 0; arm < placement[y]; arm++) {
        number = grown[y][number];
      }
    }
    return number;
  }
}
