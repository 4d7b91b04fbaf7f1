package exactrl.analysis.index;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Random bandits coarse enough to be full of ties, zeros, periods and closed classes. */
public final class SmallBandits {
  private SmallBandits() {}

  /** Each row is {@code grains} equal lumps of probability, thrown at the states. */
  public static Bandit random(SplittableRandom random, int states, int grains) {
    return Bandit.of(
            matrix(random, states, grains),
            matrix(random, states, grains),
            Rationals.of(random.nextInt(7), 6))
        .withRewards(rewards(random, states, grains), rewards(random, states, grains));
  }

  /** A bandit from rows written as for {@code matrixOf}, with ";" between them. */
  public static Bandit of(String p0, String p1, String r0, String r1, String alpha) {
    return Bandit.of(
            EXACT.matrixOf(p0.split(";", -1)),
            EXACT.matrixOf(p1.split(";", -1)),
            Rationals.parse(alpha))
        .withRewards(EXACT.matrixOf(r0).row(0), EXACT.matrixOf(r1).row(0));
  }

  private static Matrix<BigRational> matrix(SplittableRandom random, int states, int grains) {
    return EXACT.matrix(Stream.generate(() -> row(random, states, grains)).limit(states).toList());
  }

  private static Vector<BigRational> row(SplittableRandom random, int states, int grains) {
    int[] lumps = new int[states];
    int favourite = random.nextInt(states);
    for (int grain = 0; grain < grains; grain++) {
      lumps[random.nextBoolean() ? favourite : random.nextInt(states)]++;
    }
    return EXACT.vector(states, y -> Rationals.of(lumps[y], grains));
  }

  private static Vector<BigRational> rewards(SplittableRandom random, int states, int grains) {
    return EXACT.vector(states, x -> Rationals.of(random.nextInt(-grains, grains + 1), grains));
  }
}
