package exactrl.audit;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Flip;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One kind of decision that doubles took the other way along an orbit, shown where it first did.
 *
 * @param steps those at which it happened, where 0 is the start; of an orbit of a thousand steps or
 *     more, only the first in each of about a thousand stretches
 * @param count at how many steps it happened
 * @param state the state that the first one is about, unless it is about a sum
 * @param exact what is so at the first of those steps, in words
 * @param approximate what doubles said instead
 * @param comparison the one that flipped; absent if the cause is the flipped order of priority
 * @param radius how far the comparison's exact operands and margin can be from the true ones; 0
 *     unless the fractions were too long
 */
public record Divergence(
    Kind kind,
    List<Integer> steps,
    int count,
    int lastStep,
    OptionalInt state,
    String exact,
    String approximate,
    Optional<Flip> comparison,
    BigRational radius) {
  /** What was decided, and by which definition. */
  public enum Kind {
    ORDER("higherPriorityMass"),
    REGION("IsPriorityRegion"),
    DEGENERACY("IsNonDegenerateMeanField"),
    SIGN("IsDist"),
    SUM("IsDist");

    private final String definition;

    Kind(String definition) {
      this.definition = definition;
    }

    public String definition() {
      return definition;
    }
  }

  public Divergence {
    steps = List.copyOf(steps);
  }

  static Divergence once(
      Kind kind,
      int step,
      OptionalInt state,
      String exact,
      String approximate,
      Optional<Flip> comparison,
      BigRational radius) {
    return new Divergence(
        kind, List.of(step), 1, step, state, exact, approximate, comparison, radius);
  }

  Divergence at(List<Integer> shown, int total, int last) {
    return new Divergence(kind, shown, total, last, state, exact, approximate, comparison, radius);
  }

  public int firstStep() {
    return steps.get(0);
  }
}
