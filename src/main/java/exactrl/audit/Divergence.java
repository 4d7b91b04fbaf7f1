package exactrl.audit;

import exactrl.shadow.Flip;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One kind of decision that doubles took the other way along an orbit, shown where it first did.
 *
 * @param steps every step at which it happened; 0 is the start
 * @param state the state that the first one is about, unless it is about a sum
 * @param exact what is so at the first of those steps, in words
 * @param approximate what doubles said instead
 * @param comparison the one that flipped; absent if the cause is the flipped order of priority
 */
public record Divergence(
    Kind kind,
    List<Integer> steps,
    OptionalInt state,
    String exact,
    String approximate,
    Optional<Flip> comparison) {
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

  Divergence at(List<Integer> allSteps) {
    return new Divergence(kind, allSteps, state, exact, approximate, comparison);
  }

  public int firstStep() {
    return steps.get(0);
  }
}
