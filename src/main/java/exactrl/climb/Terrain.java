package exactrl.climb;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.cases.Inequality;
import exactrl.cases.Inputs;
import exactrl.catalog.Arguments;
import exactrl.enclosure.DoubleDouble;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.tape.Space;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps points inside a {@link Space}. In each equation the smallest real that is not 0 is solved
 * for: its doubles lie closest together, so it can take up what the others leave.
 */
public final class Terrain {
  /** In ULPs: just short of the tie, at which a real might round the other way. */
  private static final double OFFSET = 0.5 - 0x1p-21;

  /** Σ coefficient·x + constant. */
  private static final class Sum {
    final Inequality exact;
    final int[] positions;
    final DoubleDouble[] coefficients;
    final DoubleDouble constant;

    Sum(Inequality exact) {
      this.exact = exact;
      positions = exact.coefficients().keySet().stream().mapToInt(i -> i).toArray();
      coefficients =
          exact.coefficients().values().stream().map(DoubleDouble::of).toArray(DoubleDouble[]::new);
      constant = DoubleDouble.of(exact.constant());
    }

    /** Without one term, or with all for −1. */
    DoubleDouble at(Point point, int omitted) {
      DoubleDouble total = constant;
      for (int k = 0; k < positions.length; k++) {
        if (k != omitted) {
          int j = positions[k];
          total =
              total.plus(
                  coefficients[k].times(new DoubleDouble(point.doubles[j], point.offsets[j])));
        }
      }
      return total;
    }

    /** The term to solve for. */
    int solved(Point point) {
      int smallest = 0;
      double least = Double.POSITIVE_INFINITY;
      for (int k = 0; k < positions.length; k++) {
        double size = Math.abs(point.doubles[positions[k]]);
        if (size > 0 && size < least) {
          smallest = k;
          least = size;
        }
      }
      return smallest;
    }

    /** How far one term must move to make up for a unit step of a real. */
    double response(int term, int position) {
      return -coefficients[Arrays.binarySearch(positions, position)].hi() / coefficients[term].hi();
    }
  }

  final Space space;
  final double[] lo;
  final double[] hi;
  private final boolean[] holdsLo;
  private final boolean[] holdsHi;
  private final List<Sum> equations = new ArrayList<>();
  private final @Nullable Sum[] equationOf;
  private final List<Sum> inequalities;

  /**
   * @param reach how far a real may go past 0 and its one end, where its range has no other
   */
  public Terrain(Space space, double reach) {
    this.space = space;
    int size = space.size();
    lo = new double[size];
    hi = new double[size];
    holdsLo = new boolean[size];
    holdsHi = new boolean[size];
    for (int j = 0; j < size; j++) {
      Interval doubles = space.doubles(j);
      lo[j] =
          space.ranges().get(j).lower().isPresent()
              ? doubles.lo()
              : Math.max(-Double.MAX_VALUE, Math.min(0, doubles.hi()) - reach);
      hi[j] =
          space.ranges().get(j).upper().isPresent()
              ? doubles.hi()
              : Math.min(Double.MAX_VALUE, Math.max(0, doubles.lo()) + reach);
      holdsLo[j] = Double.isFinite(lo[j]) && space.holds(j, lo[j]);
      holdsHi[j] = Double.isFinite(hi[j]) && space.holds(j, hi[j]);
    }
    equationOf = new Sum[size];
    for (Inequality equation : space.equations()) {
      Sum sum = new Sum(equation);
      // One that shares a real with an earlier one is left to the replay.
      if (IntStream.of(sum.positions).allMatch(j -> equationOf[j] == null)) {
        IntStream.of(sum.positions).forEach(j -> equationOf[j] = sum);
        equations.add(sum);
      }
    }
    inequalities = space.inequalities().stream().map(Sum::new).toList();
  }

  /** Random arguments in the ranges that meet the equations. They may miss the domain. */
  public Arguments<BigRational> anywhere(SplittableRandom random) {
    Point point = new Point(lo);
    for (int j = 0; j < lo.length; j++) {
      double share = random.nextDouble();
      point.doubles[j] = clamp(j, (1 - share) * lo[j] + share * hi[j]);
    }
    balance(point);
    return arguments(point);
  }

  boolean roundsInputs() {
    return space.inputs() == Inputs.REAL;
  }

