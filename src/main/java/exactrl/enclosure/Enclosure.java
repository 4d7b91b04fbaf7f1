package exactrl.enclosure;

/**
 * An interval that holds an unknown real number. The result of an operation holds the exact result
 * for every choice of numbers in its operands.
 */
public interface Enclosure<E extends Enclosure<E>> {
  E negate();

  E plus(E other);

  default E minus(E other) {
    return plus(other.negate());
  }

  E times(E other);

  E dividedBy(E other);

  E sqrt();

  E exp();

  /** The natural logarithm. */
  E ln();

  /** max(0, x). */
  E positivePart();

  /** From this interval's lower end to the other's upper end, which must not be below it. */
  E upTo(E other);

  /** Whether every number in the interval is above 0. */
  boolean isPositive();

  /**
   * The maximum of a concave function over a range, from its value and slope at any point t of that
   * range. It lies between the value and the top of the tangent, so a search for t need prove
   * nothing.
   */
  static <E extends Enclosure<E>> E maximumOfConcave(E range, E t, E value, E slope) {
    return value.upTo(value.plus(slope.times(range.minus(t))));
  }
}
