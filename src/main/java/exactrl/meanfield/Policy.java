package exactrl.meanfield;

import exactrl.field.Matrix;
import exactrl.field.Ranking;
import exactrl.field.Vector;

/** π(s, a): the weight of each joint action in each joint state. */
public sealed interface Policy<T> {
  /** Any numbers: a row for each joint state, and a column for each joint action. */
  record Table<T>(Matrix<T> weights) implements Policy<T> {}

  /**
   * In each state, activates min(count, max(0, budget − count of higher priority)) arms, chosen
   * uniformly. Tied states each get what is left, and so can overspend.
   */
  record Index<T>(Vector<T> priority, int budget) implements Policy<T> {
    public Index {
      Shapes.requireCount("policy.budget", budget);
    }

    /** How many arms are activated in each state, given how many it holds. */
    public static int[] activeCounts(Ranking priority, int budget, int[] counts) {
      int[] running = new int[counts.length + 1];
      for (int rank = 0; rank < counts.length; rank++) {
        running[rank + 1] = running[rank] + counts[priority.indexAt(rank)];
      }
      int[] active = new int[counts.length];
      for (int x = 0; x < counts.length; x++) {
        active[x] = Math.min(counts[x], Math.max(0, budget - running[priority.countAhead(x)]));
      }
      return active;
    }
  }
}
