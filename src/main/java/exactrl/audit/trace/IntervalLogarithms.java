package exactrl.audit.trace;

import exactrl.enclosure.DoubleDouble;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.field.Field;
import exactrl.field.Law;
import exactrl.field.Logarithms;
import exactrl.field.Real;
import exactrl.logarithm.MeanLogBounds;
import exactrl.logarithm.MeanLogSearch;
import java.util.List;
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
  private static final Interval ONE = Interval.of(1);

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
    DoubleDouble room = top.minus(widen.apply(mean));
    // A difference of up to three inputs is off by three tolerances, and by one for its rounding.
    Interval roomBounds = room.within(4 * tolerance);
    List<DoubleDouble> xs = x.values().toList().stream().map(widen).toList();
    List<DoubleDouble> ofX = x.probabilities().toList().stream().map(widen).toList();
    double[] z = new double[xs.size() * y.values().size()];
    double[] p = new double[z.length];
    Interval[] zBounds = new Interval[z.length];
    Interval[] pBounds = new Interval[z.length];
    for (int j = 0, k = 0; k < z.length; j++) {
      DoubleDouble left = top.minus(widen.apply(y.values().get(j)));
      DoubleDouble ofY = widen.apply(y.probabilities().get(j));
      for (int i = 0; i < xs.size(); i++, k++) {
        DoubleDouble gap = left.minus(xs.get(i));
        z[k] = Math.max(gap.hi(), 0) / room.hi();
        p[k] = ofX.get(i).hi() * ofY.hi();
        zBounds[k] = gap.within(4 * tolerance).positivePart().dividedBy(roomBounds);
        // Two quotients of counts and their product round, and none is above 1.
        pBounds[k] = ofX.get(i).times(ofY).within(3 * DoubleDouble.ROUNDING);
      }
    }
    // The reach is 1, or 1 − (B − μ)/(100·B) with B ≥ ½, whose slopes in μ and B add up to at most
    // (1 + room)/25. The rest of this allowance covers its rounding.
    Interval reachBounds = widen.apply(reach).within(tolerance * (1 + room.hi())).positivePart();
    MeanLogSearch search = new MeanLogSearch(z, p, reachBounds.lo()).solve();
    // The search knows the smaller of t and 1 − t, and rounds the other.
    Interval t =
        search.rest() < 0.5 ? ONE.minus(Interval.of(search.rest())) : Interval.of(search.t());
    Interval rest = search.rest() < 0.5 ? Interval.of(search.rest()) : ONE.minus(t);
    Interval maximum =
        t.lo() >= 0 && t.hi() <= reachBounds.lo()
            ? MeanLogBounds.enclose(List.of(zBounds), List.of(pBounds), t, rest, reachBounds, ONE)
            : Interval.WHOLE;
    return new Enclosed<>(field, search.maximum(), maximum, false);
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
    public T estimate() {
      return field.of(Doubles.exactly(approximate));
    }

    @Override
    public Optional<Bounds<T>> enclose(int bits) {
      return Optional.empty();
    }
  }
}
