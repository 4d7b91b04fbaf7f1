package exactrl.catalog.mistakes;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Mistake;
import exactrl.catalog.Mistake.Variation;
import exactrl.catalog.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One mistake, and what it makes of each standard definition that it affects. */
public final class MistakeFamily {
  private static final List<MistakeFamily> ALL =
      Stream.of(
              AllocationMistakes.all(),
              KernelMistakes.all(),
              PredicateMistakes.all(),
              ImedFamilies.all())
          .flatMap(List::stream)
          .toList();

  private final String id;
  private final String description;
  private final Map<String, Variation> variations;
  private final BiPredicate<Arguments<BigRational>, Boolean> mayBeRight;

  private MistakeFamily(
      String id,
      String description,
      Map<String, Variation> variations,
      BiPredicate<Arguments<BigRational>, Boolean> mayBeRight) {
    this.mayBeRight = mayBeRight;
    this.id = id;
    this.description = description;
    this.variations = Map.copyOf(variations);
  }

  static MistakeFamily mistake(String id, String description) {
    return new MistakeFamily(id, description, Map.of(), (arguments, inDoubles) -> false);
  }

  MistakeFamily in(Variation variation, String... definitions) {
    Map<String, Variation> more = new HashMap<>(variations);
    for (String definition : definitions) {
      more.put(definition, variation);
    }
    return new MistakeFamily(id, description, more, mayBeRight);
  }

  /** For cases that code with this mistake gets right by luck, or by handling them apart. */
  MistakeFamily possiblyRightOn(BiPredicate<Arguments<BigRational>, Boolean> cases) {
    return new MistakeFamily(id, description, variations, cases);
  }

  /** The right definitions, on other arguments. */
  MistakeFamily reading(UnaryOperator<Arguments<BigRational>> change, String... definitions) {
    return in((right, a) -> right.apply(change.apply(a)), definitions);
  }

  MistakeFamily number(Function<Arguments<BigRational>, BigRational> value, String definition) {
    return in((right, a) -> new Value.Scalar<>(value.apply(a)), definition);
  }

  MistakeFamily holding(Predicate<Arguments<BigRational>> test, String definition) {
    return in((right, a) -> new Value.Flag<>(test.test(a)), definition);
  }

  /** The known mistakes of the standard definition with this name. */
  public static List<Mistake> affecting(String definition) {
    List<Mistake> mistakes = new ArrayList<>();
    for (MistakeFamily family : ALL) {
      Variation variation = family.variations.get(definition);
      if (variation != null) {
        mistakes.add(new Mistake(family.id, family.description, variation, family.mayBeRight));
      }
    }
    return mistakes;
  }
}
