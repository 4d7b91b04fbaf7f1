package exactrl.conform;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Hint;
import exactrl.catalog.Example;
import exactrl.catalog.Mistake;
import exactrl.catalog.Value;
import java.util.Optional;

/**
 * A request whose answer is wrong, fragile or missing.
 *
 * @param origin the vector or the generated case that it is, or was shrunk from
 * @param reason what the two values do not show by themselves; may be empty
 */
public record Finding(
    String origin,
    Request request,
    Value<BigRational> expected,
    Response actual,
    String reason,
    Optional<Hint> hint,
    Optional<Mistake> likelyMistake) {

  /** The suffix tells it from the definition's other failures. */
  Example asVector(String suffix) {
    String id = request.definition().name() + suffix;
    return new Example(id, request.definition(), request.arguments(), expected);
  }
}
