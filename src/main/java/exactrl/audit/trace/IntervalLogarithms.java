package exactrl.audit.trace;

import static exactrl.enclosure.Rounding.UNIT;

import exactrl.enclosure.DoubleDouble;
import exactrl.enclosure.Enclosure;
import exactrl.enclosure.Interval;
import exactrl.enclosure.Rounding;
import exactrl.field.Field;
import exactrl.field.Law;
import exactrl.field.Logarithms;
import exactrl.field.Real;
import exactrl.logarithm.MeanLogSearch;
import java.util.Optional;
import java.util.function.Function;

/**
 * Logarithms as intervals of doubles. Numbers whose intervals meet compare as undecided.
 *
 * @param tolerance how far each value, mean and bound that is passed in may be from the true one.
 *     It is also at least the rounding of two subtractions among them.
 */
record IntervalLogarithms<T>(Field<T> field, Function<T, DoubleDouble> widen, double tolerance)
    implements Logarithms<T> {
  /** Below this relative error, twice its first-order effect bounds its whole effect. */
  private static final double SMALL = 0x1p-10;

  @Override
  public Real<T> ln(T x) {
    DoubleDouble value = widen.apply(x);
    return new Enclosed<>(field, StrictMath.log(value.hi()), value.within(tolerance).ln(), false);
  }

  @Override
  public Real<T> infinity() {
    return new Enclosed<>(field, Double.POSITIVE_INFINITY, Interval.WHOLE, true);
  }

  @Override
  public Real<T> largestMeanLog(Law<T> x, Law<T> y, T mean, T bound, T reach) {
    DoubleDouble top = widen.apply(bound);
    double room = top.minus(widen.apply(mean)).hi();
    int xs = x.values().size();
    double[] z = new double[xs * y.values().size()];
    double[] p = new double[z.length];
    for (int i = 0; i < xs; i++) {
      DoubleDouble left = top.minus(widen.apply(x.values().get(i)));
      double ofX = widen.apply(x.probabilities().get(i)).hi();
      for (int j = 0; j < y.values().size(); j++) {
        z[j * xs + i] = Math.max(left.minus(widen.apply(y.values().get(j))).hi(), 0) / room;
        p[j * xs + i] = ofX * widen.apply(y.probabilities().get(j)).hi();
      }
    }
    // The reach is 1, or 1 − (B − μ)/(100·B) with B ≥ ½, whose slopes in μ and B add up to at most
    // (1 + room)/25. The rest of this allowance covers its rounding.
    Interval reaches = widen.apply(reach).within(tolerance * (1 + room)).positivePart();
    // A difference of up to three inputs is off by three tolerances, and by one for its rounding.
    return maximum(z, p, reaches, 4 * tolerance / room);
  }

  /**
   * The maximum of f(t) = E ln(1 − t + tZ). Intervals would double the time of this loop, so it
   * adds up first-order errors, and doubles them to cover higher orders and their own rounding.
   *
   * <p>Each z and p took three roundings, and the argument a takes three more. A term of f then
   * meets 3 roundings in p, 2 in the logarithm and n in the weighted sum. A term of f′ has 5 for
   * the logarithm's 2, in (z − 1)/a, whose slope in z is 1/a².
   *
   * @param drift bounds the errors of z's numerator and denominator, relative to the denominator
   */
  private Real<T> maximum(double[] z, double[] p, Interval reach, double drift) {
    MeanLogSearch search = new MeanLogSearch(z, p, reach.lo()).solve();
    double summing = Rounding.gamma(z.length + 8);
    double value = 0;
    double valueError = 0;
    double slope = 0;
    double slopeError = 0;
    boolean firstOrder = drift > 0 && drift < SMALL;
    for (int i = 0; i < z.length; i++) {
      double argument = search.rest() + search.t() * z[i];
      double zError = drift + (drift + 3 * UNIT) * z[i];
      double relative = search.t() * zError / argument + 3 * UNIT;
      firstOrder &= relative < SMALL;
      double ln = StrictMath.log(argument);
      double ratio = (z[i] - 1) / argument;
      value += p[i] * ln;
      slope += p[i] * ratio;
      valueError += p[i] * (relative + summing * Math.abs(ln));
      slopeError += p[i] * (zError / (argument * argument) + summing * Math.abs(ratio));
    }
    // The search knows the smaller of t and 1 − t, and rounds the other.
    Interval t =
        search.rest() < 0.5
            ? Interval.of(1).minus(Interval.of(search.rest()))
            : Interval.of(search.t());
    Interval bounds =
        Enclosure.maximumOfConcave(
            new Interval(0, reach.hi()),
            t,
            Interval.around(value, 2 * valueError),
            Interval.around(slope, 2 * slopeError));
    boolean proved = firstOrder && t.lo() >= 0 && t.hi() <= reach.lo();
    return new Enclosed<>(field, Math.max(value, 0), proved ? bounds : Interval.WHOLE, false);
  }

  private record Enclosed<T>(
      Field<T> field, double approximate, Interval bounds, boolean isInfinite) implements Real<T> {
    @Override
    public Real<T> plus(Real<T> other) {
      Interval sum = bounds.plus(((Enclosed<T>) other).bounds);
      return new Enclosed<>(
          field, approximate + other.approximate(), sum, isInfinite || other.isInfinite());
    }

    @Override
    public Real<T> times(long factor) {
      Interval product = DoubleDouble.of(factor).within(0).times(bounds);
      return new Enclosed<>(field, approximate * (double) factor, product, isInfinite);
    }

    @Override
    public Order compare(Real<T> other) {
      if (isInfinite || other.isInfinite()) {
        return Order.of(Boolean.compare(isInfinite, other.isInfinite()));
      }
      Interval difference = bounds.minus(((Enclosed<T>) other).bounds);
      return difference.lo() > 0
          ? Order.GREATER
          : difference.hi() < 0 ? Order.LESS : Order.UNDECIDED;
    }

    @Override
    public Optional<Bounds<T>> enclose(int bits) {
      return Optional.empty();
    }
  }
}
