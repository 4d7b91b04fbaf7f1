package exactrl.cases;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Domain;
import exactrl.catalog.Parameter;
import exactrl.catalog.Shape;
import java.util.List;
import java.util.Optional;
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

  /** Numbers that are simpler than this one, the simplest first: 0, 1, −1, 2, 1/2, and so on. */
  public static List<BigRational> simpler(BigRational number) {
    return Simplifications.of(number);
  }

  /** The cases in the profile and the domain that are one step smaller; the boldest first. */
  public Stream<Arguments<BigRational>> smaller(Arguments<BigRational> arguments) {
    Stream<Arguments<BigRational>> simplified =
        Simplifications.of(Rows.of(arguments)).map(rows -> Rows.into(arguments, rows));
    return Stream.concat(new Removals(parameters, arguments).all(), simplified)
        .filter(candidate -> profile.admits(parameters, candidate) && domain.contains(candidate));
  }

  /** Shrinks a case for as long as it {@code fails}, until no single step keeps it failing. */
  public Arguments<BigRational> minimize(
      Arguments<BigRational> arguments, Predicate<Arguments<BigRational>> fails) {
    Arguments<BigRational> smallest = arguments;
    while (true) {
      Optional<Arguments<BigRational>> next = smaller(smallest).filter(fails).findFirst();
      if (next.isEmpty()) {
        return smallest;
      }
      smallest = next.get();
    }
  }

  /** A measure for choosing the smallest of several cases: states first, then the numbers. */
  public long weight(Arguments<BigRational> arguments) {
    List<List<BigRational>> rows = Rows.of(arguments);
    long numbers = rows.stream().mapToLong(List::size).sum();
    long cost = rows.stream().flatMap(List::stream).mapToLong(Simplifications::cost).sum();
    return ((long) Shape.of(parameters, arguments).states() << 40) + (numbers << 20) + cost;
  }
}
