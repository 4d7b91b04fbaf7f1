package exactrl.catalog;

import ch.obermuhlner.math.big.BigRational;
import java.util.Optional;

/**
 * What a definition knows about other programs' answers beyond the general rule, by which an exact
 * answer must be equal and one in doubles must lie within its rounding-error bound.
 */
@FunctionalInterface
public interface Judge {
  /** Leaves every answer to the general rule. */
  Judge GENERAL = attempt -> Optional.empty();

  /**
   * An answer that is not the exact one, and may have any shape.
   *
   * @param inDoubles whether it comes from floating-point code
   */
  record Attempt(
      Definition definition,
      Arguments<BigRational> arguments,
      boolean inDoubles,
      Value<BigRational> expected,
      Value<BigRational> actual) {}

  /** Empty where the general rule applies. */
  Optional<Judgement> judge(Attempt attempt);

  /** What explains an answer that was judged wrong, if anything does. */
  default Optional<String> note(Attempt attempt) {
    return Optional.empty();
  }

  /** Whether a case still asks the same question once its numbers are rounded to doubles. */
  default boolean allowsRoundedArguments() {
    return true;
  }
}
