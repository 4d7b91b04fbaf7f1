package exactrl.analysis.index;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.Rationals;
import exactrl.meanfield.Bandit;
import java.util.Optional;

/**
 * A bandit's indices, LP bound and priority, each computed once. Without rewards it has a priority
 * alone.
 *
 * @param discount of the indices, and so of a priority taken from them; the bound has none
 */
public record IndexAnalysis(
    Optional<BigRational> discount,
    Optional<Indexability> indexability,
    Optional<LpBound> lpBound,
    Priority priority) {

  /** Without a discount, the indices are for the average reward. See {@link Priority#choose}. */
  public static IndexAnalysis of(Bandit bandit, Optional<BigRational> discount, boolean breakTies) {
    if (bandit.rewards().isEmpty()) {
      if (discount.isPresent()) {
        throw new InvalidInputException("R0", "is missing; discounted indices need R0 and R1");
      }
      return new IndexAnalysis(
          discount, Optional.empty(), Optional.empty(), Priority.choose(bandit, breakTies));
    }
    Indexability indexability =
        discount
            .map(factor -> Whittle.discounted(bandit, factor))
            .orElseGet(() -> Whittle.average(bandit));
    LpBound bound = LpBound.of(bandit);
    return new IndexAnalysis(
        discount.map(Rationals::reduce),
        Optional.of(indexability),
        Optional.of(bound),
        Priority.choose(bandit, breakTies, () -> indexability, () -> bound));
  }
}
