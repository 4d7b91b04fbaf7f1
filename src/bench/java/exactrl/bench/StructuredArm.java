package exactrl.bench;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Families of sparse arms at any size, with chances and rewards rounded to six digits. */
public enum StructuredArm {
  /** The age of a sensor's last report, over a link that loses 35% of them. */
  AGE,
  /** A channel with memory, by what was last seen of it and when. */
  BELIEF,
  /** The same, for a channel that tends to flip. */
  FLIPPING_BELIEF,
  /** A queue whose jobs come singly or in pairs. Long queues go first. */
  BATCH_QUEUE,
  /** A machine that wears by one or two levels, and whose repair halves the wear. */
  WEAR,
  /**
   * A stock that meets a random demand, and is restocked by a third of its capacity. Low stocks go
   * first.
   */
  STOCK,
  /**
   * A battery that charges at random, and spends three units on a transmission. Full ones go first.
   */
  BATTERY,
  /** Two queues in tandem, on a square grid; only the second needs the server. */
  TANDEM;

  private static final long UNITS = 1_000_000;

  /** Has no priority unless the family names one. A tandem's size is rounded down to a square. */
  public Bandit withStates(int states) {
    int side = (int) Math.sqrt(states);
    Line line = new Line(this == TANDEM ? side * side : states);
    Bandit bandit =
        switch (this) {
          case AGE ->
              line.bandit(
                  x -> line.to(x + 1),
                  x -> mix(0.65, line.to(0), line.to(x + 1)),
                  "0.15",
                  x -> -Math.sqrt(x),
                  x -> -Math.sqrt(x));
          case BELIEF -> belief(line, 0.93);
          case FLIPPING_BELIEF -> belief(line, -0.6);
          case BATCH_QUEUE ->
              line.bandit(
                      x -> arrivals(line, x),
                      x -> mix(0.9, arrivals(line, Math.max(x - 1, 0)), arrivals(line, x)),
                      "0.35",
                      x -> -x,
                      x -> -x)
                  .withPriority(EXACT.vector(states, EXACT::of));
          case WEAR ->
              line.bandit(
                  x -> mix(0.5, line.to(x), mix(0.7, line.to(x + 1), line.to(x + 2))),
                  x -> line.to(x / 2),
                  "0.08",
                  x -> -x * x,
                  x -> -x * x - 3);
          case STOCK ->
              line.bandit(
                      x -> demand(line, x),
                      x -> demand(line, Math.min(x + states / 3, states - 1)),
                      "0.05",
                      x -> Math.min(x, 3) - 0.01 * x,
                      x -> Math.min(x, 3) - 0.01 * x)
                  .withPriority(EXACT.vector(states, x -> EXACT.of(-x)));
          case BATTERY ->
              line.bandit(
                      x -> mix(0.55, line.to(x + 1), line.to(x)),
                      x -> mix(0.55, line.to(x < 3 ? x + 1 : x - 2), line.to(x < 3 ? x : x - 3)),
                      "0.25",
                      x -> 0,
                      x -> x < 3 ? 0 : StrictMath.log(x))
                  .withPriority(EXACT.vector(states, EXACT::of));
          case TANDEM ->
              line.bandit(
                  x -> tandem(line, side, x, x),
                  x -> tandem(line, side, x, x % side > 0 ? x - 1 : x),
                  "0.45",
                  x -> -(x / side) - 2 * (x % side),
                  x -> -(x / side) - 2 * (x % side));
        };
    return bandit.withName(name().toLowerCase(Locale.ROOT) + "-" + line.states());
  }

  /**
   * State 2t + 1 was last seen good t steps ago, and 2t bad; the last state has forgotten. The
   * likeliest to be good go first, and among equals the oldest.
   */
  private static Bandit belief(Line line, double correlation) {
    int forgotten = line.states() - 1;
    IntToDoubleFunction good =
        x ->
            x == forgotten
                ? 0.45
                : 0.45 + StrictMath.pow(correlation, x / 2 + 1) * (x % 2 == 1 ? 0.55 : -0.45);
    return line.bandit(
            x -> line.to(x + 2),
            x -> mix(good.applyAsDouble(x), line.to(1), line.to(0)),
            "0.22",
            x -> 0,
            good)
        .withPriority(
            EXACT.vector(
                line.states(),
                x -> EXACT.of(Math.round(good.applyAsDouble(x) * UNITS) * line.states() + x)));
  }

  private static Vector<BigRational> arrivals(Line line, int x) {
    return mix(0.8, line.to(x), mix(0.75, line.to(x + 1), line.to(x + 2)));
  }

  private static Vector<BigRational> demand(Line line, int x) {
    return mix(0.3, line.to(x), mix(0.6, line.to(x - 1), line.to(x - 3)));
  }

  /** One event a step: an arrival, a move to the second queue, or the server's turn. */
  private static Vector<BigRational> tandem(Line line, int side, int x, int served) {
    int arrived = x + side < line.states() ? x + side : x;
    int moved = x >= side && x % side < side - 1 ? x - side + 1 : x;
    return mix(0.15, line.to(arrived), mix(0.4, line.to(moved), line.to(served)));
  }

  private static Vector<BigRational> mix(
      double chance, Vector<BigRational> then, Vector<BigRational> otherwise) {
    return otherwise.plus(then.minus(otherwise).scale(rounded(chance)));
  }

  private static BigRational rounded(double value) {
    return Rationals.of(Math.round(value * UNITS), UNITS);
  }

  private record Line(int states) {
    /** A sure move, which stops at either end. */
    Vector<BigRational> to(int state) {
      int within = Math.max(0, Math.min(state, states - 1));
      return EXACT.vector(states, y -> EXACT.of(y == within ? 1 : 0));
    }

    Bandit bandit(
        IntFunction<Vector<BigRational>> passive,
        IntFunction<Vector<BigRational>> active,
        String alpha,
        IntToDoubleFunction passiveReward,
        IntToDoubleFunction activeReward) {
      return Bandit.of(chain(passive), chain(active), Rationals.parse(alpha))
          .withRewards(rewards(passiveReward), rewards(activeReward));
    }

    private Matrix<BigRational> chain(IntFunction<Vector<BigRational>> row) {
      return EXACT.matrix(IntStream.range(0, states).mapToObj(row).toList());
    }

    private Vector<BigRational> rewards(IntToDoubleFunction reward) {
      return EXACT.vector(states, x -> rounded(reward.applyAsDouble(x)));
    }
  }
}
