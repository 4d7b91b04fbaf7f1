package exactrl.conform;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.Rounding;
import exactrl.field.Doubles;
import exactrl.field.ExactReal;
import exactrl.field.RealField;

/**
 * An exact value, with what is needed to bound the error of computing it in doubles. Multiplied
 * out, it is a sum of products. However that sum is ordered or factored, a product meets at most k
 * = terms + roundings roundings, so the error is at most {@link Rounding#gamma γₖ} times the
 * magnitude.
 *
 * @param magnitude the sum of the products' absolute values
 * @param terms how many products there are
 * @param roundings the most roundings within one product
 * @param grain every product is a multiple of 2^grain; −∞ if one is not dyadic
 */
record Rounded(ExactReal exact, double magnitude, double terms, double roundings, double grain) {
  private static final int MOST_INHERITED = 64;

  static Rounded of(BigRational value) {
    if (value.signum() == 0) {
      return new Rounded(ExactReal.of(value), 0, 0, 0, Double.POSITIVE_INFINITY);
    }
    double nearest = Doubles.nearest(value);
    if (!Double.isFinite(nearest) || !EXACT.equal(Doubles.exactly(nearest), value)) {
      return new Rounded(
          ExactReal.of(value), normal(Math.abs(nearest)), 1, 1, Double.NEGATIVE_INFINITY);
    }
    int grain =
        value.getNumeratorBigInteger().getLowestSetBit()
            - value.getDenominatorBigInteger().getLowestSetBit();
    return new Rounded(ExactReal.of(value), Math.abs(nearest), 1, 0, grain);
  }

  Rounded plus(Rounded other, RealField reals) {
    return new Rounded(
        reals.add(exact, other.exact),
        magnitude + other.magnitude,
        terms + other.terms,
        Math.max(roundings, other.roundings),
        Math.min(grain, other.grain));
  }

  Rounded negated(RealField reals) {
    return new Rounded(reals.negate(exact), magnitude, terms, roundings, grain);
  }

  Rounded times(Rounded other, RealField reals) {
    return terms == 0 || other.terms == 0
        ? of(EXACT.zero())
        : new Rounded(
            reals.multiply(exact, other.exact),
            normal(magnitude * other.magnitude),
            terms * other.terms,
            roundings + other.roundings + 1,
            grain + other.grain);
  }

  /**
   * A relative error δ in the divisor becomes δ/(1 − δ), which is γₖ for k = δ/u more roundings. It
   * is taken without the spare factor 2 of {@link #errorBound}, which would double with each
   * division of a loop.
   */
  Rounded reciprocal(RealField reals) {
    ExactReal inverse = reals.divide(reals.one(), exact);
    double size = size(inverse);
    double inherited = isInput() ? 0 : errorBound() / 2 * size / Rounding.UNIT;
    return new Rounded(inverse, normal(size), 1, inherited + 1, Double.NEGATIVE_INFINITY);
  }

  /** |√a − √b| is at most |a − b|/√a, and at most √|a − b|. */
  Rounded sqrt(RealField reals) {
    double error = errorBound();
    double size = size(exact);
    return function(reals.sqrt(exact), error < size ? error / Math.sqrt(size) : Math.sqrt(error));
  }

  Rounded exp(RealField reals) {
    ExactReal power = reals.exp(exact);
    return function(power, size(power) * StrictMath.expm1(errorBound()));
  }

  Rounded ln(RealField reals) {
    ExactReal logarithm = reals.ln(exact);
    return function(logarithm, -StrictMath.log1p(-Math.min(1, errorBound() / size(exact))));
  }

  /**
   * A library's function errs by up to two ULPs, which is four roundings, and inherits an error
   * from its argument. That counts as more roundings, of a larger magnitude if it would take many.
   */
  private static Rounded function(ExactReal value, double inherited) {
    double magnitude = normal(Math.max(size(value), inherited / Rounding.UNIT / MOST_INHERITED));
    double roundings = 4 + inherited / magnitude / Rounding.UNIT;
    return new Rounded(value, magnitude, 1, roundings, Double.NEGATIVE_INFINITY);
  }

  private static double size(ExactReal value) {
    return Math.abs(Doubles.nearest(value.bounds().lo()));
  }

  /** The minimum or maximum with another, which errs by no more than the worse of the two. */
  Rounded or(Rounded other, ExactReal chosen) {
    return new Rounded(
        chosen,
        Math.max(magnitude, other.magnitude),
        Math.max(terms, other.terms),
        Math.max(roundings, other.roundings),
        Math.min(grain, other.grain));
  }

  /** Twice the bound, which covers the rounding of these figures and of a formula's constants. */
  double errorBound() {
    double relative = Rounding.gamma(terms + roundings);
    return relative < 1 ? 2 * magnitude * relative : Double.POSITIVE_INFINITY;
  }

  /** Whether no operation has touched it that could round. */
  boolean isInput() {
    return terms <= 1 && roundings == 0;
  }

  /** Whether every partial sum is a double, so that any order of operations is exact. */
  boolean neverRounds() {
    return grain >= Rounding.LOWEST_BIT
        && magnitude < StrictMath.pow(2, grain + Rounding.PRECISION);
  }

  /** NaN for what is not a finite number, unless the exact value overflows to it. */
  double distanceTo(double computed) {
    BigRational near = exact.bounds().lo();
    if (Double.isFinite(computed)) {
      return Math.abs(Doubles.nearest(EXACT.subtract(Doubles.exactly(computed), near)));
    }
    return computed == Doubles.nearest(near) ? 0 : Double.NaN;
  }

  /** Underflow errs as a rounding of the smallest normal number would. */
  private static double normal(double magnitude) {
    return Math.max(magnitude, Double.MIN_NORMAL);
  }
}
