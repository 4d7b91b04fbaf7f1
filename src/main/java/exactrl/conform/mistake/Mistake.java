package exactrl.conform.mistake;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A known way to get some of the definitions wrong. */
public final class Mistake {
  /** What the mistaken code computes, given the right definition to build on. */
  @FunctionalInterface
  interface Variation {
    Value<BigRational> apply(Definition right, Arguments<BigRational> arguments);
  }

  private final String id;
  private final String description;
  private final Map<String, Variation> variations;
  private final BiPredicate<Arguments<BigRational>, Boolean> leftOpen;

  private Mistake(
      String id,
      String description,
      Map<String, Variation> variations,
      BiPredicate<Arguments<BigRational>, Boolean> leftOpen) {
    this.leftOpen = leftOpen;
    this.id = id;
    this.description = description;
    this.variations = Map.copyOf(variations);
  }

  static Mistake of(String id, String description) {
    return new Mistake(id, description, Map.of(), (arguments, inDoubles) -> false);
  }

  Mistake in(Variation variation, String... definitions) {
    Map<String, Variation> more = new HashMap<>(variations);
    for (String definition : definitions) {
      more.put(definition, variation);
    }
    return new Mistake(id, description, more, leftOpen);
  }

  /** For cases that code with this mistake gets right by luck, or by handling them apart. */
  Mistake leavingOpen(BiPredicate<Arguments<BigRational>, Boolean> cases) {
    return new Mistake(id, description, variations, cases);
  }

  /** The right definitions, on other arguments. */
  Mistake reading(UnaryOperator<Arguments<BigRational>> change, String... definitions) {
    return in((right, a) -> right.apply(change.apply(a)), definitions);
  }

  Mistake number(Function<Arguments<BigRational>, BigRational> value, String definition) {
    return in((right, a) -> new Value.Scalar<>(value.apply(a)), definition);
  }

  Mistake holding(Predicate<Arguments<BigRational>> test, String definition) {
    return in((right, a) -> new Value.Flag<>(test.test(a)), definition);
  }

  /** A short, stable name, such as "clamps-swapped". */
  public String id() {
    return id;
  }

  /** What the code does, and what it should do. */
  public String description() {
    return description;
  }

  /** The names of the definitions that it affects. */
  public Set<String> definitions() {
    return variations.keySet();
  }

  /** Whether code with this mistake may well be right on these arguments all the same. */
  public boolean leavesOpen(Arguments<BigRational> arguments, boolean inDoubles) {
    return leftOpen.test(arguments, inDoubles);
  }

  /** What code with this mistake answers; the word "nan" where it has no value. */
  public Value<BigRational> apply(Definition definition, Arguments<BigRational> arguments) {
    try {
      return variations
          .getOrDefault(definition.name(), Definition::apply)
          .apply(definition, arguments);
    } catch (ArithmeticException | InvalidInputException e) {
      return new Value.Word<>("nan");
    }
  }

  @Override
  public String toString() {
    return id;
  }
}
