package exactrl.claim;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Parallel;
import exactrl.audit.Differential;
import exactrl.audit.RoundingError;
import exactrl.cases.Inputs;
import exactrl.cases.Profile;
import exactrl.cases.Shrinker;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.claim.RoundingSearch.Finding;
import exactrl.climb.CaseClimb;
import exactrl.climb.Climb;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The cases with the largest rounding errors so far, largest first, from which to climb.
 *
 * @param places how many are kept
 */
record Leaders(Definition definition, Rank rank, int places, List<Finding> findings) {
  private static final int CASES_FOR_A_PLACE = 500;
  private static final int PLACES_FOR_A_LONG_CLIMB = 5;
  private static final int SHORT_CLIMB = 5_000;
  private static final int LONG_CLIMB = 40_000;

  /** A climbed case lives in its last bits, so few simpler ones keep its error. */
  private static final int SHRINK_TRIES = 600;

  private static final int FEWEST_PLACES = 2;
  private static final int MOST_PLACES = 200;

  /** An order of errors, and the climb that goes up it. */
  enum Rank {
    ARITHMETIC_ULPS(RoundingError::arithmeticUlps, Inputs.DOUBLE, Climb.Measure.ULPS),
    ABSOLUTE(RoundingError::absolute, Inputs.REAL, Climb.Measure.ABSOLUTE);

    @SuppressWarnings("ImmutableEnumChecker")
    private final ToDoubleFunction<RoundingError> size;

    private final Inputs inputs;
    private final Climb.Measure measure;

    Rank(ToDoubleFunction<RoundingError> size, Inputs inputs, Climb.Measure measure) {
      this.size = size;
      this.inputs = inputs;
      this.measure = measure;
    }

    double of(Finding finding) {
      return finding.comparison().error().map(size::applyAsDouble).orElse(0.0);
    }
  }

  static Leaders none(Definition definition, Rank rank, int cases) {
    int places = Math.max(FEWEST_PLACES, Math.min(MOST_PLACES, cases / CASES_FOR_A_PLACE));
    return new Leaders(definition, rank, places, List.of());
  }

  /** The leaders among other cases. */
  Leaders among(List<Finding> found) {
    return best(found.stream().filter(one -> rank.of(one) > 0 && !one.comparison().diverges()));
  }

  Leaders then(Leaders later) {
    return best(Stream.concat(findings.stream(), later.findings.stream()));
  }

  /**
   * The largest error that a climb reaches, on arguments as simple as keep it. Each leader gets a
   * short climb, and the best few of those go on to a long one.
   */
  Optional<Finding> summit(Profile profile, long seed, int threads) {
    CaseClimb climb = new CaseClimb(definition, profile, rank.inputs, rank.measure);
    // A climb's seed picks its output, so each leader keeps its own.
    IntFunction<Finding> shortClimb =
        i -> climbed(findings.get(i), start -> climb.from(start, SHORT_CLIMB, 0, seed + i));
    List<Finding> reached = Parallel.map(threads, findings.size(), shortClimb);
    int[] best =
        IntStream.range(0, reached.size())
            .boxed()
            .sorted(Comparator.comparing(reached::get, largestFirst()))
            .limit(Math.max(FEWEST_PLACES, places / PLACES_FOR_A_LONG_CLIMB))
            .mapToInt(i -> i)
            .toArray();
    IntFunction<Finding> longClimb =
        k -> climbed(reached.get(best[k]), start -> climb.from(start, LONG_CLIMB, seed + best[k]));
    return Stream.of(findings, reached, Parallel.map(threads, best.length, longClimb))
        .flatMap(List::stream)
        .sorted(largestFirst())
        .filter(this::isRoundingAlone)
        .findFirst()
        .map(top -> simplest(top, profile));
  }

  /** Where a climb leads, or its start if it leads nowhere or to a flip. */
  private Finding climbed(
      Finding start, Function<Arguments<BigRational>, Optional<Arguments<BigRational>>> climb) {
    return climb
        .apply(start.arguments())
        .flatMap(end -> Finding.at(definition, end))
        .filter(end -> !end.comparison().diverges())
        .orElse(start);
  }

  private Finding simplest(Finding top, Profile profile) {
    AtomicInteger tries = new AtomicInteger();
    return new Shrinker(definition, profile)
        .minimize(
            top.arguments(),
            smaller ->
                Finding.at(definition, smaller)
                    .filter(one -> rank.of(one) >= rank.of(top) && isRoundingAlone(one)),
            () -> tries.incrementAndGet() > SHRINK_TRIES)
        .orElse(top);
  }

  /** A comparison does not look for a flip that did little harm, so this does. */
  private boolean isRoundingAlone(Finding finding) {
    return rank.of(finding) > 0
        && !finding.comparison().diverges()
        && !Differential.flipsAnywhere(definition, finding.arguments());
  }

  private Leaders best(Stream<Finding> found) {
    return new Leaders(
        definition, rank, places, found.sorted(largestFirst()).limit(places).toList());
  }

  private Comparator<Finding> largestFirst() {
    return Comparator.comparingDouble(one -> -rank.of(one));
  }
}
