package exactrl.logarithm;

import static exactrl.enclosure.DoubleArrays.dot;

/**
 * The maximum of E ln(1 − t + tZ) over 0 ≤ t ≤ reach for Z = (bound − X − Y) / (bound − mean), in
 * doubles: a quick lower bound, a rough value and the full value, each computed when first needed.
 */
public final class DoubleMeanLog {
  /** Twice the most by which {@link LogTable#chord} is low; the other half covers rounding. */
  public static final double ROUGH_ERROR = 0x1p-22;

  /** Keeps the guessed t away from a pole at 1. */
  private static final double LAST_GUESS = 0.999;

  /** Far more than rounding can take from the value or add to the bound. */
  private static final double MARGIN = 1e-9;

  private final double[] xs;
  private final double[] ys;
  private final double[] ofX;
  private final double[] ofY;
  private final double bound;
  private final double room;
  private final double reach;
  private final double lowerBound;
  private double rough = Double.NaN;
  private double value = Double.NaN;

  /** X takes the values xs with the probabilities ofX, and Y likewise. No array is copied. */
  public DoubleMeanLog(
      double[] xs,
      double[] ofX,
      double[] ys,
      double[] ofY,
      double mean,
      double bound,
      double reach) {
    this.xs = xs;
    this.ys = ys;
    this.ofX = ofX;
    this.ofY = ofY;
    this.bound = bound;
    this.reach = reach;
    room = bound - mean;
    double t = guess(mean);
    lowerBound = t > 0 ? lowerBoundAt(Math.min(t, LAST_GUESS * reach)) : 0;
  }

  /** At most {@link #value}. */
  public double lowerBound() {
    return lowerBound;
  }

  /** Within {@link #ROUGH_ERROR} of {@link #value}. */
  public double rough() {
    if (Double.isNaN(rough)) {
      rough = search().roughMaximum();
    }
    return rough;
  }

  public double value() {
    if (Double.isNaN(value)) {
      value = search().maximum();
    }
    return value;
  }

  private MeanLogSearch search() {
    double[] z = new double[xs.length * ys.length];
    double[] p = new double[z.length];
    for (int i = 0; i < xs.length; i++) {
      for (int j = 0; j < ys.length; j++) {
        z[i * ys.length + j] = (bound - (xs[i] + ys[j])) / room;
        p[i * ys.length + j] = ofX[i] * ofY[j];
      }
    }
    return new MeanLogSearch(z, p, reach);
  }

  /** The maximiser for the variable on two points that has the same first three moments. */
  private double guess(double mean) {
    double meanOfX = dot(xs, ofX);
    double meanOfY = dot(ys, ofY);
    double variance = 0;
    double skew = 0;
    for (int i = 0; i < xs.length + ys.length; i++) {
      double deviation = i < xs.length ? xs[i] - meanOfX : ys[i - xs.length] - meanOfY;
      double square = deviation * deviation * (i < xs.length ? ofX[i] : ofY[i - xs.length]);
      variance += square;
      skew += square * deviation;
    }
    double gap = mean - meanOfX - meanOfY;
    double divisor = variance * (variance - gap * gap) + gap * skew;
    return divisor > 0 ? gap * room * variance / divisor : 1;
  }

  private double lowerBoundAt(double t) {
    double lambda = t / room;
    double sum = 0;
    for (int i = 0; i < xs.length; i++) {
      double inner = 0;
      for (int j = 0; j < ys.length; j++) {
        inner += ofY[j] * LogTable.chord((1 - t) + lambda * (bound - (xs[i] + ys[j])));
      }
      sum += ofX[i] * inner;
    }
    return sum - MARGIN;
  }
}
