package exactrl.analysis.finite;

import exactrl.analysis.finite.Binomial.Chance;
import java.util.Arrays;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.distribution.AliasMethodDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.SharedStateDiscreteSampler;

/**
 * Sends arms to the next states by one row of probabilities: a few arms one by one, and many by a
 * binomial count for each state.
 */
final class Multinomial {
  /** A binomial count takes as long as moving about this many single arms. */
  private static final int ARMS_PER_BINOMIAL = 6;

  /** The states of positive probability, likeliest first, so that the arms run out early. */
  private final int[] targets;

  /** For an arm that went to no earlier target: to go to this one, or else to go on. */
  private final Chance[] lessLikely;

  private final boolean[] goingOnIsLessLikely;
  private final Binomial binomial;
  private final SharedStateDiscreteSampler oneArm;

  Multinomial(double[] row, Binomial binomial) {
    this.binomial = binomial;
    targets =
        IntStream.range(0, row.length)
            .filter(y -> row[y] > 0)
            .boxed()
            .sorted(Comparator.comparingDouble(y -> -row[y]))
            .mapToInt(y -> y)
            .toArray();
    double[] weights = Arrays.stream(targets).mapToDouble(y -> row[y]).toArray();
    lessLikely = new Chance[targets.length - 1];
    goingOnIsLessLikely = new boolean[targets.length - 1];
    double later = weights[targets.length - 1];
    for (int i = targets.length - 2; i >= 0; i--) {
      goingOnIsLessLikely[i] = later < weights[i];
      lessLikely[i] = Chance.of(Math.min(weights[i], later) / (weights[i] + later));
      later += weights[i];
    }
    // Only its tables are used: each sampler brings its own generator.
    oneArm = AliasMethodDiscreteSampler.of(() -> 0, weights, 0);
  }

  boolean isRandom() {
    return targets.length > 1;
  }

  /** The time to move this many arms, in moves of single arms. */
  long cost(int arms) {
    return Math.min(arms, (long) ARMS_PER_BINOMIAL * lessLikely.length);
  }

  /** Draws on one thread. */
  final class Sampler {
    private final SplittableRandom random;
    private final SharedStateDiscreteSampler single;

    Sampler(SplittableRandom random) {
      this.random = random;
      single = oneArm.withUniformRandomProvider(random::nextLong);
    }

    /** Adds the arms to the counts of the states that they reach. */
    void move(int arms, int[] counts) {
      if (cost(arms) == arms) {
        for (int arm = 0; arm < arms; arm++) {
          counts[targets[single.sample()]]++;
        }
        return;
      }
      int left = arms;
      for (int i = 0; i < lessLikely.length && left > 0; i++) {
        int drawn = binomial.draw(left, lessLikely[i], random);
        int here = goingOnIsLessLikely[i] ? left - drawn : drawn;
        counts[targets[i]] += here;
        left -= here;
      }
      counts[targets[lessLikely.length]] += left;
    }
  }
}
