package exactrl.analysis.finite;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Ranking;
import exactrl.field.RationalVector;
import exactrl.integer.IntegerVector;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Starts far from the given one, to test whether a simulation forgets it. Each gathers the arms in
 * one state. An arm goes only where some actions could take it, so closed classes keep their arms.
 */
final class OtherStarts {
  private static final int MOST = 8;

  private OtherStarts() {}

  /** For states spread over the priority order, from its first to its last. */
  static List<int[]> of(Population population, int[] start) {
    int states = population.states();
    Ranking ranking = Ranking.of(population.priority());
    int[][] sources = sources(population.transitions());
    int count = Math.min(MOST, states);
    return IntStream.range(0, count)
        .map(i -> i * (states - 1) / Math.max(1, count - 1))
        .mapToObj(rank -> gather(start, sources, ranking, rank))
        .toList();
  }

  /**
   * Each arm goes to the first state that it can reach, in the priority order from this rank on.
   */
  private static int[] gather(int[] start, int[][] sources, Ranking ranking, int firstRank) {
    int[] counts = new int[start.length];
    boolean[] gathered = new boolean[start.length];
    for (int i = 0; i < start.length; i++) {
      int target = ranking.indexAt((firstRank + i) % start.length);
      Deque<Integer> open = new ArrayDeque<>(List.of(target));
      while (!open.isEmpty()) {
        int x = open.pop();
        if (!gathered[x]) {
          gathered[x] = true;
          counts[target] += start[x];
          IntStream.of(sources[x]).filter(source -> !gathered[source]).forEach(open::push);
        }
      }
    }
    return counts;
  }

  /** For each state, those from which some action leads to it. */
  private static int[][] sources(Matrix<BigRational> transitions) {
    int states = transitions.columnCount();
    List<IntegerVector> rows =
        transitions.rows().stream().map(row -> RationalVector.from(row).numerators()).toList();
    return IntStream.range(0, states)
        .mapToObj(
            y ->
                IntStream.range(0, states)
                    .filter(x -> rows.get(x).signum(y) != 0 || rows.get(states + x).signum(y) != 0)
                    .toArray())
        .toArray(int[][]::new);
  }
}
