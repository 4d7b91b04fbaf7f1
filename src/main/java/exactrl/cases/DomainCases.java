package exactrl.cases;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.cases.Dice.Style;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Domain;
import exactrl.catalog.Shape;
import exactrl.field.UndecidedException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Seeded arguments inside the domain of one definition. Not thread-safe. */
public final class DomainCases {
  /** Draws before the domain is given up as out of reach. */
  private static final int MAX_DRAWS = 2_000;

  private static final int FEW_DRAWS = 20;

  private final Definition definition;
  private final Profile profile;
  private final Dice dice;
  private final LinearRegions regions;
  private final Map<Arguments<BigRational>, String> undecided = new LinkedHashMap<>();

  public DomainCases(Definition definition, Profile profile, long seed) {
    this(definition, profile, Dice.of(profile, seed));
  }

  DomainCases(Definition definition, Profile profile, Dice dice) {
    this.definition = definition;
    this.profile = profile;
    this.dice = dice;
    this.regions = new LinearRegions(definition.domain().tests());
  }

  /**
   * Arguments that are small enough for a literal implementation.
   *
   * @throws InvalidInputException if none are found
   */
  public Arguments<BigRational> small() {
    return find(dice, ArgumentDraw::small, MAX_DRAWS).orElseThrow(this::outOfReach);
  }

  /** Whether {@link #small} would succeed. */
  public boolean findsAny() {
    return find(dice, ArgumentDraw::small, MAX_DRAWS).isPresent();
  }

  /** Small arguments that miss an edge by far less than any tolerance, if the domain has such. */
  public Optional<Arguments<BigRational>> nearMiss() {
    return find(dice.in(Style.NEAR_MISSES), ArgumentDraw::small, FEW_DRAWS);
  }

  /**
   * Arguments with many states, arms, actions, pulls or steps, if the domain has such. Successive
   * values of {@code turn} go through those that the definition has.
   */
  public Optional<Arguments<BigRational>> large(int turn) {
    return find(dice.in(Style.SHORT), draw -> draw.large(definition.result(), turn), FEW_DRAWS);
  }

  /** Small arguments, of which one is scaled far from 1 where {@link Magnitudes} allows. */
  public Arguments<BigRational> scaled(int turn) {
    Arguments<BigRational> drawn = small();
    return Magnitudes.enlarged(definition, drawn, turn).orElse(drawn);
  }

  /** The reason for each case so far that was shown neither to be in the domain nor outside. */
  public List<String> undecided() {
    return List.copyOf(undecided.values());
  }

  private Optional<Arguments<BigRational>> find(
      Dice styled, Function<ArgumentDraw, Shape> sizes, int draws) {
    for (int i = 0; i < draws; i++) {
      Optional<Arguments<BigRational>> drawn =
          draw(styled, sizes)
              .map(start -> regions.into(start, styled))
              .flatMap(profile::rounded)
              .filter(arguments -> profile.admits(definition.parameters(), arguments))
              .filter(this::isInDomain);
      if (drawn.isPresent()) {
        return drawn.map(arguments -> Iterations.affordable(definition, arguments));
      }
    }
    return Optional.empty();
  }

  /** A definition's own generator gives half of its small cases, and all that types cannot give. */
  private Optional<Arguments<BigRational>> draw(Dice styled, Function<ArgumentDraw, Shape> sizes) {
    ArgumentDraw byType = new ArgumentDraw(styled, profile, definition.parameters());
    Shape size = sizes.apply(byType);
    Optional<Domain.Generator> own =
        definition
            .domain()
            .generator()
            .filter(any -> styled.is(Style.SHORT) || !byType.isPossible() || styled.chance(50));
    return own.isPresent() ? own.get().draw(size, styled.split()) : Optional.of(byType.at(size));
  }

  private boolean isInDomain(Arguments<BigRational> arguments) {
    try {
      return !undecided.containsKey(arguments)
          && definition.domain().firstUnmet(arguments).isEmpty();
    } catch (UndecidedException e) {
      undecided.put(arguments, "a requirement is " + e.getMessage());
      return false;
    } catch (InvalidInputException | ArithmeticException noValue) {
      return false;
    }
  }

  private InvalidInputException outOfReach() {
    return new InvalidInputException(
        definition.name(),
        "none of "
            + MAX_DRAWS
            + " generated cases is in its domain and the profile; "
            + (undecided.isEmpty()
                ? "if a requirement is narrow and not linear, add the ranges that it implies"
                : "in " + undecided.size() + " of them, " + undecided().get(0)));
  }
}
