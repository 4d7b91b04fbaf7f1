package exactrl.audit;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Exactly;
import exactrl.catalog.Value;
import exactrl.field.Flip;
import java.util.Optional;

/**
 * One call, made exactly and in doubles.
 *
 * @param exact has enclosures for irrational numbers; see also {@link #undecided}
 * @param approximate what a program in doubles returns, taking its own branches; a {@link
 *     Value.Word} that starts with "refused" if it returns nothing
 * @param error over all the numbers in the result; absent if there are none to compare
 * @param sameDecisions whether all that is not a real number (truth values, states, shapes) agrees
 * @param firstFlip the first comparison that doubles decided the other way
 */
public record Comparison(
    Value<BigRational> exact,
    Value<Double> approximate,
    Optional<RoundingError> error,
    boolean sameDecisions,
    Optional<Flip> firstFlip) {

  /** Whether doubles took another decision, in the result or on the way to it. */
  public boolean diverges() {
    return !sameDecisions || firstFlip.isPresent();
  }

  /** Why the exact result is not known, in which case nothing was compared. */
  public Optional<String> undecided() {
    return Exactly.whyUndecided(exact);
  }

  /** The error in ULPs of the result's largest number; 0 if it has none. */
  public double ulps() {
    return error.map(RoundingError::ulps).orElse(0.0);
  }
}
