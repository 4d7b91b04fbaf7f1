package exactrl.field;

import java.util.Optional;

/** Logarithms of doubles, by {@link StrictMath}. */
final class DoubleLogarithms implements Logarithms<Double> {
  static final DoubleLogarithms INSTANCE = new DoubleLogarithms();

  private record Rounded(double approximate) implements Real<Double> {
    @Override
    public Real<Double> plus(Real<Double> other) {
      return new Rounded(approximate + other.approximate());
    }

    @Override
    public Real<Double> times(long factor) {
      return new Rounded(approximate * (double) factor);
    }

    @Override
    public Order compare(Real<Double> other) {
      return Order.of(Double.compare(approximate, other.approximate()));
    }

    @Override
    public boolean isInfinite() {
      return Double.isInfinite(approximate);
    }

    @Override
    public Double estimate() {
      return approximate;
    }

    @Override
    public Optional<Bounds<Double>> enclose(int bits) {
      return Optional.empty();
    }
  }

  private DoubleLogarithms() {}

  @Override
  public Real<Double> ln(Double x) {
    return new Rounded(StrictMath.log(x));
  }

  @Override
  public Real<Double> infinity() {
    return new Rounded(Double.POSITIVE_INFINITY);
  }

  @Override
  public Real<Double> largestMeanLog(
      Law<Double> x, Law<Double> y, Double mean, Double bound, Double reach) {
    return new Rounded(search(x, y, mean, bound, reach).maximum());
  }

  private static MeanLog search(
      Law<Double> x, Law<Double> y, double mean, double bound, double reach) {
    double[] xs = DoubleVector.entriesOf(x.values());
    double[] ys = DoubleVector.entriesOf(y.values());
    double[] ofX = DoubleVector.entriesOf(x.probabilities());
    double[] ofY = DoubleVector.entriesOf(y.probabilities());
    double[] values = new double[xs.length * ys.length];
    double[] probabilities = new double[values.length];
    double room = bound - mean;
    for (int i = 0; i < xs.length; i++) {
      for (int j = 0; j < ys.length; j++) {
        values[i * ys.length + j] = (bound - (xs[i] + ys[j])) / room;
        probabilities[i * ys.length + j] = ofX[i] * ofY[j];
      }
    }
    return new MeanLog(values, probabilities, reach);
  }
}
