package exactrl.meanfield;

import exactrl.integer.Integers;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * The ways to place N interchangeable arms on d states (multisets), numbered in the lexicographic
 * order of their sorted states. A number does not depend on the count in state 0, so the placements
 * of fewer arms are a prefix of the same numbering, and one table adds an arm to any of them.
 */
public final class Placements {
  private final int states;
  private final int arms;

  /** At [j][n]: the ways to place n arms on j + 1 states. */
  private final int[][] ways;

  private final int[][] counts;
  private final int[][] withOneMore;

  public Placements(int states, int arms) {
    this.states = states;
    this.arms = arms;
    ways = new int[states][arms + 1];
    Arrays.fill(ways[0], 1);
    for (int j = 1; j < states; j++) {
      for (int n = 0; n <= arms; n++) {
        ways[j][n] = ways[j - 1][n] + (n == 0 ? 0 : ways[j][n - 1]);
      }
    }
    counts = new int[size(arms)][states];
    withOneMore = new int[states][size(arms)];
    // tail[y] arms are in state y or above; the numbering is lexicographic in that.
    int[] tail = new int[states + 1];
    tail[0] = arms;
    for (int number = 0; number < counts.length; number++) {
      for (int y = 0; y < states; y++) {
        counts[number][y] = tail[y] - tail[y + 1];
        withOneMore[y][number] =
            y == 0 ? number : withOneMore[y - 1][number] + ways[states - 1 - y][tail[y]];
      }
      int y = states - 1;
      for (; y > 0 && tail[y] == tail[y - 1]; y--) {
        tail[y] = 0;
      }
      tail[y]++;
    }
  }

  /** How many placements there are: C(N + d − 1, N). */
  public static BigInteger count(int states, int arms) {
    return Integers.binomial(arms + states - 1, arms);
  }

  public int states() {
    return states;
  }

  public int arms() {
    return arms;
  }

  public int size() {
    return counts.length;
  }

  public int size(int fewerArms) {
    return ways[states - 1][fewerArms];
  }

  /** The arms in each state; shared, and not to be changed. */
  public int[] counts(int number) {
    return counts[number];
  }

  /** For each placement of fewer than N arms, its number with one more in this state; shared. */
  public int[] withOneMore(int state) {
    return withOneMore[state];
  }

  public int numberOf(int[] placement) {
    int number = 0;
    for (int y = 1; y < states; y++) {
      for (int arm = 0; arm < placement[y]; arm++) {
        number = withOneMore[y][number];
      }
    }
    return number;
  }
}
