package exactrl.imed;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Rationals;
import exactrl.field.Real;

/** The test N ≥ (ln N_max)² that admits an action to the skeleton, decided exactly. */
public final class Skeleton {
  /** Far more than the error of a squared logarithm in doubles, which is below 2,000. */
  private static final double DOUBT = 1e-10;

  private Skeleton() {}

  /** The fewest pulls that pass, ⌈(ln N_max)²⌉; 0 in a state that was never left. */
  public static long bar(long mostPulls) {
    if (mostPulls <= 1) {
      return 0;
    }
    double ln = Math.log((double) mostPulls);
    double square = ln * ln;
    return Math.abs(square - Math.rint(square)) > DOUBT ? (long) square + 1 : exactBar(mostPulls);
  }

  /** Ends, since the exponential of the square root of a positive integer is never an integer. */
  private static long exactBar(long mostPulls) {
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
