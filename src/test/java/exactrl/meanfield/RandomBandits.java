package exactrl.meanfield;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Small bandits for tests of long orbits: sparse or dense, with ties, walls and leaking rows. */
public final class RandomBandits {
  private RandomBandits() {}

  public static Bandit of(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int states = random.nextInt(2, 6);
    int total = new int[] {10, 30, 1_000, 100_000_000}[random.nextInt(4)];
    int flaw = random.nextInt(8);
    Matrix<BigRational> p0 = matrix(random, states, total, flaw);
    Matrix<BigRational> p1 = matrix(random, states, total, flaw);
    int priorities = random.nextInt(5) == 0 ? 2 : 1_000;
    return Bandit.of(p0, p1, Rationals.of(random.nextInt(11), 10))
        .withPriority(EXACT.vector(states, x -> Rationals.of(random.nextInt(priorities))))
        .withMass(row(random, states, 10, -1));
  }

  private static Matrix<BigRational> matrix(
      SplittableRandom random, int states, int total, int flaw) {
    return EXACT.matrix(
        IntStream.range(0, states).mapToObj(x -> row(random, states, total, flaw)).toList());
  }

  /** A distribution; with flaw 0 it may miss 1 a little, and with flaw 1 have a negative entry. */
  private static Vector<BigRational> row(SplittableRandom random, int states, int total, int flaw) {
    long[] parts = new long[states];
    long left = total;
    for (int i = 0; i < states - 1; i++) {
      long part = random.nextLong(left + 1);
      parts[random.nextInt(states)] += part;
      left -= part;
    }
    parts[random.nextInt(states)] += left;
    if (flaw == 1) {
      parts[random.nextInt(states)] -= total / 10;
      parts[random.nextInt(states)] += total / 10;
    }
    Vector<BigRational> row = EXACT.fractions(parts, total);
    long trillion = 1_000_000_000_000L;
    return flaw == 0 ? row.scale(Rationals.of(trillion + random.nextInt(-1, 2), trillion)) : row;
  }
}
