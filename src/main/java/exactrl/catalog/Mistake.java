package exactrl.catalog;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import java.util.function.BiPredicate;

/**
 * A known way to get a definition wrong.
 *
 * @param id a short, stable name, such as "clamps-swapped"; the definitions that one slip affects
 *     share it
 * @param description what the code does, and what it should do
 * @param mayBeRight given the arguments and whether they are doubles, whether code with this
 *     mistake may be right all the same, by luck or by handling such cases apart
 */
public record Mistake(
    String id,
    String description,
    Variation variation,
    BiPredicate<Arguments<BigRational>, Boolean> mayBeRight) {

  /** What the mistaken code computes, given the right definition to build on. */
  @FunctionalInterface
  public interface Variation {
    Value<BigRational> apply(Definition right, Arguments<BigRational> arguments);
  }

  public static Mistake of(String id, String description, Variation variation) {
    return new Mistake(id, description, variation, (arguments, inDoubles) -> false);
  }

  /** Real code differs a little from a mistake, so one answer in ten that fail may not fit it. */
  public static long allowedMisfits(long failures) {
    return failures / 10;
  }

  /** What code with this mistake answers; the word "nan" where it has no value. */
  public Value<BigRational> apply(Definition right, Arguments<BigRational> arguments) {
    try {
      return variation.apply(right, arguments);
    } catch (ArithmeticException | InvalidInputException e) {
      return new Value.Word<>("nan");
    }
  }
}
