package exactrl.climb;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.catalog.Arguments;
import exactrl.tape.Operation;
import exactrl.tape.Tape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/**
 * Climbs from a start to inputs on which one output of a tape has a large error. It gets onto the
 * tape's courses, moves to where the roundings could add up to most, and then anneals over the last
 * bits until they nearly do. The result depends only on the seed, unless the time runs out.
 */
public final class Climb {
  /** What to make large. */
  public enum Measure {
    ABSOLUTE,
    /** The error in ULPs of the largest output. */
    ULPS
  }

  static final int ROUNDS = 4;

  private final Terrain terrain;
  private final Estimate estimate;
  private final int output;
  private final Measure measure;
  private final SplittableRandom random;
  private final Point best;

  /** 1 to make the double too large, −1 too small. */
  private int direction = 1;

  public Climb(Tape tape, int output, Terrain terrain, Measure measure, double[] start, long seed) {
    this.terrain = terrain;
    this.estimate = new Estimate(tape);
    this.output = output;
    this.measure = measure;
    this.random = new SplittableRandom(seed);
    this.best = new Point(start);
    terrain.balance(best);
  }

  /** Where the climb stands. The caller must check that this is in the domain. */
  public Arguments<BigRational> arguments() {
    return terrain.arguments(best);
  }

  /** That point, and the same with all reals a little above or below their doubles. */
  public List<Arguments<BigRational>> neighbours() {
    List<Arguments<BigRational>> found = new ArrayList<>();
    for (int side : new int[] {0, 1, -1}) {
      Point near = best.copy();
      Arrays.fill(near.sides, side);
      found.add(terrain.arguments(near));
    }
    return found.stream().distinct().toList();
  }

  /** Seeks the tape's courses, and returns whether it seems to be on them. */
  public boolean approach(int steps) {
    return anneal(point -> -astray(point), this::leap, steps, 0, 0) == 0;
  }

  /** Moves to where the roundings could add up to most. */
  public void roam(int steps) {
    anneal(this::potential, this::leap, steps, 0, Double.POSITIVE_INFINITY);
  }

  /** Lines the roundings up, in about this many steps. */
  public void align(int steps) {
    align(steps, ROUNDS);
  }

  /** Each round finds {@link QuietMoves}, which costs as much as thousands of steps. */
  void align(int steps, int rounds) {
    double potential = potential(best);
    if (!(potential > 0 && Double.isFinite(potential))) {
      return;
    }
    turnInputs();
    double reached = anneal(this::error, this::nudge, steps / 2, potential / 40, potential);
    for (int round = 0; round < rounds && reached < 0.998 * potential; round++) {
      var unused = potential(best);
      double stride = Math.scalb(1.0, estimate.tape.isPiecewiseLinear() ? 36 : 22 + round % 3);
      List<double[]> moves = QuietMoves.around(best, estimate, terrain, stride);
      if (!moves.isEmpty()) {
        reached =
            anneal(
                this::error,
                point -> slide(point, moves),
                steps / 2 / ROUNDS,
                potential / 200,
                potential);
      }
    }
  }

  /** Puts each real on the side that adds to the error, where that stays on the courses. */
  private void turnInputs() {
    direction = bias() == 0 ? (random.nextBoolean() ? 1 : -1) : (int) Math.signum(bias());
    double[] adjoint = estimate.adjoint.clone();
    for (int i = 0; i < adjoint.length; i++) {
      if (estimate.tape.nodes[i].operation == Operation.INPUT) {
        Point turned = best.copy();
        turned.sides[estimate.tape.nodes[i].id] = adjoint[i] * direction > 0 ? -1 : 1;
        if (astray(turned) == 0) {
          best.set(turned);
        }
      }
    }
  }

