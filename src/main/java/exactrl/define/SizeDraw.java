package exactrl.define;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import exactrl.cases.Cases;
import exactrl.cases.Profile;
import exactrl.catalog.Arguments;
import exactrl.catalog.Domain;
import exactrl.catalog.Parameter;
import exactrl.catalog.Shape;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.claim.language.TypedStatement;
import exactrl.expression.Cost;
import exactrl.expression.Expressions;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Draws arguments whose sizes and counts meet requirements such as "states == 10". It leaves the
 * reals to {@link Cases}, which moves them into the domain.
 *
 * @param sizes the requirements that read no real
 * @param mentioned whole numbers near which the sizes that are allowed may begin or end
 */
record SizeDraw(List<Parameter> parameters, Domain sizes, List<Integer> mentioned)
    implements Domain.Generator {
  private static final int ATTEMPTS = 30;
  private static final int MOST_STATES = 200;
  private static final int MOST_ARMS = 6;

  /** The whole numbers in the requirements of a definition, and of those that it calls. */
  static List<Integer> mentioned(TypedStatement typed) {
    Cost cost = new Cost(new Shape(0, 0, 0));
    return TextDefinition.withCalledTrees(typed)
        .flatMap(statement -> statement.conditions().stream())
        .flatMap(condition -> Expressions.nodes(condition.test()).stream())
        .map(node -> (int) Math.min(cost.magnitude(node), Limits.STEPS))
        .filter(number -> number >= 0)
        .distinct()
        .toList();
  }

  @Override
  public Optional<Arguments<BigRational>> draw(Shape wanted, SplittableRandom random) {
    Cases cases = new Cases(Profile.ANY, random.nextLong());
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      // Sizes that are allowed may lie beyond the usual ones, or be limited only by a call.
      boolean asWanted = attempt == 0 && random.nextInt(3) > 0;
      Shape shape =
          asWanted
              ? wanted
              : new Shape(
                  Math.max(1, other(wanted.states(), MOST_STATES, random)),
                  other(wanted.arms(), MOST_ARMS, random),
                  Math.max(1, other(wanted.actions(), MOST_STATES, random)));
      Arguments<BigRational> drawn = cases.arguments(parameters, shape);
      for (Parameter parameter : parameters) {
        if (!asWanted && parameter.type() == Type.COUNT && !parameter.role().isDimension()) {
          int count = other(drawn.whole(parameter.name()), Limits.STEPS, random);
          drawn = drawn.with(parameter.name(), new Value.Whole<>(count));
        }
      }
      if (sizes.contains(drawn)) {
        return Optional.of(drawn);
      }
    }
    return Optional.empty();
  }

  /** Mostly at or next to a number that is mentioned, or else below it. */
  private int other(int usual, int most, SplittableRandom random) {
    if (mentioned.isEmpty() || random.nextInt(4) == 0) {
      return usual;
    }
    int near = mentioned.get(random.nextInt(mentioned.size()));
    int drawn = random.nextInt(4) == 0 ? random.nextInt(near + 1) : near + random.nextInt(3) - 1;
    return 0 <= drawn && drawn <= most ? drawn : usual;
  }
}
