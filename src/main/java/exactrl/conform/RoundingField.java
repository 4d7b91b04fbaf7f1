package exactrl.conform;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Field;
import exactrl.field.RealField;
import exactrl.numeral.Numerals;
import exactrl.symbolic.Paths;

/**
 * Computes exactly, with a rounding-error bound on every value. A comparison is in doubt when its
 * margin lies inside the bound. One instance follows one path through the doubtful comparisons.
 */
final class RoundingField implements Field<Rounded> {
  private final Paths<Integer> paths;
  private final RealField reals = new RealField();
  private String firstDetour = "";
  private boolean usedFunctions;

  /** Asks the paths, for each doubtful comparison by its number, whether it goes the exact way. */
  RoundingField(Paths<Integer> paths) {
    this.paths = paths;
  }

  /** The margin and the bound of the first comparison that was reversed, in words. */
  String firstDetour() {
    return firstDetour;
  }

  /** Whether a root, an exponential or a logarithm was taken. */
  boolean usedFunctions() {
    return usedFunctions;
  }

  @Override
  public Rounded zero() {
    return of(EXACT.zero());
  }

  @Override
  public Rounded one() {
    return of(EXACT.one());
  }

  @Override
  public Rounded of(BigRational value) {
    return Rounded.of(EXACT.of(value));
  }

  @Override
  public Rounded add(Rounded a, Rounded b) {
    return a.plus(b, reals);
  }

  @Override
  public Rounded subtract(Rounded a, Rounded b) {
    return a.plus(b.negated(reals), reals);
  }

  @Override
  public Rounded multiply(Rounded a, Rounded b) {
    return a.times(b, reals);
  }

  @Override
  public Rounded divide(Rounded a, Rounded b) {
    return a.times(b.reciprocal(reals), reals);
  }

  @Override
  public Rounded min(Rounded a, Rounded b) {
    return a.or(b, reals.min(a.exact(), b.exact()));
  }

  @Override
  public Rounded max(Rounded a, Rounded b) {
    return a.or(b, reals.max(a.exact(), b.exact()));
  }

  @Override
  public Rounded sqrt(Rounded a) {
    usedFunctions = true;
    return a.sqrt(reals);
  }

  @Override
  public Rounded exp(Rounded a) {
    usedFunctions = true;
    return a.exp(reals);
  }

  @Override
  public Rounded ln(Rounded a) {
    usedFunctions = true;
    return a.ln(reals);
  }

  @Override
  public Rounded enclosed(Rounded a) {
    return a.or(a, reals.enclosed(a.exact()));
  }

  @Override
  public long bits(Rounded a) {
    return reals.bits(a.exact());
  }

  @Override
  public boolean less(Rounded a, Rounded b) {
    return decide(a, b, reals.less(a.exact(), b.exact()));
  }

  @Override
  public boolean lessOrEqual(Rounded a, Rounded b) {
    return decide(a, b, reals.lessOrEqual(a.exact(), b.exact()));
  }

  @Override
  public boolean equal(Rounded a, Rounded b) {
    return decide(a, b, reals.equal(a.exact(), b.exact()));
  }

  private boolean decide(Rounded a, Rounded b, boolean exactly) {
    Rounded difference = subtract(a, b);
    double margin = difference.distanceTo(0);
    boolean certain =
        (a.isInput() && b.isInput())
            || difference.neverRounds()
            || margin > difference.errorBound();
    if (certain || paths.decide(paths.depth())) {
      return exactly;
    }
    if (firstDetour.isEmpty()) {
      firstDetour =
          "a comparison has the exact margin "
              + Numerals.rough(margin)
              + ", inside its rounding-error bound "
              + Numerals.rough(difference.errorBound());
    }
    return !exactly;
  }
}
