package exactrl.bound.box;

import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.divideUp;
import static exactrl.enclosure.Rounding.multiplyUp;

import exactrl.enclosure.Interval;
import exactrl.tape.Operation;

/**
 * The error of one rounding. A grid is a power of two of which a number is a whole multiple: 0 if
 * none is known, and infinite for the number 0. Grids show many operations to be exact.
 */
final class LastBits {
  /** The doubles that an operand may be. */
  record Operand(Interval range, double grid) {
    boolean isFixed() {
      return range.lo() == range.hi();
    }

    boolean isPowerOfTwo() {
      return isFixed() && grid == Math.abs(range.lo());
    }
  }

  private LastBits() {}

  /** The most that rounding to nearest moves a number of at most this size. */
  static double halfUlp(double size) {
    // Half the least double is not one.
    return size == 0 ? 0 : Math.max(Math.ulp(Math.nextDown(size)) / 2, Double.MIN_VALUE);
  }

  /** Whether all the numbers of a range have the same ULP. */
  static boolean isInOneBinade(Interval range) {
    return Math.getExponent(range.abs().lo()) == Math.getExponent(range.magnitude());
  }

  /** A grid of the doubles in a range. */
  static double grid(Interval doubles) {
    if (doubles.lo() != doubles.hi()) {
      return Math.ulp(doubles.abs().lo());
    }
    double only = doubles.lo();
    long significand = Double.doubleToRawLongBits(only) | 1L << 52;
    return only == 0
        ? Double.POSITIVE_INFINITY
        : Math.ulp(only) * (double) Long.lowestOneBit(significand);
  }

  /** A grid of the unrounded result. Rounding keeps a number on its grid. */
  static double grid(Operation operation, Operand a, Operand b) {
    return switch (operation) {
      case NEGATE, ABS, MIN, MAX, ADD, SUBTRACT -> Math.min(a.grid, b.grid);
      case MULTIPLY -> a.grid * b.grid;
      case DIVIDE -> b.isPowerOfTwo() ? a.grid / b.grid : 0;
      default -> 0;
    };
  }

  /** Holds the rounded result less the unrounded one, which lies in {@code result}. */
  static Interval error(Operation operation, Operand a, Operand b, Interval result) {
    if (!operation.rounds()) {
      return Interval.ZERO;
    } else if (!result.isFinite()) {
      return Interval.WHOLE;
    } else if (operation == Operation.EXP || operation == Operation.LN) {
      // One ULP of the exact result, which is irrational, so no power of two, unless it is exact.
      return Interval.around(0, 2 * halfUlp(result.magnitude()));
    }
    double half = halfUlp(result.magnitude());
    double grid = grid(operation, a, b);
    if (grid >= Math.ulp(Math.nextDown(result.magnitude())) || result.lo() == result.hi()) {
      return Interval.ZERO;
    }
    double spacing = Math.ulp(result.abs().lo());
    if (operation.isSum()) {
      // Either operand alone is a double, and the nearest is no further off than that.
      double most = Math.min(half, Math.min(a.range.magnitude(), b.range.magnitude()));
      double second = operation == Operation.ADD ? b.range.lo() : -b.range.lo();
      return b.isFixed()
          ? afterAdding(second, Math.min(a.grid, spacing), most)
          : a.isFixed()
              ? afterAdding(a.range.lo(), Math.min(b.grid, spacing), most)
              : new Interval(-most, most);
    } else if (operation != Operation.SQRT
        && (b.isPowerOfTwo() || (operation == Operation.MULTIPLY && a.isPowerOfTwo()))) {
      // Scaling is exact, unless bits fall off the bottom.
      return grid > 0 ? Interval.ZERO : Interval.around(0, Double.MIN_VALUE);
    } else if (operation == Operation.DIVIDE && b.isFixed()) {
      return afterDividing(
          Math.abs(b.range.lo()) / b.grid, Math.min(a.grid / b.grid, spacing), half);
    }
    return new Interval(-half, half);
  }

  /** If the result and the other operand are on a grid, so is the error plus the fixed term. */
  private static Interval afterAdding(double term, double grid, double most) {
    double rest = term % grid;
    return new Interval(-largest(-rest, grid, most), largest(rest, grid, most));
  }

  /** At least the largest k·grid − rest that is at most {@code most}. */
  private static double largest(double rest, double grid, double most) {
    double steps = Math.floor(divideUp(addUp(most, rest), grid));
    return Math.min(most, addUp(multiplyUp(steps, grid), -rest));
  }

  /** The error times the divisor's odd part is on a grid: a third is never half an ULP off. */
  private static Interval afterDividing(double odd, double grid, double most) {
    return Interval.around(
        0,
        grid == 0 ? most : Math.min(most, divideUp(largest(0, grid, multiplyUp(most, odd)), odd)));
  }
}
