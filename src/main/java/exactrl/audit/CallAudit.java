package exactrl.audit;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import java.util.Optional;

/** The {@link Comparison} of one named call of a definition, and what to make of it. */
public record CallAudit(String id, Definition definition, Comparison comparison) {
  public static CallAudit of(String id, Definition definition, Arguments<BigRational> arguments) {
    return new CallAudit(id, definition, Differential.of(definition, arguments));
  }

  /** Whether the call diverges only because a sum misses 1, or meets it, by rounding. */
  public boolean isRoundedSum() {
    return flipsEqualityIn("IsDist");
  }

  /** A flipped decision; a rounded sum counts only if {@code strict}. */
  public boolean isFinding(boolean strict) {
    return comparison.diverges() && (strict || !isRoundedSum());
  }

  /** The cause of the divergence, where it is a known weakness of the definition in doubles. */
  public Optional<String> cause() {
    if (isRoundedSum()) {
      return Optional.of("rounding decides whether the sum is 1");
    }
    return flipsEqualityIn("IsStableOnTangent")
        ? Optional.of(
            "rounding decides whether the row sums are equal, and so which eigenvalues count")
        : Optional.empty();
  }

  private boolean flipsEqualityIn(String name) {
    return definition.name().equals(name)
        && comparison.firstFlip().filter(flip -> flip.relation().equals("==")).isPresent();
  }
}
