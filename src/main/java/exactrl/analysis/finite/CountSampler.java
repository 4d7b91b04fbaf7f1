package exactrl.analysis.finite;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.field.Ranking;
import exactrl.meanfield.Policy;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Draws paths of the chain of counts, which {@link CountChain} solves. */
final class CountSampler {
  /** What a state costs a step beside its moves, in moves of single arms. */
  private static final int STATE_COST = 2;

  /** The clock is read after about a millisecond's moves. */
  private static final int COST_PER_POLL = 200_000;

  private final int states;
  private final Ranking ranking;
  private final int budget;
  private final List<Multinomial> rows;
  private final long stepCost;

  /**
   * @param transitions P0 above P1, both stochastic
   */
  CountSampler(Matrix<BigRational> transitions, Policy.Index<BigRational> policy, int arms) {
    states = transitions.columnCount();
    ranking = Ranking.of(policy.priority());
    budget = policy.budget();
    Binomial binomial = new Binomial(arms);
    rows =
        transitions.rows().stream()
            .map(row -> new Multinomial(Doubles.nearest(row), binomial))
            .toList();
    // Most states have all their arms in one of their two pairs.
    long moves = rows.stream().mapToLong(row -> row.cost(arms)).sum() / 2;
    stepCost = Math.min(arms, moves) + (long) STATE_COST * states;
  }

  /** About the time of a step, in moves of single arms. */
  long stepCost() {
    return stepCost;
  }

  /** Whether any of the state-action pairs that have arms can lead to more than one state. */
  boolean canVary(long[] occupancy) {
    return IntStream.range(0, rows.size())
        .anyMatch(pair -> occupancy[pair] > 0 && rows.get(pair).isRandom());
  }

  /** A path from these counts, for one thread. */
  Path from(int[] counts, SplittableRandom random) {
    return new Path(counts, random);
  }

  final class Path {
    private final Multinomial.Sampler[] moves;
    private int[] counts;
    private int[] next = new int[states];

    private Path(int[] start, SplittableRandom random) {
      counts = start.clone();
      moves = rows.stream().map(row -> row.new Sampler(random)).toArray(Multinomial.Sampler[]::new);
    }

    int[] counts() {
      return counts;
    }

    /** Takes the steps, and returns the arms in each state-action pair, summed over them. */
    long[] walk(long steps) {
      long[] occupancy = new long[2 * states];
      long stepsPerPoll = 1 + COST_PER_POLL / stepCost;
      for (long left = steps; left > 0; left -= stepsPerPoll) {
        Work.checkTime();
        for (int step = (int) Math.min(left, stepsPerPoll); step > 0; step--) {
          step(occupancy);
        }
      }
      return occupancy;
    }

    private void step(long[] occupancy) {
      int[] active = Policy.Index.activeCounts(ranking, budget, counts);
      for (int x = 0; x < states; x++) {
        move(x, counts[x] - active[x], occupancy);
        move(states + x, active[x], occupancy);
      }
      int[] spent = counts;
      counts = next;
      next = spent;
      Arrays.fill(next, 0);
    }

    private void move(int pair, int arms, long[] occupancy) {
      if (arms > 0) {
        occupancy[pair] += arms;
        moves[pair].move(arms, next);
      }
    }
  }
}
