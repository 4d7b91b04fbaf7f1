package exactrl.analysis.finite;

import java.util.SplittableRandom;

/**
 * Draws binomial counts, exactly but for rounding, in a time that does not grow with the trials.
 */
final class Binomial {
  /** Below this mean the rejection method does not hold, and inversion is quick. */
  private static final int LEAST_MEAN_TO_REJECT = 10;

  /** From here on, the first term that Stirling's series leaves out, 1/(1260n⁵), is below 1e-15. */
  private static final int STIRLING_FROM = 256;

  /** A probability of at most 1/2, with what every draw needs of it. */
  record Chance(double p, double odds, double logOdds, double logFailure) {
    static Chance of(double p) {
      double odds = p / (1 - p);
      return new Chance(p, odds, StrictMath.log(odds), StrictMath.log1p(-p));
    }
  }

  private final double[] logFactorial;

  Binomial(int mostTrials) {
    logFactorial = new double[mostTrials + 1];
    for (int n = 2; n <= mostTrials; n++) {
      logFactorial[n] = n < STIRLING_FROM ? logFactorial[n - 1] + StrictMath.log(n) : stirling(n);
    }
  }

  private static double stirling(double n) {
    double series = (1.0 / 12 - 1 / (360 * n * n)) / n;
    return n * (StrictMath.log(n) - 1) + StrictMath.log(2 * Math.PI * n) / 2 + series;
  }

  int draw(int trials, Chance chance, SplittableRandom random) {
    return trials * chance.p() < LEAST_MEAN_TO_REJECT
        ? byInversion(trials, chance, random)
        : byRejection(trials, chance, random);
  }

  private static int byInversion(int trials, Chance chance, SplittableRandom random) {
    double none = Math.exp(trials * chance.logFailure());
    // The rounded masses can sum to just under 1, and a draw beyond them is repeated.
    while (true) {
      double left = random.nextDouble();
      double mass = none;
      for (int k = 0; mass > 0; k++) {
        left -= mass;
        if (left < 0) {
          return k;
        }
        mass *= chance.odds() * (trials - k) / (k + 1);
      }
    }
  }

  /** Hörmann's transformed rejection with a squeeze (BTRS), with its names and constants. */
  private int byRejection(int trials, Chance chance, SplittableRandom random) {
    double p = chance.p();
    double deviation = Math.sqrt(trials * p * (1 - p));
    double b = 1.15 + 2.53 * deviation;
    double a = -0.0873 + 0.0248 * b + 0.01 * p;
    double c = trials * p + 0.5;
    double squeeze = 0.92 - 4.2 / b;
    while (true) {
      double u = random.nextDouble() - 0.5;
      double v = random.nextDouble();
      double us = 0.5 - Math.abs(u);
      double x = (2 * a / us + b) * u + c;
      int k = (int) x;
      if (us >= 0.07 && v <= squeeze) {
        return k;
      }
      if (x >= 0 && k <= trials) {
        int mode = (int) ((trials + 1) * p);
        double alpha = (2.83 + 5.1 / b) * deviation;
        double logMassOverMode =
            (logFactorial[mode] - logFactorial[k])
                + (logFactorial[trials - mode] - logFactorial[trials - k])
                + (k - mode) * chance.logOdds();
        if (Math.log(v * alpha / (a / (us * us) + b)) <= logMassOverMode) {
          return k;
        }
      }
    }
  }
}
