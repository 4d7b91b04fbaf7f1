package exactrl.analysis.finite;

import exactrl.analysis.finite.Simulation.Doubt;
import exactrl.analysis.finite.Simulation.Estimate;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;

/**
 * One quantity's means over the equal batches of steps of several runs. The runs are independent,
 * so the spread of their averages allows for any autocorrelation within one. What that spread
 * cannot show is a bias from the common start, which the batches and the probes are to reveal.
 */
final class BatchMeans {
  static final int BATCHES = 32;

  /** The first batches of a run are not averaged. A probe has only those. */
  static final int WARM_UP = 8;

  /**
   * Of neighbouring batches. Chance gives about ±1/√736 = 0.037 over the 32·23 pairs. A memory that
   * fades by e in a third of a batch gives this much, and has faded by e²⁴ in the warm-up.
   */
  private static final double MOST_CORRELATION = 0.22;

  /** Standard deviations by which a probe may differ from the runs. */
  private static final double MOST_DEVIATION = 6;

  private final List<double[]> runs;
  private final List<double[]> probes;
  private final double resolution;
  private final double mean;

  /**
   * @param probes runs from other starts
   * @param resolution what one arm in one step can add to a batch's mean
   */
  BatchMeans(List<double[]> runs, List<double[]> probes, double resolution) {
    this.runs = runs;
    this.probes = probes;
    this.resolution = resolution;
    mean = average(averages(runs, WARM_UP, BATCHES));
  }

  /** Runs that all agree still cannot rule out an event that is rarer than their steps. */
  Estimate estimate() {
    double spread = deviation(averages(runs, WARM_UP, BATCHES)) / Math.sqrt(runs.size());
    double unseen = resolution / (runs.size() * (BATCHES - WARM_UP));
    return new Estimate(mean, Math.max(spread, Math.max(unseen, 4 * Math.ulp(mean))));
  }

  Optional<Doubt> doubt() {
    if (remembers()) {
      return Optional.of(Doubt.SLOW_MIXING);
    }
    return probesStayApart() ? Optional.of(Doubt.START_MATTERS) : Optional.empty();
  }

  /** Whether one run makes most of the spread, as chance has it once in 10,000 normal samples. */
  boolean restsOnOneRun() {
    DoubleSummaryStatistics squares =
        Arrays.stream(averages(runs, WARM_UP, BATCHES))
            .map(run -> (run - mean) * (run - mean))
            .summaryStatistics();
    return squares.getMax() > squares.getSum() / 2 + rounding() * rounding();
  }

  /** Whether every averaged batch has the same mean. */
  boolean isConstant() {
    return runs.stream()
        .flatMapToDouble(run -> Arrays.stream(run, WARM_UP, BATCHES))
        .allMatch(batch -> batch == runs.get(0)[WARM_UP]);
  }

  private boolean remembers() {
    double squares = 0;
    double products = 0;
    for (double[] run : runs) {
      for (int batch = WARM_UP + 1; batch < BATCHES; batch++) {
        squares += (run[batch] - mean) * (run[batch] - mean) + noise() * noise();
        products += (run[batch] - mean) * (run[batch - 1] - mean);
      }
    }
    return products > MOST_CORRELATION * squares;
  }

  /** Compares the second halves of the warm-up. */
  private boolean probesStayApart() {
    double allowed = MOST_DEVIATION * (deviation(averages(runs, WARM_UP / 2, WARM_UP)) + noise());
    return Arrays.stream(averages(probes, WARM_UP / 2, WARM_UP))
        .anyMatch(probe -> Math.abs(probe - mean) > allowed);
  }

  /** A stray arm or a rounding, which is no evidence of anything. */
  private double noise() {
    return resolution + rounding();
  }

  private double rounding() {
    return 64 * Math.ulp(mean);
  }

  private static double[] averages(List<double[]> runs, int from, int to) {
    return runs.stream().mapToDouble(run -> average(Arrays.copyOfRange(run, from, to))).toArray();
  }

  private static double average(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }

  private static double deviation(double[] values) {
    double mean = average(values);
    return Math.sqrt(
        Arrays.stream(values).map(x -> (x - mean) * (x - mean)).sum() / (values.length - 1));
  }
}
