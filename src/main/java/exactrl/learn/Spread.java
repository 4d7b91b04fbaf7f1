package exactrl.learn;

import java.util.Arrays;

/**
 * How a number varies over the runs. The quantile at q lies at position q·(runs − 1) among the
 * sorted values, and is linear between two of them.
 */
public record Spread(
    double mean, double min, double q10, double median, double q90, double q99, double max) {
  static Spread of(double[] values) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    double sum = 0;
    for (double value : sorted) {
      sum += value;
    }
    return new Spread(
        sum / sorted.length,
        sorted[0],
        percentile(sorted, 10),
        percentile(sorted, 50),
        percentile(sorted, 90),
        percentile(sorted, 99),
        sorted[sorted.length - 1]);
  }

  private static double percentile(double[] sorted, int percent) {
    int position = percent * (sorted.length - 1);
    double below = sorted[position / 100];
    return position % 100 == 0
        ? below
        : below + (sorted[position / 100 + 1] - below) * (position % 100 / 100.0);
  }
}
