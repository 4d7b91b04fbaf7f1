package exactrl.catalog;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * The arguments on which a definition is defined.
 *
 * @param conditions tried in order, so each may assume those before it
 * @param generator draws cases that the parameters' types and roles would seldom give
 */
public record Domain(List<Condition> conditions, Optional<Generator> generator) {
  /** All well-formed arguments. */
  public static final Domain ALL = new Domain(List.of(), Optional.empty());

  /** One requirement on exact arguments. */
  @FunctionalInterface
  public interface Condition {
    /** Why the arguments fail it, such as "x[2] is 7, but must be at most 1"; or else empty. */
    Optional<String> whyNot(Arguments<BigRational> arguments);
  }

  /**
   * A seeded source of arguments. Those outside the domain are dropped, so it may miss at times.
   */
  @FunctionalInterface
  public interface Generator {
    /** Arguments of this size, or a smaller one; empty if it has none. Keeps no state. */
    Optional<Arguments<BigRational>> draw(Shape size, SplittableRandom random);
  }

  public Domain {
    conditions = List.copyOf(conditions);
  }

  /** The reason of the first condition that fails; empty inside the domain. */
  public Optional<String> whyOutside(Arguments<BigRational> arguments) {
    return conditions.stream().flatMap(each -> each.whyNot(arguments).stream()).findFirst();
  }

  /** False also where a condition cannot be evaluated. */
  public boolean contains(Arguments<BigRational> arguments) {
    try {
      return whyOutside(arguments).isEmpty();
    } catch (InvalidInputException | ArithmeticException e) {
      return false;
    }
  }
}
