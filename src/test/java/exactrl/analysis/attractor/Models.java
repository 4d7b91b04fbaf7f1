package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Bandits that serve their states in order, for tests of the attractor. */
final class Models {
  static final BigRational EPSILON = Rationals.of(1, 1_000_000);

  private Models() {}

  /** The rows of each matrix are separated by commas. */
  static Bandit of(String p0, String p1, String alpha) {
    return inOrder(
        EXACT.matrixOf(p0.split(",", -1)),
        EXACT.matrixOf(p1.split(",", -1)),
        Rationals.parse(alpha));
  }

  static Dynamics dynamics(Bandit bandit) {
    return Dynamics.of(bandit, 20_000, EPSILON);
  }

  /** Sparse rows on a coarse grid, which give ties, flat cells and reducible chains. */
  static Bandit coarse(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int states = random.nextInt(1, 5);
    int grid = random.nextBoolean() ? 4 : 10;
    return Bandit.of(
            chain(random, states, grid),
            chain(random, states, grid),
            Rationals.of(random.nextInt(grid + 1), grid))
        .withPriority(EXACT.vector(states, x -> EXACT.of(random.nextInt(100) * 10L + x)));
  }

  static Vector<BigRational> distribution(SplittableRandom random, int states, int grid) {
    int[] units = new int[states];
    for (int left = grid; left > 0; ) {
      int share = random.nextInt(left) + 1;
      units[random.nextInt(states)] += share;
      left -= share;
    }
    return EXACT.vector(states, y -> Rationals.of(units[y], grid));
  }

  private static Matrix<BigRational> chain(SplittableRandom random, int states, int grid) {
    return EXACT.matrix(
        IntStream.range(0, states).mapToObj(x -> distribution(random, states, grid)).toList());
  }

  private static Bandit inOrder(Matrix<BigRational> p0, Matrix<BigRational> p1, BigRational alpha) {
    return Bandit.of(p0, p1, alpha).withPriority(EXACT.vector(p0.rowCount(), x -> EXACT.of(-x)));
  }
}
