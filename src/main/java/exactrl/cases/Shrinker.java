package exactrl.cases;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Domain;
import exactrl.catalog.Parameter;
import exactrl.catalog.Shape;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Makes a case smaller: fewer states, arms, actions, observations and steps, and then simpler
 * numbers. Every step goes down a well-founded order, so shrinking ends.
 */
public final class Shrinker {
  private final List<Parameter> parameters;
  private final Profile profile;
  private final Domain domain;

  /** Keeps to the definition's domain. */
  public Shrinker(Definition definition, Profile profile) {
    this(definition.parameters(), profile, definition.domain());
  }

  public Shrinker(List<Parameter> parameters, Profile profile) {
    this(parameters, profile, Domain.ALL);
  }

  private Shrinker(List<Parameter> parameters, Profile profile, Domain domain) {
    this.parameters = List.copyOf(parameters);
    this.profile = profile;
    this.domain = domain;
  }

  /** The cases in the profile and the domain that are one step smaller; the largest steps first. */
  public Stream<Arguments<BigRational>> smaller(Arguments<BigRational> arguments) {
    return candidates(arguments).filter(this::isAllowed);
  }

  private Stream<Arguments<BigRational>> candidates(Arguments<BigRational> arguments) {
    Stream<Arguments<BigRational>> simplified =
        Simplifications.of(CaseNumbers.rows(arguments))
            .map(rows -> CaseNumbers.withRows(arguments, rows));
    return Stream.concat(new Removals(parameters, arguments).all(), simplified);
  }

  private boolean isAllowed(Arguments<BigRational> candidate) {
    return profile.admits(parameters, candidate) && domain.contains(candidate);
  }

  /** Shrinks a case for as long as it {@code fails}, until no single step keeps it failing. */
  public Arguments<BigRational> minimize(
      Arguments<BigRational> arguments, Predicate<Arguments<BigRational>> fails) {
    return minimize(arguments, each -> Optional.of(each).filter(fails), () -> false)
        .orElse(arguments);
  }

  /**
   * Shrinks a case for as long as a smaller one has a failure, or until told to stop.
   *
   * @param stop is asked before each candidate, even one that turns out to be outside the domain
   * @return the failure of the smallest case reached; empty if no step was taken
   */
  public <F> Optional<F> minimize(
      Arguments<BigRational> arguments,
      Function<Arguments<BigRational>, Optional<F>> failureOf,
      BooleanSupplier stop) {
    Optional<F> smallest = Optional.empty();
    Arguments<BigRational> current = arguments;
    while (true) {
      Optional<Map.Entry<Arguments<BigRational>, F>> next =
          candidates(current)
              .takeWhile(unused -> !stop.getAsBoolean())
              .filter(this::isAllowed)
              .flatMap(
                  each -> failureOf.apply(each).map(failure -> Map.entry(each, failure)).stream())
              .findFirst();
      if (next.isEmpty()) {
        return smallest;
      }
      current = next.get().getKey();
      smallest = Optional.of(next.get().getValue());
    }
  }

  /** A measure for choosing the smallest of several cases: states first, then the numbers. */
  public long weight(Arguments<BigRational> arguments) {
    List<List<BigRational>> rows = CaseNumbers.rows(arguments);
    long numbers = rows.stream().mapToLong(List::size).sum();
    long cost = Simplifications.cost(rows);
    return ((long) Shape.of(parameters, arguments).states() << 40) + (numbers << 20) + cost;
  }
}
