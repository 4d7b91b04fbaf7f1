package exactrl.audit.trace;

import exactrl.field.Doubles;
import exactrl.field.Field;
import exactrl.field.Law;
import exactrl.field.Logarithms;
import exactrl.field.Real;
import exactrl.logarithm.MeanLog;
import java.util.Optional;
import java.util.function.Function;

/**
 * Logarithms in doubles, each with a proved bound on its error. Numbers that the bounds do not
 * separate compare as undecided.
 *
 * @param tolerance how far each value, mean and bound that is passed in may be from the true one
 */
record Brackets<T>(Field<T> field, Function<T, Wide> widen, double tolerance)
    implements Logarithms<T> {
  /** Eight times the relative error of one operation on doubles. */
  private static final double ROUNDING = 0x1p-50;

  /** Below this relative error, twice its first-order effect bounds its whole effect. */
  private static final double SMALL = 0x1p-10;

  @Override
  public Real<T> ln(T x) {
    double value = widen.apply(x).hi();
    double ln = StrictMath.log(value);
    double relative = tolerance / value + ROUNDING;
    return bracket(ln, 2 * relative + ROUNDING * Math.abs(ln), relative < SMALL);
  }

  @Override
  public Real<T> infinity() {
    return bracket(Double.POSITIVE_INFINITY, 0, true);
  }

  @Override
  public Real<T> largestMeanLog(Law<T> x, Law<T> y, T mean, T bound, T reach) {
    Wide top = widen.apply(bound);
    double room = top.minus(widen.apply(mean)).hi();
    int xs = x.values().size();
    Wide[] shifts = x.values().toList().stream().map(widen).toArray(Wide[]::new);
    double[] ofX = new double[xs];
    for (int i = 0; i < xs; i++) {
      ofX[i] = widen.apply(x.probabilities().get(i)).hi();
    }
    double[] z = new double[xs * y.values().size()];
    double[] p = new double[z.length];
    for (int j = 0; j < y.values().size(); j++) {
      Wide left = top.minus(widen.apply(y.values().get(j)));
      double ofY = widen.apply(y.probabilities().get(j)).hi();
      for (int i = 0; i < xs; i++) {
        z[j * xs + i] = Math.max(left.minus(shifts[i]).hi(), 0) / room;
        p[j * xs + i] = ofX[i] * ofY;
      }
    }
    return maximum(z, p, widen.apply(reach).hi(), room);
  }

  /** f is concave, so its maximum lies between f(t) and the top of its tangent at t. */
  private Real<T> maximum(double[] z, double[] p, double reach, double room) {
    MeanLog search = new MeanLog(z, p, reach).solve();
    double t = search.t();
    double drift = 4 * tolerance / room;
    double summing = ROUNDING * (z.length + 4);
    double value = 0;
    double valueError = 0;
    double slope = 0;
    double slopeError = 0;
    boolean firstOrder = room > 0 && drift < SMALL;
    for (int i = 0; i < z.length; i++) {
      double argument = search.rest() + t * z[i];
      double zError = drift + (drift + ROUNDING) * z[i];
      double relative = t * zError / argument + ROUNDING;
      firstOrder &= relative < SMALL;
      double ln = StrictMath.log(argument);
      double ratio = (z[i] - 1) / argument;
      value += p[i] * ln;
      slope += p[i] * ratio;
      valueError += p[i] * (2 * relative + summing * Math.abs(ln));
      slopeError += p[i] * (2 * zError / (argument * argument) + summing * Math.abs(ratio));
    }
    // A reach of 1 − (B − μ)/(100·B), with B ≥ ½, is off by less than this.
    double reachError = ROUNDING + tolerance * (1 + room);
    double rise =
        Math.max(
            (slope + slopeError) * (search.rest() - (1 - reach) + reachError),
            (slopeError - slope) * t);
    double overreach = (Math.abs(slope) + slopeError) * reachError;
    return bracket(Math.max(value, 0), valueError + 2 * (Math.abs(rise) + overreach), firstOrder);
  }

  private Real<T> bracket(double value, double error, boolean valid) {
    return new Bracket<>(field, value, valid ? error : Double.NaN);
  }

  /** A number within {@code error} of {@code approximate}; nothing is known if that is NaN. */
  private record Bracket<T>(Field<T> field, double approximate, double error) implements Real<T> {
    @Override
    public Real<T> plus(Real<T> other) {
      return other.isInfinite()
          ? other
          : rounded(approximate + other.approximate(), error + ((Bracket<T>) other).error);
    }

    @Override
    public Real<T> times(long factor) {
      return rounded(approximate * (double) factor, error * (double) factor);
    }

    @Override
    public Order compare(Real<T> other) {
      if (isInfinite() || other.isInfinite()) {
        return Order.of(Boolean.compare(isInfinite(), other.isInfinite()));
      }
      double difference = approximate - other.approximate();
      return Math.abs(difference) > 2 * (error + ((Bracket<T>) other).error)
          ? Order.of(Double.compare(difference, 0))
          : Order.UNDECIDED;
    }

    @Override
    public boolean isInfinite() {
      return approximate == Double.POSITIVE_INFINITY && error == 0;
    }

    @Override
    public T estimate() {
      return field.of(Doubles.exactly(approximate));
    }

    @Override
    public Optional<Bounds<T>> enclose(int bits) {
      return Optional.empty();
    }

    private Real<T> rounded(double value, double inherited) {
      return isInfinite()
          ? this
          : new Bracket<>(field, value, inherited + ROUNDING * Math.abs(value));
    }
  }
}
