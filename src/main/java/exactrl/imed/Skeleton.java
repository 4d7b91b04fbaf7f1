package exactrl.imed;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Rationals;
import exactrl.field.Real;

/** The test N ≥ (ln N_max)² that admits an action to the skeleton, decided exactly. */
public final class Skeleton {
  /**
   * Far above the rounding error of (ln N)² in doubles: that square is below 2,000 for any long.
   */
  private static final double ROUNDING_MARGIN = 1e-10;

  private Skeleton() {}

  /**
   * The fewest pulls that pass, ⌈(ln N_max)²⌉; 0 in a state with at most one pull of each action.
   */
  public static long threshold(long mostPulls) {
    if (mostPulls <= 1) {
      return 0;
    }
    double ln = Math.log((double) mostPulls);
    double square = ln * ln;
    return Math.abs(square - Math.rint(square)) > ROUNDING_MARGIN
        ? (long) square + 1
        : exactThreshold(mostPulls);
  }

  /**
   * The loop ends, since the exponential of the square root of a positive integer is never an
   * integer.
   */
  private static long exactThreshold(long mostPulls) {
    Real<BigRational> ln = EXACT.logarithms().ln(Rationals.of(mostPulls));
    for (int bits = Long.SIZE; ; bits *= 2) {
      Real.Bounds<BigRational> bounds = ln.enclose(bits).orElseThrow();
      if (ceilingOfSquare(bounds.lo()) == ceilingOfSquare(bounds.hi())) {
        return ceilingOfSquare(bounds.lo());
      }
    }
  }

  private static long ceilingOfSquare(BigRational value) {
    return Rationals.ceiling(EXACT.multiply(value, value)).longValueExact();
  }
}
