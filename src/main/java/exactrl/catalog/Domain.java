package exactrl.catalog;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.UndecidedException;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * The arguments on which a definition is defined.
 *
 * @param requirements tried in order, so each may assume those before it
 * @param generator draws cases that the parameters' types and roles would seldom give
 */
public record Domain(List<Requirement> requirements, Optional<Generator> generator) {
  /** All well-formed arguments. */
  public static final Domain ALL = new Domain(List.of(), Optional.empty());

  /**
   * A condition on the arguments. It runs in any field, so that searches, proofs and bounds can
   * learn from it where the arguments lie.
   *
   * @param text the condition as messages show it
   * @param test gives a {@link Value.Flag}
   */
  public record Requirement(String text, Definition.Body test) {}

  /**
   * A seeded source of arguments. Those outside the domain are dropped, so it may miss at times.
   */
  @FunctionalInterface
  public interface Generator {
    /** Arguments of this size, or of one that the domain has; empty if none. Keeps no state. */
    Optional<Arguments<BigRational>> draw(Shape size, SplittableRandom random);
  }

  public Domain {
    requirements = List.copyOf(requirements);
  }

  public List<Definition.Body> tests() {
    return requirements.stream().map(Requirement::test).toList();
  }

  /** The first requirement that the arguments do not meet; empty inside the domain. */
  public Optional<Requirement> firstUnmet(Arguments<BigRational> arguments) {
    return requirements.isEmpty()
        ? Optional.empty()
        : Exactly.run(field -> firstUnmetIn(Arguments.in(field, arguments)));
  }

  private <T> Optional<Requirement> firstUnmetIn(Arguments<T> arguments) {
    return requirements.stream()
        .filter(each -> !each.test().apply(arguments).equals(new Value.Flag<>(true)))
        .findFirst();
  }

  /** False also where a requirement has no value, or is undecided. */
  public boolean contains(Arguments<BigRational> arguments) {
    try {
      return firstUnmet(arguments).isEmpty();
    } catch (InvalidInputException | ArithmeticException | UndecidedException e) {
      return false;
    }
  }
}
