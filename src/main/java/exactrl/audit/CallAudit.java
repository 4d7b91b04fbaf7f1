package exactrl.audit;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Definition.FragileEquality;
import java.util.Optional;

/** The {@link Comparison} of one named call of a definition, and what to make of it. */
public record CallAudit(String id, Definition definition, Comparison comparison) {
  public static CallAudit of(String id, Definition definition, Arguments<BigRational> arguments) {
    return new CallAudit(id, definition, Differential.of(definition, arguments));
  }

  /** A flipped decision; one that the definition calls routine counts only if {@code strict}. */
  public boolean isFinding(boolean strict) {
    return comparison.diverges()
        && (strict || flippedEquality().filter(FragileEquality::routine).isEmpty());
  }

  /** The cause of the divergence, where it is a known weakness of the definition in doubles. */
  public Optional<String> cause() {
    return flippedEquality().map(FragileEquality::cause);
  }

  private Optional<FragileEquality> flippedEquality() {
    return comparison
        .firstFlip()
        .filter(flip -> flip.relation().equals("=="))
        .flatMap(flip -> definition.fragileEquality());
  }
}
