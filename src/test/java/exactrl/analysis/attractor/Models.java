package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Bandits for tests of the attractor. */
public final class Models {
  static final BigRational EPSILON = Rationals.of(1, 1_000_000);

  private Models() {}

  /** Serves the states in order. The rows of each matrix are separated by commas. */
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
    return coarse(random, states, random.nextBoolean() ? 4 : 10);
  }

  public static Bandit coarse(SplittableRandom random, int states, int grid) {
    return Bandit.of(
            chain(random, states, grid),
            chain(random, states, grid),
            Rationals.of(random.nextInt(grid + 1), grid))
        .withPriority(EXACT.vector(states, x -> EXACT.of(random.nextInt(100) * 10L + x)));
  }

  /** Jobs arrive at rate 1/6 and are served at rate 2/3. Short queues go first, empty ones last. */
  public static Bandit queue(int states) {
    IntFunction<Vector<BigRational>> passive =
        x -> mixture(Rationals.of(1, 6), Math.min(x + 1, states - 1), x, states);
    Vector<BigRational> none = EXACT.vector(states, y -> EXACT.zero());
    IntFunction<Vector<BigRational>> service =
        x ->
            x == 0
                ? none
                : mixture(Rationals.of(2, 3), x - 1, x, states)
                    .minus(Identity.row(EXACT, states, x));
    return Bandit.of(
            rows(states, passive),
            rows(states, x -> passive.apply(x).plus(service.apply(x))),
            Rationals.of(1, 3))
        .withPriority(EXACT.vector(states, x -> EXACT.of(x == 0 ? -states : -x)));
  }

  /**
   * A channel that is good or bad, and is seen only when it is used. State 2t + 1 was last seen
   * good t steps ago, and 2t bad. The likeliest to be good go first.
   */
  public static Bandit belief(int states) {
    IntFunction<BigRational> good =
        x -> {
          BigRational fading = Rationals.of(2, 3).pow(x / 2 + 1);
          return EXACT.add(
              Rationals.of(2, 5), EXACT.multiply(fading, Rationals.of(x % 2 == 1 ? 3 : -2, 5)));
        };
    return Bandit.of(
            rows(states, x -> Identity.row(EXACT, states, x + 2 < states ? x + 2 : x)),
            rows(states, x -> mixture(good.apply(x), 1, 0, states)),
            Rationals.of(2, 7))
        .withPriority(EXACT.vector(states, good));
  }

  /** The oldest go first, and start again at age 0 or 1. The fixed point is degenerate. */
  static Bandit ages(int states) {
    return Bandit.of(
            rows(states, x -> Identity.row(EXACT, states, Math.min(x + 1, states - 1))),
            rows(states, x -> mixture(Rationals.of(1, 2), 1, 0, states)),
            Rationals.of(2, 11))
        .withPriority(EXACT.vector(states, EXACT::of));
  }

  private static Vector<BigRational> mixture(
      BigRational chance, int to, int otherwise, int states) {
    Vector<BigRational> rest = Identity.row(EXACT, states, otherwise);
    return rest.plus(Identity.row(EXACT, states, to).minus(rest).scale(chance));
  }

  private static Matrix<BigRational> rows(int states, IntFunction<Vector<BigRational>> row) {
    return EXACT.matrix(IntStream.range(0, states).mapToObj(row).toList());
  }

  public static Vector<BigRational> distribution(SplittableRandom random, int states, int grid) {
    int[] units = new int[states];
    for (int left = grid; left > 0; ) {
      int share = random.nextInt(left) + 1;
      units[random.nextInt(states)] += share;
      left -= share;
    }
    return EXACT.vector(states, y -> Rationals.of(units[y], grid));
  }

  private static Matrix<BigRational> chain(SplittableRandom random, int states, int grid) {
    return rows(states, x -> distribution(random, states, grid));
  }

  private static Bandit inOrder(Matrix<BigRational> p0, Matrix<BigRational> p1, BigRational alpha) {
    return Bandit.of(p0, p1, alpha).withPriority(EXACT.vector(p0.rowCount(), x -> EXACT.of(-x)));
  }
}