  /**
   * Simulated annealing from the best point, which it replaces.
   *
   * @param heat the loss that is often accepted at first; with 0 this is hill climbing
   * @param enough a score at which to stop
   */
  private double anneal(
      ToDoubleFunction<Point> score, Consumer<Point> move, int steps, double heat, double enough) {
    double highest = score.applyAsDouble(best);
    highest = Double.isNaN(highest) ? Double.NEGATIVE_INFINITY : highest;
    double height = highest;
    Point current = best.copy();
    Point next = best.copy();
    for (int step = 0; step < steps && highest < enough && best.doubles.length > 0; step++) {
      if (step % 1024 == 1023 && Work.mustStop()) {
        break;
      }
      next.set(current);
      move.accept(next);
      double found = score.applyAsDouble(next);
      if (found >= height - heat * (steps - step) / steps * random.nextExponential()) {
        current.set(next);
        height = found;
        if (found >= highest) {
          best.set(next);
          highest = found;
        }
      }
    }
    return highest;
  }

  private double astray(Point point) {
    return terrain.settle(point) + estimate.run(point);
  }

  private double error(Point point) {
    return astray(point) == 0
        ? direction * estimate.error(output) / unit()
        : Double.NEGATIVE_INFINITY;
  }

  /** The error if every rounding went one way, as far as it can. */
  private double potential(Point point) {
    if (astray(point) != 0) {
      return Double.NEGATIVE_INFINITY;
    } else if (Double.isInfinite(estimate.error(output))) {
      return Double.POSITIVE_INFINITY;
    }
    estimate.sweep(output);
    double total = Math.abs(bias());
    for (int i = 0; i < estimate.tape.size(); i++) {
      boolean rounded =
          estimate.tape.nodes[i].operation == Operation.INPUT && terrain.roundsInputs();
      total +=
          Math.abs(estimate.adjoint[i])
              * (rounded ? Math.ulp(estimate.value[i]) / 2 : estimate.room(i));
    }
    return total / unit();
  }

  /** The error that no last bit changes: that of the constants, and the jump between courses. */
  private double bias() {
    Tape tape = estimate.tape;
    double bias =
        estimate.value[tape.doubleOutputs[output]] - estimate.value[tape.realOutputs[output]];
    for (int i = 0; i < tape.size(); i++) {
      bias += tape.nodes[i].isConstant() ? estimate.adjoint[i] * estimate.error[i] : 0;
    }
    return bias;
  }

  private double unit() {
    return measure == Measure.ULPS ? estimate.ulp() : 1;
  }

  /** A move of any length, of one real or of a few. */
  private void leap(Point point) {
    do {
      int j = random.nextInt(point.doubles.length);
      double x = point.doubles[j];
      double halfWidth = terrain.hi[j] / 2 - terrain.lo[j] / 2;
      double to =
          switch (random.nextInt(10)) {
            case 0 -> random.nextBoolean() ? terrain.lo[j] : terrain.hi[j];
            case 1 -> Math.scalb(x, (int) Math.scalb(random.nextGaussian(), random.nextInt(11)));
            case 2, 3, 4, 5 ->
                x + Math.scalb(halfWidth, -random.nextInt(10)) * random.nextGaussian();
            default -> x + Math.scalb(Math.ulp(x), random.nextInt(53)) * random.nextGaussian();
          };
      point.sides[j] = random.nextInt(3) - 1;
      terrain.move(point, j, to, random);
    } while (random.nextInt(3) == 0);
  }

  /** A move that changes one real's last bits, and hardly its size. */
  private void nudge(Point point) {
    int j = random.nextInt(point.doubles.length);
    double x = point.doubles[j];
    double ulps =
        Math.scalb(
            1 + random.nextDouble(),
            random.nextInt(4) == 0 ? random.nextInt(4) : random.nextInt(43));
    terrain.move(point, j, x + (random.nextBoolean() ? ulps : -ulps) * Math.ulp(x), random);
  }

  private void slide(Point point, List<double[]> moves) {
    do {
      double[] move = moves.get(random.nextInt(moves.size()));
      int sign = random.nextBoolean() ? 1 : -1;
      for (int j = 0; j < move.length; j++) {
        point.doubles[j] += sign * move[j];
      }
    } while (random.nextBoolean());
  }
}
