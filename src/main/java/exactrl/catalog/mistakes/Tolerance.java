package exactrl.catalog.mistakes;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Rationals;

/**
 * Comparisons as floating-point code often writes them. Generated cases miss an edge by less than
 * 1e-12 or, nearly always, by more than 1e-6, so one tolerance stands for all between.
 */
final class Tolerance {
  static final BigRational SIZE = Rationals.parse("1e-9");

  private Tolerance() {}

  static boolean isAtMost(BigRational a, BigRational b) {
    return EXACT.lessOrEqual(a, EXACT.add(b, SIZE));
  }

  static boolean isBelow(BigRational a, BigRational b) {
    return !isAtMost(b, a);
  }

  static boolean isNear(BigRational a, BigRational b) {
    return isAtMost(a, b) && isAtMost(b, a);
  }
}
