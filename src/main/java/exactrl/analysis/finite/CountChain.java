package exactrl.analysis.finite;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.field.Ranking;
import exactrl.meanfield.Placements;
import exactrl.meanfield.Policy;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The chain of the counts under an index policy, as an operator P on vectors of doubles. */
final class CountChain {
  /** How the values along several transitions combine. */
  enum Mix {
    /** Weighted by probability. */
    MEAN {
      @Override
      void gather(double[] to, int size, double weight, double[] from, int[] withOneMore) {
        for (int i = 0; i < size; i++) {
          to[i] += weight * from[withOneMore[i]];
        }
      }

      @Override
      void scatter(double[] from, int size, double weight, double[] to, int[] withOneMore) {
        for (int i = 0; i < size; i++) {
          to[withOneMore[i]] += weight * from[i];
        }
      }
    },

    /** The largest of values that are not negative, over transitions however unlikely. */
    MAX {
      @Override
      void gather(double[] to, int size, double weight, double[] from, int[] withOneMore) {
        for (int i = 0; i < size; i++) {
          to[i] = Math.max(to[i], from[withOneMore[i]]);
        }
      }

      @Override
      void scatter(double[] from, int size, double weight, double[] to, int[] withOneMore) {
        for (int i = 0; i < size; i++) {
          to[withOneMore[i]] = Math.max(to[withOneMore[i]], from[i]);
        }
      }
    };

    abstract void gather(double[] to, int size, double weight, double[] from, int[] withOneMore);

    abstract void scatter(double[] from, int size, double weight, double[] to, int[] withOneMore);
  }

  private static final long PARALLEL_WORK = 1 << 17;

  private final Placements space;
  private final Matrix<BigRational> transitions;
  private final int[][] occupancy;
  private final double[][] weights;
  private final int[][] targets;
  private final MoveTree tree;
  private final long work;

  /**
   * @param transitions P0 above P1, both stochastic
   */
  CountChain(Placements space, Matrix<BigRational> transitions, Policy.Index<BigRational> policy) {
    this.space = space;
    this.transitions = transitions;
    int states = space.states();
    Ranking ranking = Ranking.of(policy.priority());
    occupancy = new int[space.size()][2 * states];
    for (int placement = 0; placement < space.size(); placement++) {
      int[] counts = space.counts(placement);
      int[] active = Policy.Index.activeCounts(ranking, policy.budget(), counts);
      for (int x = 0; x < states; x++) {
        occupancy[placement][x] = counts[x] - active[x];
        occupancy[placement][states + x] = active[x];
      }
    }
    weights = transitions.rows().stream().map(Doubles::nearest).toArray(double[][]::new);
    targets =
        transitions.rows().stream()
            .map(row -> IntStream.range(0, states).filter(y -> !row.get(y).isZero()).toArray())
            .toArray(int[][]::new);
    tree = treeOver(IntStream.range(0, space.size()).toArray());
    work = tree.work(space);
  }

  Placements space() {
    return space;
  }

  Matrix<BigRational> transitions() {
    return transitions;
  }

  /** How many arms of a placement are in a state-action pair. */
  int occupancy(int placement, int pair) {
    return occupancy[placement][pair];
  }

  MoveTree treeOver(int[] placements) {
    return MoveTree.of(placements, occupancy, space.arms());
  }

  long work() {
    return work;
  }

  /**
   * A bound on the error of a mean step, relative to the ℓ¹ norm of a law or the largest of the
   * values. Along any path, an arm costs a rounded weight, a product and d − 1 sums, and a level of
   * the tree one sum. Counting each at twice the unit roundoff covers higher orders and underflow.
   */
  double roundoff() {
    return Math.ulp(1.0) * (space.arms() * (space.states() + 1.0) + tree.depth() + 1);
  }

  /** P·f: from each placement, the mix of the values at the next. */
  double[] backward(double[] values, Mix mix) {
    Work.checkTime();
    double[] result = new double[space.size()];
    backward(tree, values, mix, result);
    return result;
  }

  private void backward(MoveTree group, double[] values, Mix mix, double[] result) {
    double[] from = values;
    double[] spare = values;
    int arms = group.rest() + group.pairs().length;
    for (int pair : group.pairs()) {
      int size = space.size(--arms);
      double[] to = spare == values ? new double[size] : cleared(spare, size);
      for (int y : targets[pair]) {
        mix.gather(to, size, weights[pair][y], from, space.withOneMore(y));
      }
      spare = from;
      from = to;
    }
    if (group.parts().isEmpty()) {
      result[group.first()] = from[0];
    }
    double[] shared = from;
    parts(group).forEach(part -> backward(part, shared, mix, result));
  }

  /** μ·P: at each placement, the mix of the values at the one before. */
  double[] forward(double[] law, Mix mix) {
    Work.checkTime();
    return forward(tree, law, mix);
  }

  private double[] forward(MoveTree group, double[] law, Mix mix) {
    int arms = group.rest();
    double[] from = new double[space.size(arms + group.pairs().length)];
    if (group.parts().isEmpty()) {
      from[0] = law[group.first()];
    }
    for (double[] moved : parts(group).map(part -> forward(part, law, mix)).toList()) {
      mix.scatter(moved, space.size(arms), 1, from, space.withOneMore(0));
    }
    double[] spare = new double[from.length];
    for (int pair : group.pairs()) {
      int size = space.size(arms++);
      double[] to = cleared(spare, size);
      for (int y : targets[pair]) {
        mix.scatter(from, size, weights[pair][y], to, space.withOneMore(y));
      }
      spare = from;
      from = to;
    }
    return from;
  }

  private Stream<MoveTree> parts(MoveTree group) {
    long work = (long) group.rest() * space.size(group.rest());
    return work > PARALLEL_WORK ? group.parts().parallelStream() : group.parts().stream();
  }

  private static double[] cleared(double[] buffer, int size) {
    Arrays.fill(buffer, 0, size, 0);
    return buffer;
  }
}
