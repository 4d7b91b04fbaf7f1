package exactrl.analysis.finite;

import static exactrl.analysis.finite.BatchMeans.BATCHES;
import static exactrl.analysis.finite.BatchMeans.WARM_UP;
import static exactrl.analysis.finite.Simulation.RUNS;

import exactrl.Parallel;
import exactrl.Stage;
import exactrl.Work;
import exactrl.analysis.finite.Population.Payoff;
import exactrl.analysis.finite.Simulation.Doubt;
import exactrl.analysis.finite.Simulation.Earnings;
import exactrl.analysis.finite.Simulation.Estimate;
import exactrl.field.Doubles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes a {@link Simulation} in rounds, each of which doubles the length of every run and so of its
 * batches. Each round ends with an estimate, which stands if the time runs out in the next.
 */
final class Simulator {
  /** A multiple of the commonest periods. */
  private static final int FIRST_BATCH = 12;

  /**
   * A run first takes fewer steps than this, at random, so that it meets any period at any phase.
   */
  private static final int MOST_DELAY = 60;

  /** By default, the averaged steps are at least those of this cost, in moves of single arms. */
  private static final long USUAL_COST = 40_000_000;

  private static final long MOST_USUAL_STEPS = 500_000;

  /** How many times as long a default simulation may get while there is a doubt. */
  private static final int PATIENCE = 8;

  private final Population population;
  private final int arms;
  private final long seed;
  private final int[] start;
  private final CountSampler sampler;

  /** Those that are averaged, and after them the probes. */
  private final List<Run> runs = new ArrayList<>();

  Simulator(Population population, int arms, long seed) {
    ArmsOptions.requireArms(arms, Simulation.MAX_ARMS);
    this.population = population;
    this.arms = arms;
    this.seed = seed;
    start = population.startingCounts(arms);
    sampler = new CountSampler(population.transitions(), population.policy(arms), arms);
    SplittableRandom random = new SplittableRandom(new SplittableRandom(seed).nextLong() + arms);
    for (int run = 0; run < RUNS; run++) {
      runs.add(new Run(start, BATCHES, random.split()));
    }
    for (int[] other : OtherStarts.of(population, start)) {
      runs.add(new Run(other, WARM_UP, random.split()));
    }
  }

  Simulation run(OptionalLong steps) {
    steps.ifPresent(ArmsOptions::requireSteps);
    long wanted = steps.orElse(Math.min(MOST_USUAL_STEPS, USUAL_COST / sampler.stepCost()));
    long usual = FIRST_BATCH;
    while (averaged(usual) < wanted) {
      usual *= 2;
    }
    long longest = steps.isPresent() ? usual : PATIENCE * usual;
    Simulation result;
    try (Stage stage = stage(usual)) {
      result = round(FIRST_BATCH, stage);
      result = lengthen(result, usual, stage);
    }
    for (long batch = 2 * usual; batch <= longest && result.doubt().isPresent(); batch *= 2) {
      try (Stage stage = stage(batch / 2)) {
        result = lengthen(result, batch, stage);
      }
    }
    return result;
  }

  private Stage stage(long batch) {
    return Work.stage("simulating " + arms + " arms", (long) RUNS * BATCHES * batch);
  }

  /** The estimate from batches of this length, or the last one that was in time. */
  private Simulation lengthen(Simulation shorter, long batch, Stage stage) {
    if (shorter.steps() >= averaged(batch)) {
      return shorter;
    }
    return Work.ifInTime(() -> round(2 * shorter.steps() / averaged(1), stage))
        .map(longer -> lengthen(longer, batch, stage))
        .orElse(shorter);
  }

  private static long averaged(long batch) {
    return (long) RUNS * (BATCHES - WARM_UP) * batch;
  }

  private Simulation round(long batch, Stage stage) {
    Parallel.forEach(
        Parallel.cores(), runs.size(), run -> runs.get(run).extend(batch, stage), run -> {});
    int states = population.states();
    List<BatchMeans> mass =
        IntStream.range(0, states)
            .mapToObj(x -> means(batch, pairs -> pairs[x] + pairs[states + x], 1))
            .toList();
    Optional<BatchMeans> reward = population.payoff().map(payoff -> reward(payoff, batch));
    return new Simulation(
        arms,
        population.policy(arms).budget(),
        Arrays.stream(population.classArms(arms)).boxed().toList(),
        seed,
        averaged(batch),
        Arrays.stream(start).boxed().toList(),
        mass.stream().map(BatchMeans::estimate).toList(),
        reward.map(means -> earnings(means.estimate())),
        doubt(reward, mass));
  }

  private Optional<Doubt> doubt(Optional<BatchMeans> reward, List<BatchMeans> mass) {
    boolean neverMoved =
        mass.stream().allMatch(BatchMeans::isConstant)
            && sampler.canVary(runs.get(0).batches[WARM_UP]);
    boolean rare = neverMoved || reward.filter(BatchMeans::restsOnOneRun).isPresent();
    return Stream.concat(reward.stream(), mass.stream())
        .flatMap(means -> means.doubt().stream())
        .findFirst()
        .or(() -> rare ? Optional.of(Doubt.RARE_EVENTS) : Optional.empty());
  }

  private BatchMeans reward(Payoff payoff, long batch) {
    double[] rewards = Doubles.nearest(payoff.rewards());
    DoubleSummaryStatistics range = Arrays.stream(rewards).summaryStatistics();
    return means(
        batch,
        pairs -> IntStream.range(0, pairs.length).mapToDouble(i -> rewards[i] * pairs[i]).sum(),
        range.getMax() - range.getMin());
  }

  private Earnings earnings(Estimate reward) {
    double bound = Doubles.nearest(population.payoff().orElseThrow().bound().centre());
    return new Earnings(reward.value(), bound - reward.value(), reward.standardError());
  }

  /** Of a total over the arms and the steps, which one arm in one step changes by up to a range. */
  private BatchMeans means(long batch, ToDoubleFunction<long[]> total, double range) {
    double visits = (double) arms * batch;
    List<double[]> means = new ArrayList<>();
    for (Run run : runs) {
      double[] each = new double[run.batches.length];
      Arrays.setAll(each, i -> total.applyAsDouble(run.batches[i]) / visits);
      means.add(each);
    }
    return new BatchMeans(
        means.subList(0, RUNS), means.subList(RUNS, means.size()), range / visits);
  }

  /** A path so far: where it is, and each batch's arms in each state-action pair. */
  private final class Run {
    private final long[][] batches;
    private final SplittableRandom random;
    private int[] counts;

    Run(int[] counts, int batches, SplittableRandom random) {
      this.counts = counts;
      this.batches = new long[batches][];
      this.random = random;
    }

    /** Joins its batches in pairs, unless it has none yet, and adds new ones of this length. */
    Run extend(long batch, Stage stage) {
      // A generator made on this thread shares no cache line with another thread's.
      CountSampler.Path path = sampler.from(counts, random.split());
      int kept = batch == FIRST_BATCH ? 0 : batches.length / 2;
      if (kept == 0) {
        path.walk(random.nextInt(MOST_DELAY));
      }
      for (int i = 0; i < kept; i++) {
        long[] first = batches[2 * i];
        long[] second = batches[2 * i + 1];
        Arrays.setAll(first, pair -> first[pair] + second[pair]);
        batches[i] = first;
      }
      for (int i = kept; i < batches.length; i++) {
        batches[i] = path.walk(batch);
        stage.accept(batches.length == BATCHES ? batch : 0);
      }
      counts = path.counts();
      return this;
    }
  }
}
