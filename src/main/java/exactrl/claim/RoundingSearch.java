package exactrl.claim;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import exactrl.Parallel;
import exactrl.audit.Comparison;
import exactrl.audit.Differential;
import exactrl.cases.Cases;
import exactrl.cases.Profile;
import exactrl.cases.Shrinker;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A search for the arguments on which doubles serve one definition worst.
 *
 * @param compared the cases that the definition accepted
 * @param flips how many of them took another decision in doubles
 * @param worst the largest error among the others, on arguments as simple as keep it; empty if none
 *     had an error
 * @param flip a flipped decision, on the simplest arguments that were found to have one
 */
public record RoundingSearch(
    Definition definition,
    long compared,
    long flips,
    Optional<Finding> worst,
    Optional<Finding> flip) {
  /** The default number of cases. */
  public static final int CASES = 10_000;

  /** The most cases. */
  public static final int MAX_CASES = 100_000_000;

  private static final int BATCH = 250;

  /** Arguments, and what became of them. */
  public record Finding(Arguments<BigRational> arguments, Comparison comparison) {}

  /** Tries seeded edge cases. The result does not depend on the number of threads. */
  public static RoundingSearch of(
      Definition definition, Profile profile, int cases, long seed, int threads) {
    Limits.within("cases", cases, 1, MAX_CASES);
    Limits.within("threads", threads, 1, Limits.THREADS);
    SplittableRandom seeds = new SplittableRandom(seed);
    List<Supplier<RoundingSearch>> batches = new ArrayList<>();
    for (int left = cases; left > 0; left -= BATCH) {
      long batchSeed = seeds.nextLong();
      int count = Math.min(BATCH, left);
      batches.add(() -> batch(definition, new Cases(profile, batchSeed), count));
    }
    RoundingSearch found =
        Parallel.map(
                threads,
                1,
                only ->
                    Parallel.reduce(batches, none(definition), RoundingSearch::then, all -> false))
            .get(0);
    Shrinker shrinker = new Shrinker(definition, profile);
    return new RoundingSearch(
        definition,
        found.compared,
        found.flips,
        found.worst.map(
            first ->
                found.shrink(
                    shrinker, first, c -> !c.diverges() && c.ulps() >= first.comparison().ulps())),
        found.flip.map(first -> found.shrink(shrinker, first, Comparison::diverges)));
  }

  private static RoundingSearch none(Definition definition) {
    return new RoundingSearch(definition, 0, 0, Optional.empty(), Optional.empty());
  }

  private static RoundingSearch batch(Definition definition, Cases cases, int count) {
    RoundingSearch all = none(definition);
    for (int i = 0; i < count; i++) {
      Optional<Finding> one = compare(definition, cases.arguments(definition));
      Optional<Finding> flip = one.filter(found -> found.comparison().diverges());
      Optional<Finding> error = one.filter(found -> flip.isEmpty() && ulps(found) > 0);
      all =
          all.then(
              new RoundingSearch(
                  definition, one.stream().count(), flip.stream().count(), error, flip));
    }
    return all;
  }

  private RoundingSearch then(RoundingSearch later) {
    double toBeat = worst.map(RoundingSearch::ulps).orElse(0.0);
    return new RoundingSearch(
        definition,
        compared + later.compared,
        flips + later.flips,
        later.worst.filter(found -> ulps(found) > toBeat).or(() -> worst),
        Stream.concat(flip.stream(), later.flip.stream())
            .min(Comparator.comparingLong(RoundingSearch::bits)));
  }

  private Finding shrink(Shrinker shrinker, Finding start, Predicate<Comparison> keeps) {
    return shrinker
        .minimize(
            start.arguments(),
            arguments ->
                compare(definition, arguments).filter(found -> keeps.test(found.comparison())),
            () -> false)
        .orElse(start);
  }

  private static Optional<Finding> compare(
      Definition definition, Arguments<BigRational> arguments) {
    return Subject.attempt(() -> new Finding(arguments, Differential.of(definition, arguments)));
  }

  private static long bits(Finding finding) {
    return Case.bits(new Value.Struct<>(finding.arguments().asMap()));
  }

  private static double ulps(Finding finding) {
    return finding.comparison().ulps();
  }
}
