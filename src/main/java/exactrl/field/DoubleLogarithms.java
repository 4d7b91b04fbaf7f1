package exactrl.field;

import static exactrl.field.DoubleVector.entriesOf;

import exactrl.logarithm.DoubleMeanLog;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Logarithms of doubles, by {@link StrictMath}. A maximum is computed in full only when its value
 * is asked, or when quicker bounds do not settle a comparison; the answers are the same either way.
 */
final class DoubleLogarithms implements Logarithms<Double> {
  static final DoubleLogarithms INSTANCE = new DoubleLogarithms();

  /** factor · maximum + offset, or the offset alone. */
  private static final class LazyReal implements Real<Double> {
    // Not a record: the JVM cannot swap mutants into one that has an annotated component.
    private final @Nullable DoubleMeanLog maximum;
    private final double factor;
    private final double offset;

    LazyReal(@Nullable DoubleMeanLog maximum, double factor, double offset) {
      this.maximum = maximum;
      this.factor = factor;
      this.offset = offset;
    }

    @Override
    public Real<Double> plus(Real<Double> other) {
      return new LazyReal(maximum, factor, offset + other.approximate());
    }

    @Override
    public Real<Double> times(long more) {
      return new LazyReal(maximum, factor * (double) more, offset * (double) more);
    }

    @Override
    public Order compare(Real<Double> other) {
      LazyReal right = (LazyReal) other;
      double low = lowerBound();
      double rightLow = right.lowerBound();
      if (low > rightLow ? low > right.upperBound() : rightLow > upperBound()) {
        return low > rightLow ? Order.GREATER : Order.LESS;
      }
      return Math.abs(rough() - right.rough()) > slack() + right.slack()
          ? Order.of(Double.compare(rough(), right.rough()))
          : Order.of(Double.compare(approximate(), right.approximate()));
    }

    @Override
    public boolean isInfinite() {
      return Double.isInfinite(approximate());
    }

    @Override
    public double approximate() {
      if (maximum == null || maximum.value() == 0) {
        return offset;
      }
      // Rounding must not swallow a positive term, or ln N + N·K would tie with ln N. Two ULPs
      // clear the last digit, in which libraries' logarithms differ.
      return Math.max(factor * maximum.value() + offset, Math.nextUp(Math.nextUp(offset)));
    }

    @Override
    public Optional<Bounds<Double>> enclose(int bits) {
      return Optional.empty();
    }

    private double lowerBound() {
      return maximum == null ? offset : factor * maximum.lowerBound() + offset;
    }

    private double upperBound() {
      return rough() + slack();
    }

    private double rough() {
      return maximum == null ? offset : factor * maximum.rough() + offset;
    }

    private double slack() {
      return factor * DoubleMeanLog.ROUGH_ERROR;
    }

    @Override
    public String toString() {
      return "~" + approximate();
    }
  }

  private DoubleLogarithms() {}

  @Override
  public Real<Double> ln(Double x) {
    return new LazyReal(null, 0, StrictMath.log(x));
  }

  @Override
  public Real<Double> infinity() {
    return new LazyReal(null, 0, Double.POSITIVE_INFINITY);
  }

  @Override
  public Real<Double> largestMeanLog(
      Law<Double> x, Law<Double> y, Double mean, Double bound, Double reach) {
    return new LazyReal(maximum(x, y, mean, bound, reach), 1, 0);
  }

  static DoubleMeanLog maximum(
      Law<Double> x, Law<Double> y, double mean, double bound, double reach) {
    return new DoubleMeanLog(
        entriesOf(x.values()),
        entriesOf(x.probabilities()),
        entriesOf(y.values()),
        entriesOf(y.probabilities()),
        mean,
        bound,
        reach);
  }
}
