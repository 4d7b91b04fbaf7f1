package exactrl.bound.box;

import exactrl.enclosure.Interval;
import exactrl.tape.Operation;
import exactrl.tape.Signs;

/**
 * What the operations make of intervals. Where an operation has no real value it is taken to have
 * some value in its image, which harms no claim about the inputs on which it has one.
 */
final class Images {
  private static final Interval NOT_NEGATIVE = new Interval(0, Double.POSITIVE_INFINITY);

  private Images() {}

  /**
   * Holds the unrounded result.
   *
   * @param same whether the two operands are one quantity
   */
  static Interval of(Operation operation, Interval a, Interval b, boolean same) {
    return switch (operation) {
      case NEGATE -> a.negate();
      case ABS -> a.abs();
      case MIN -> new Interval(Math.min(a.lo(), b.lo()), Math.min(a.hi(), b.hi()));
      case MAX -> new Interval(Math.max(a.lo(), b.lo()), Math.max(a.hi(), b.hi()));
      case ADD -> a.plus(b);
      case SUBTRACT -> same ? Interval.ZERO : a.minus(b);
      case MULTIPLY -> same ? a.abs().times(a.abs()) : a.times(b);
      case DIVIDE -> same && !b.contains(0) ? Interval.ONE : a.dividedBy(b);
      case SQRT -> a.positivePart().sqrt();
      case EXP -> a.exp();
      case LN ->
          a.isPositive() || a.hi() <= 0
              ? a.ln()
              : new Interval(
                  Double.NEGATIVE_INFINITY, new Interval(Math.min(1, a.hi()), a.hi()).ln().hi());
      case INPUT, CONSTANT -> throw new IllegalStateException("a leaf has no operands");
    };
  }

  /**
   * Holds the double that comes of an unrounded result. Rounding to nearest stays between two
   * doubles. StrictMath's exp and ln are within an ULP, which is two doubles below a power of two;
   * they are monotone, and exact at exp(0) and ln(1).
   */
  static Interval rounded(Operation operation, Interval unrounded, Interval operand) {
    if (operation != Operation.EXP && operation != Operation.LN) {
      return unrounded;
    }
    double from = operation == Operation.EXP ? 0 : 1;
    double lo = Math.nextDown(Math.nextDown(unrounded.lo()));
    double hi = Math.nextUp(Math.nextUp(unrounded.hi()));
    Interval result =
        new Interval(
            operand.lo() >= from ? Math.max(lo, 1 - from) : lo,
            operand.hi() <= from ? Math.min(hi, 1 - from) : hi);
    return operation == Operation.EXP ? result.meet(NOT_NEGATIVE) : result;
  }

  /** Whether doubles in these ranges may give NaN or meet a pole. An infinite end is attained. */
  static boolean mayFail(Operation operation, Interval a, Interval b) {
    return switch (operation) {
      case ADD, SUBTRACT -> !a.isFinite() && !b.isFinite();
      case MULTIPLY -> (!a.isFinite() && b.contains(0)) || (!b.isFinite() && a.contains(0));
      case DIVIDE -> b.contains(0) || (!a.isFinite() && !b.isFinite());
      case SQRT -> a.lo() < 0;
      case LN -> a.lo() <= 0;
      default -> false;
    };
  }

  /** Holds x·ln x for x from 0 up to this. It falls until 1/e, and is negative until 1. */
  static Interval ofXLnX(double most) {
    Interval end = Interval.of(most);
    return most == 0
        ? Interval.ZERO
        : most <= 0.25 ? new Interval(end.times(end.ln()).lo(), 0) : Interval.WHOLE;
  }

  /** The part of a range that has these signs, where no size but 0 is below {@code least}. */
  static Interval withSigns(Interval range, int signs, double least) {
    if (signs == Signs.ANY || range.isEmpty()) {
      return range;
    }
    boolean negative = (signs & Signs.NEGATIVE) != 0 && range.lo() < 0;
    boolean zero = (signs & Signs.ZERO) != 0 && range.contains(0);
    boolean positive = (signs & Signs.POSITIVE) != 0 && range.hi() > 0;
    return negative || zero || positive
        ? range.meet(
            new Interval(
                negative ? range.lo() : zero ? 0 : least,
                positive ? range.hi() : zero ? 0 : -least))
        : Interval.EMPTY;
  }
}
