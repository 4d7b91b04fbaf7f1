package exactrl.bound.box;

import exactrl.enclosure.Interval;
import exactrl.tape.Operation;

/**
 * Between any two points of some ranges, an operation's result changes by first·Δa + second·Δb, for
 * some numbers in these intervals.
 */
record Slopes(Interval first, Interval second) {
  static final Slopes NONE = new Slopes(Interval.ZERO, Interval.ZERO);
  static final Slopes FIRST = new Slopes(Interval.ONE, Interval.ZERO);
  static final Slopes SECOND = new Slopes(Interval.ZERO, Interval.ONE);

  private static final Slopes NEGATED = new Slopes(Interval.of(-1), Interval.ZERO);
  private static final Slopes SUM = new Slopes(Interval.ONE, Interval.ONE);
  private static final Slopes DIFFERENCE = new Slopes(Interval.ONE, Interval.of(-1));
  private static final Slopes EITHER = new Slopes(new Interval(0, 1), new Interval(0, 1));

  /** The derivatives over the ranges, by the mean value theorem. At a pole they are unbounded. */
  static Slopes of(Operation operation, Interval a, Interval b) {
    return switch (operation) {
      case INPUT, CONSTANT -> NONE;
      case NEGATE -> NEGATED;
      case ABS -> a.lo() >= 0 ? FIRST : a.hi() <= 0 ? NEGATED : only(new Interval(-1, 1));
      case MIN, MAX -> EITHER;
      case ADD -> SUM;
      case SUBTRACT -> DIFFERENCE;
      case MULTIPLY -> new Slopes(b, a);
      case DIVIDE -> new Slopes(Interval.ONE.dividedBy(b), a.dividedBy(b).dividedBy(b).negate());
      case SQRT -> only(Interval.of(0.5).dividedBy(a.sqrt()));
      case EXP -> only(a.exp());
      case LN -> only(a.isPositive() ? Interval.ONE.dividedBy(a) : Interval.WHOLE);
    };
  }

  /** Whether they are those of a min or max that may take either side. No others are this pair. */
  @SuppressWarnings("ReferenceEquality") // A product can have equal slopes.
  boolean areOpen() {
    return this == EITHER;
  }

  Interval by(boolean firstOperand) {
    return firstOperand ? first : second;
  }

  boolean areFinite() {
    return first.isFinite() && second.isFinite();
  }

  /** The change in the result, for changes in the operands. */
  Interval apply(Interval a, Interval b) {
    return product(first, a).plus(product(second, b));
  }

  /** With 0 times anything as 0. */
  static Interval product(Interval slope, Interval change) {
    if (slope.isZero() || change.isZero()) {
      return Interval.ZERO;
    }
    return slope.lo() == 1 && slope.hi() == 1 ? change : slope.times(change);
  }

  private static Slopes only(Interval first) {
    return new Slopes(first, Interval.ZERO);
  }
}
