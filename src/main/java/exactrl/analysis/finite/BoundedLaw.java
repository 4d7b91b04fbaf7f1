package exactrl.analysis.finite;

import static exactrl.enclosure.DoubleArrays.distance;
import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.multiplyUp;
import static exactrl.enclosure.Rounding.sumAtMost;

import exactrl.analysis.finite.CountChain.Mix;
import exactrl.enclosure.Interval;
import exactrl.enclosure.Rounding;
import exactrl.linalg.Gmres;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;

/**
 * The long-run law of the counts in doubles, with a proved bound on its ℓ¹ error. The solver only
 * guesses; the bound comes from the residuals of what it returned, and counts every rounding.
 */
final class BoundedLaw {

  private static final double TIME_TOLERANCE = 0.1;
  private static final int MAX_STEPS = 3_000;
  private static final long MAX_SOLVE_WORK = 300 * FiniteSystem.MAX_STEP_WORK;

  private final CountChain chain;
  private final int size;
  private final double roundoff;

  /** A smaller Euclidean residual would be lost in the allowance for rounding. */
  private final double negligible;

  private final LongConsumer progress;
  private long reported;

  /** The classes that get any mass, and how much. */
  private final List<int[]> reached = new ArrayList<>();

  private final List<Double> shares = new ArrayList<>();
  private final double[] law;
  private final double error;

  BoundedLaw(CountChain chain, ClosedClasses classes, int start, LongConsumer progress) {
    this.chain = chain;
    this.progress = progress;
    size = chain.space().size();
    roundoff = chain.roundoff();
    negligible = roundoff / Math.sqrt(size);
    double shareError = absorb(classes, start);
    law = stationary();
    // For |f| ≤ 1, solve (I − P)h = f − πf with h = 0 at the mode. Then |h| ≤ 2T, and the law's
    // mean of f is off by its residual times h.
    double residual = residualBound(distance(law, chain.forward(law, Mix.MEAN)), norm(law));
    double bound = addUp(shareError, multiplyUp(2 * longestTimeToMode(), residual));
    // Two laws are at most 2 apart. An entry is a guess over its class's sum, times a share that is
    // a sum over a total: three sums and six more roundings, of a mass of 1.
    error = addUp(bound < 2 ? bound : 2, Rounding.gamma(3.0 * size + 6));
  }

  double[] law() {
    return law;
  }

  double error() {
    return error;
  }

  /** Finds the shares of the classes, and returns a bound on their ℓ¹ error. */
  private double absorb(ClosedClasses classes, int start) {
    if (classes.members().size() == 1) {
      reached.add(classes.members().get(0));
      shares.add(1.0);
      return 0;
    }
    int[] transients = classes.transients();
    double[] origin = new double[size];
    origin[start] = 1;
    UnaryOperator<double[]> balance =
        visits -> only(transients, minus(visits, chain.forward(visits, Mix.MEAN)));
    double[] visits = solve(balance, only(transients, origin), negligible, 30);
    double[] arrivals = chain.forward(visits, Mix.MEAN);
    arrivals[start] += 1;
    double total = classes.members().stream().mapToDouble(members -> sum(members, arrivals)).sum();
    for (int[] members : classes.members()) {
      // If the solver found no way out of the transients, any guess will do: the bound is void.
      double share = total > 0 ? sum(members, arrivals) / total : 1.0 / classes.members().size();
      if (share > 0) {
        reached.add(members);
        shares.add(share);
      }
    }
    // Mass that the visits leave unbalanced ends in some class, so it is the most that can be
    // misplaced. Dividing by the total moves as much again.
    return 2 * residualBound(distance(visits, only(transients, arrivals)), addUp(norm(visits), 1));
  }

  /** At least a true ℓ¹ residual, from the computed one and the mass that took a rounded step. */
  private double residualBound(double computed, double mass) {
    return addUp(sumAtMost(computed, size), multiplyUp(roundoff, sumAtMost(mass, size)));
  }

  /** Solves μ − μ·P + (μ's mass − the share) = 0, with that mass spread evenly over each class. */
  private double[] stationary() {
    double[] target = new double[size];
    for (int c = 0; c < reached.size(); c++) {
      addEvenly(target, reached.get(c), shares.get(c));
    }
    UnaryOperator<double[]> balance =
        mass -> {
          double[] result = minus(mass, chain.forward(mass, Mix.MEAN));
          reached.forEach(members -> addEvenly(result, members, sum(members, mass)));
          return result;
        };
    double[] guess = solve(balance, target, negligible, 80);
    for (int c = 0; c < reached.size(); c++) {
      int[] members = reached.get(c);
      if (sum(members, guess) == 0) {
        addEvenly(guess, members, 1);
      }
      double mass = sum(members, guess);
      for (int x : members) {
        guess[x] = guess[x] / mass * shares.get(c);
      }
    }
    return guess;
  }

  /**
   * T, a bound on the expected time from any placement of a reached class to its likeliest one. If
   * t ≥ 0 is 0 at the modes and t − P·t ≥ δ elsewhere, then that time is at most t/δ.
   */
  private double longestTimeToMode() {
    int[] others =
        reached.stream()
            .flatMapToInt(
                members -> {
                  int mode =
                      Arrays.stream(members)
                          .reduce((x, y) -> law[y] > law[x] ? y : x)
                          .orElseThrow();
                  return Arrays.stream(members).filter(x -> x != mode);
                })
            .toArray();
    double[] ones = new double[size];
    Arrays.fill(ones, 1);
    UnaryOperator<double[]> descent =
        times -> only(others, minus(times, chain.backward(times, Mix.MEAN)));
    double[] times = solve(descent, only(others, ones), TIME_TOLERANCE, 100);
    double longest = Arrays.stream(times).max().orElseThrow();
    double[] descents = descent.apply(times);
    double computed = Arrays.stream(others).mapToDouble(x -> descents[x]).min().orElse(1);
    // A descent is one rounded subtraction of a rounded step.
    Interval least = Interval.around(Math.nextDown(computed), multiplyUp(roundoff, longest));
    return Interval.of(longest).dividedBy(least.positivePart()).hi();
  }

  /** A guess at a solution that is known not to be negative; progress goes up to a percentage. */
  private double[] solve(
      UnaryOperator<double[]> operator, double[] target, double tolerance, int percent) {
    int steps = (int) Math.min(MAX_STEPS, MAX_SOLVE_WORK / chain.work());
    long from = reported;
    double[] guess =
        Gmres.solve(
            operator,
            target,
            tolerance,
            steps,
            done -> report(from + (long) (done * (percent - from))));
    report(percent);
    return Arrays.stream(guess).map(value -> Math.max(value, 0)).toArray();
  }

  private void report(long percent) {
    progress.accept(Math.max(0, percent - reported));
    reported = Math.max(reported, percent);
  }

  private static void addEvenly(double[] values, int[] members, double total) {
    for (int x : members) {
      values[x] += total / members.length;
    }
  }

  private static double sum(int[] members, double[] values) {
    double sum = 0;
    for (int x : members) {
      sum += values[x];
    }
    return sum;
  }

  private static double[] only(int[] members, double[] values) {
    double[] result = new double[values.length];
    for (int x : members) {
      result[x] = values[x];
    }
    return result;
  }

  private static double[] minus(double[] a, double[] b) {
    double[] result = new double[a.length];
    Arrays.setAll(result, x -> a[x] - b[x]);
    return result;
  }

  private static double norm(double[] values) {
    return Arrays.stream(values).reduce(0, (sum, value) -> sum + Math.abs(value));
  }
}
