package exactrl.analysis;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.Parallel;
import exactrl.Work;
import exactrl.analysis.attractor.AttractorSearch;
import exactrl.analysis.attractor.Dynamics;
import exactrl.analysis.attractor.Ugap;
import exactrl.analysis.index.Priority;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The verdicts on the attractor for seeded random bandits under their default priority. The models
 * take the eight {@link #FAMILIES} in turn; only the times depend on the machine.
 */
public record Census(long seed, List<Entry> entries) {
  public static final int MAX_MODELS = 1_000_000;

  public static final List<Family> FAMILIES =
      Stream.of(false, true)
          .flatMap(sparse -> Stream.of(3, 4, 5, 10).map(states -> new Family(states, sparse)))
          .toList();

  private static final long UNITS = 100_000_000;

  /** Rows are Dirichlet(0.1) if sparse, and uniform on the simplex if not. */
  public record Family(int states, boolean sparse) {}

  /** One model's verdict, whose certificate was found and then checked in these times. */
  public record Entry(int model, Ugap ugap, long words, long findNanos, long checkNanos) {
    public Family family() {
      return familyOf(model);
    }
  }

  public Census {
    entries = List.copyOf(entries);
  }

  /**
   * Runs on all cores, with the options' budget, and reports each finished model. Out of time, it
   * is a census of fewer models.
   */
  public static Census of(int models, long seed, AnalysisOptions options, LongConsumer progress) {
    if (models < 1) {
      throw new InvalidInputException("census", "needs at least 1 model");
    }
    Limits.require("census", "the number of models", models, MAX_MODELS);
    List<Optional<Entry>> entries =
        Parallel.map(
            Parallel.cores(),
            models,
            i -> {
              Optional<Entry> entry = Work.ifInTime(() -> decide(seed, i, options));
              progress.accept(1);
              return entry;
            });
    return new Census(seed, Work.untilLate(entries.stream()));
  }

  /** A census's model: 8-digit rows, rewards uniform on [0, 1), and α from 0.05 to 0.95. */
  public static Bandit model(long seed, int index) {
    Family family = familyOf(index);
    SplittableRandom random = new SplittableRandom(new SplittableRandom(seed).nextLong() + index);
    Matrix<BigRational> p0 = chain(family, random);
    Matrix<BigRational> p1 = chain(family, random);
    return Bandit.of(p0, p1, Rationals.of(random.nextInt(5, 96), 100))
        .withRewards(rewards(family, random), rewards(family, random))
        .withName("census-" + seed + "-" + index);
  }

  public long count(Ugap verdict) {
    return entries.stream().filter(entry -> entry.ugap() == verdict).count();
  }

  private static Entry decide(long seed, int index, AnalysisOptions options) {
    Bandit model = model(seed, index);
    Bandit bandit = model.withPriority(Priority.choose(model, true).values());
    long budget = options.budget().orElse(Dynamics.defaultBudget(bandit.states()));
    long start = System.nanoTime();
    AttractorSearch search = AttractorSearch.run(bandit, budget, options.epsilon());
    long found = System.nanoTime();
    Dynamics checked = search.checked();
    // A search that the deadline cut short must not count as undecided.
    Work.checkTime();
    return new Entry(
        index, checked.ugap(), checked.search().words(), found - start, System.nanoTime() - found);
  }

  private static Family familyOf(int index) {
    return FAMILIES.get(Math.floorMod(index, FAMILIES.size()));
  }

  private static Vector<BigRational> rewards(Family family, SplittableRandom random) {
    return EXACT.vector(family.states(), x -> Rationals.of(random.nextLong(UNITS), UNITS));
  }

  private static Matrix<BigRational> chain(Family family, SplittableRandom random) {
    return EXACT.matrix(
        IntStream.range(0, family.states()).mapToObj(x -> row(family, random)).toList());
  }

  private static Vector<BigRational> row(Family family, SplittableRandom random) {
    double[] running = new double[family.states() + 1];
    for (int y = 0; y < family.states(); y++) {
      running[y + 1] = running[y] + (family.sparse() ? gamma(0.1, random) : exponential(random));
    }
    // Rounding the running sums makes the row sum to 1 exactly.
    long[] cuts =
        Arrays.stream(running)
            .mapToLong(sum -> Math.round(sum / running[family.states()] * UNITS))
            .toArray();
    return EXACT.vector(family.states(), y -> Rationals.of(cuts[y + 1] - cuts[y], UNITS));
  }

  /** Jöhnk's method, for a shape below 1. */
  private static double gamma(double shape, SplittableRandom random) {
    while (true) {
      double x = StrictMath.pow(1 - random.nextDouble(), 1 / shape);
      double y = StrictMath.pow(1 - random.nextDouble(), 1 / (1 - shape));
      if (x + y <= 1) {
        return exponential(random) * x / (x + y);
      }
    }
  }

  private static double exponential(SplittableRandom random) {
    return -StrictMath.log(1 - random.nextDouble());
  }
}
