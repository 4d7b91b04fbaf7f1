package exactrl.logarithm;

/**
 * Maximises f(t) = E ln(1 − t + tZ) over 0 ≤ t ≤ reach ≤ 1 in doubles, for a variable Z ≥ 0.
 *
 * <p>(1 − t)·f′(t) = E[Z / (1 − t + tZ)] − 1 is convex and has no pole. So Newton's method climbs
 * from 0 to its first root without overshooting, and that root or the reach is the maximiser.
 */
public final class MeanLogSearch {
  /** Not 0, where the curvature of a huge Z would overflow. */
  private static final double START = 0x1p-300;

  /** A relative step after which the next would change no digit of the maximum. */
  private static final double LAST_STEP = 1e-6;

  private static final double NEGLIGIBLE_GAIN = 1e-18;

  private static final double SMALL_T = 0x1p-10;

  private final double[] values;
  private final double[] probabilities;
  private final double reach;
  private double t;

  /** 1 − t, kept apart since a pole can push t closer to 1 than a double can say. */
  private double rest = 1;

  private boolean settled;

  /** Starts the search. The arrays are not copied. */
  public MeanLogSearch(double[] values, double[] probabilities, double reach) {
    this.values = values;
    this.probabilities = probabilities;
    this.reach = reach;
    t = Math.min(START, reach);
  }

  /** Takes one step of Newton's method, and says whether more are needed. */
  private boolean climb() {
    if (settled) {
      return false;
    }
    double slope = 0;
    double curvature = 0;
    for (int i = 0; i < values.length; i++) {
      double ratio = (values[i] - 1) / (rest + t * values[i]);
      double term = probabilities[i] * ratio;
      slope += term;
      curvature += term * ratio;
    }
    if (!(slope * rest > NEGLIGIBLE_GAIN)) {
      settled = true;
      return false;
    }
    double scale = rest / (slope + rest * curvature);
    double step = slope * scale;
    rest *= curvature * scale;
    t = rest < 0.5 ? 1 - rest : t + step;
    rest = rest < 0.5 ? rest : 1 - t;
    settled = !(step > LAST_STEP * Math.min(t, rest));
    if (rest <= 1 - reach) {
      t = reach;
      rest = 1 - reach;
      settled = true;
    }
    return !settled;
  }

  /** Finishes the search. */
  public MeanLogSearch solve() {
    boolean climbing = true;
    while (climbing) {
      climbing = climb();
    }
    return this;
  }

  /** The point that the search has reached. */
  public double t() {
    return t;
  }

  /** 1 − t. */
  public double rest() {
    return rest;
  }

  /** The maximum of f, with chords for logarithms. */
  double roughMaximum() {
    solve();
    double sum = 0;
    for (int i = 0; i < values.length; i++) {
      sum += probabilities[i] * LogTable.chord(rest + t * values[i]);
    }
    return sum;
  }

  /** The maximum of f, the same bit for bit on every platform. */
  double maximum() {
    solve();
    double sum = 0;
    for (int i = 0; i < values.length; i++) {
      // Near a tie t is tiny, and 1 + t(z − 1) would round the whole answer away.
      sum +=
          probabilities[i]
              * (t < SMALL_T
                  ? StrictMath.log1p(t * (values[i] - 1))
                  : StrictMath.log(rest + t * values[i]));
    }
    return Math.max(sum, 0);
  }
}