  /** Moves one real towards a value, and another of its equation the other way. */
  void move(Point point, int j, double to, SplittableRandom random) {
    double[] x = point.doubles;
    double target = clamp(j, to);
    Sum equation = equationOf[j];
    if (equation != null) {
      int term = random.nextInt(equation.positions.length);
      int other = equation.positions[term];
      double response = equation.response(term, j);
      double moved = clamp(other, x[other] + response * (target - x[j]));
      target = clamp(j, x[j] + (moved - x[other]) / response);
      x[other] = moved;
    }
    x[j] = target;
  }

  /** Brings a point near its equations, however far off it is. */
  void balance(Point point) {
    for (Sum equation : equations) {
      for (int k = 0; k < equation.positions.length; k++) {
        int j = equation.positions[k];
        double excess = equation.at(point, -1).hi() / equation.coefficients[k].hi();
        point.doubles[j] = clamp(j, point.doubles[j] - excess);
      }
    }
  }

  /** How all reals change with a unit step of one; not at all if that one is solved for. */
  double[] direction(Point point, int j) {
    double[] direction = new double[lo.length];
    direction[j] = 1;
    Sum equation = equationOf[j];
    if (equation != null) {
      int term = equation.solved(point);
      direction[equation.positions[term]] += equation.response(term, j);
    }
    return direction;
  }

  /** Sets the offsets and solves the equations. Returns how far outside the point is, or 0. */
  double settle(Point point) {
    double[] x = point.doubles;
    for (int j = 0; j < x.length; j++) {
      int side = side(point, j);
      point.offsets[j] = side * OFFSET * gap(x[j], side);
    }
    double outside = 0;
    for (Sum equation : equations) {
      int term = equation.solved(point);
      int j = equation.positions[term];
      DoubleDouble real = equation.at(point, term).dividedBy(equation.coefficients[term]);
      x[j] = -real.hi() + 0.0;
      point.offsets[j] = -real.lo();
      outside += roundsInputs() ? 0 : Math.abs(real.lo());
    }
    for (int j = 0; j < x.length; j++) {
      outside += Math.abs(x[j] - clamp(j, x[j]));
    }
    for (Sum inequality : inequalities) {
      double excess = inequality.at(point, -1).hi();
      outside += excess == 0 && inequality.exact.strict() ? Double.MIN_NORMAL : Math.max(0, excess);
    }
    return outside;
  }

  /** The exact arguments that a point stands for. They may still miss the domain. */
  Arguments<BigRational> arguments(Point point) {
    List<BigRational> reals = new ArrayList<>();
    for (int j = 0; j < lo.length; j++) {
      double x = clamp(j, point.doubles[j]);
      int side = side(point, j);
      BigRational offset =
          EXACT.multiply(Doubles.exactly(OFFSET), Doubles.exactly(side * gap(x, side)));
      reals.add(EXACT.add(Doubles.exactly(x), offset));
    }
    for (Sum equation : equations) {
      int solved = equation.positions[equation.solved(point)];
      BigRational rest = equation.exact.constant();
      reals.set(solved, EXACT.zero());
      for (var term : equation.exact.coefficients().entrySet()) {
        rest = EXACT.add(rest, EXACT.multiply(term.getValue(), reals.get(term.getKey())));
      }
      BigRational coefficient = Objects.requireNonNull(equation.exact.coefficients().get(solved));
      reals.set(solved, EXACT.divide(EXACT.negate(rest), coefficient));
    }
    return space.arguments(EXACT, reals);
  }

  /** The side that is asked for, unless the range ends there. */
  private int side(Point point, int j) {
    int side = roundsInputs() ? point.sides[j] : 0;
    if (point.doubles[j] == lo[j]) {
      side = holdsLo[j] ? Math.max(side, 0) : 1;
    }
    if (point.doubles[j] == hi[j]) {
      side = holdsHi[j] ? Math.min(side, 0) : -1;
    }
    return side;
  }

  /** The distance to the next double on one side. */
  private static double gap(double x, int side) {
    return Math.ulp(side * x < 0 ? Math.nextDown(Math.abs(x)) : x);
  }

  private double clamp(int j, double value) {
    return value > lo[j] ? Math.min(value, hi[j]) : lo[j];
  }
}
