package exactrl.claim;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.Parallel;
import exactrl.audit.Comparison;
import exactrl.audit.Differential;
import exactrl.cases.DomainCases;
import exactrl.cases.Overruns;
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
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A search for the arguments on which doubles serve one definition worst. No comparison flips on
 * the arguments of either worst error, which are as simple as keep it.
 *
 * <p>A climb keeps its case's sizes and decisions, and where a range has no end, about its
 * magnitude. The IMED-RL indices, whose logarithms are maximised over, are drawn and not climbed.
 *
 * @param compared the drawn cases whose exact value is known
 * @param flips how many of them took another decision in doubles
 * @param worst the most ULPs that the arithmetic adds; empty if it added none
 * @param worstAbsolute the largest absolute error, with the rounding of the inputs
 * @param flip a flipped decision, on the simplest arguments that were found to have one
 */
public record RoundingSearch(
    Definition definition,
    long compared,
    long flips,
    Optional<Finding> worst,
    Optional<Finding> worstAbsolute,
    Optional<Finding> flip) {
  /** The default number of cases. */
  public static final int CASES = 10_000;

  /** The most cases. */
  public static final int MAX_CASES = 100_000_000;

  private static final int BATCH = 250;

  /** Arguments, and what became of them. */
  public record Finding(Arguments<BigRational> arguments, Comparison comparison) {
    /** Empty if the definition refuses the arguments. */
    static Optional<Finding> at(Definition definition, Arguments<BigRational> arguments) {
      return Subject.attempt(() -> new Finding(arguments, Differential.of(definition, arguments)));
    }
  }

  /** What some drawn cases showed. */
  private record Tally(
      long compared, long flips, Optional<Finding> flip, Leaders inUlps, Leaders absolute) {
    Tally then(Tally later) {
      return new Tally(
          compared + later.compared,
          flips + later.flips,
          Stream.concat(flip.stream(), later.flip.stream())
              .min(Comparator.comparingLong(RoundingSearch::bits)),
          inUlps.then(later.inUlps),
          absolute.then(later.absolute));
    }

    /** A tally of other cases for the same search. */
    Tally of(List<Finding> found) {
      List<Finding> flipped = found.stream().filter(one -> one.comparison().diverges()).toList();
      return new Tally(
          found.size(),
          flipped.size(),
          flipped.stream().min(Comparator.comparingLong(RoundingSearch::bits)),
          inUlps.among(found),
          absolute.among(found));
    }
  }

  /**
   * Tries seeded edge cases, and climbs from the best. The result does not depend on the number of
   * threads.
   *
   * @throws InvalidInputException if no case can be compared
   */
  public static RoundingSearch of(
      Definition definition, Profile profile, int cases, long seed, int threads) {
    Limits.within("cases", cases, 1, MAX_CASES);
    Limits.within("threads", threads, 1, Limits.THREADS);
    Tally none =
        new Tally(
            0,
            0,
            Optional.empty(),
            Leaders.none(definition, Leaders.Rank.ARITHMETIC_ULPS, cases),
            Leaders.none(definition, Leaders.Rank.ABSOLUTE, cases));
    SplittableRandom seeds = new SplittableRandom(seed);
    List<Supplier<Tally>> batches = new ArrayList<>();
    for (int left = cases; left > 0; left -= BATCH) {
      long batchSeed = seeds.nextLong();
      int count = Math.min(BATCH, left);
      batches.add(
          () -> none.of(batch(definition, new DomainCases(definition, profile, batchSeed), count)));
    }
    Tally drawn =
        Parallel.map(threads, 1, only -> Parallel.reduce(batches, none, Tally::then, all -> false))
            .get(0);
    if (drawn.compared == 0) {
      throw new InvalidInputException(
          definition.name(),
          "it has no value on any of the " + cases + " generated cases, or an undecided one");
    }
    return new RoundingSearch(
        definition,
        drawn.compared,
        drawn.flips,
        drawn.inUlps.summit(profile, seed, threads),
        drawn.absolute.summit(profile, seed, threads),
        drawn.flip.map(first -> simplestFlip(definition, profile, first)));
  }

  private static List<Finding> batch(Definition definition, DomainCases cases, int count) {
    List<Finding> found = new ArrayList<>();
    Overruns overruns = new Overruns(definition);
    for (int i = 0; i < count; i++) {
      Arguments<BigRational> arguments = cases.small();
      Subject.attempt(() -> overruns.watch(() -> Differential.of(definition, arguments)))
          .filter(comparison -> comparison.undecided().isEmpty())
          .ifPresent(comparison -> found.add(new Finding(arguments, comparison)));
      overruns.requireRare();
    }
    return found;
  }

  private static Finding simplestFlip(Definition definition, Profile profile, Finding first) {
    return new Shrinker(definition, profile)
        .minimize(
            first.arguments(),
            smaller -> Finding.at(definition, smaller).filter(one -> one.comparison().diverges()),
            () -> false)
        .orElse(first);
  }

  private static long bits(Finding finding) {
    return Case.bits(new Value.Struct<>(finding.arguments().asMap()));
  }
}
