package exactrl.analysis.index;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.LimitExceededException;
import exactrl.Work;
import exactrl.analysis.limit.Omission;
import exactrl.analysis.limit.Omission.Part;
import exactrl.field.Rationals;
import exactrl.meanfield.Bandit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A bandit's indices, LP bound and priority, each computed once. Without rewards it has a priority
 * alone.
 *
 * @param discount of the indices, and so of a priority taken from them; the bound has none
 * @param omissions why the indices or the bound are missing, if the bandit has rewards
 */
public record IndexAnalysis(
    Optional<BigRational> discount,
    Optional<Indexability> indexability,
    Optional<LpBound> lpBound,
    Priority priority,
    List<Omission> omissions) {

  public IndexAnalysis {
    omissions = List.copyOf(omissions);
  }

  /** Without a discount, the indices are for the average reward. See {@link Priority#choose}. */
  public static IndexAnalysis of(Bandit bandit, Optional<BigRational> discount, boolean breakTies) {
    if (bandit.rewards().isEmpty()) {
      if (discount.isPresent()) {
        throw new InvalidInputException("R0", "is missing; discounted indices need R0 and R1");
      }
      return new IndexAnalysis(
          discount,
          Optional.empty(),
          Optional.empty(),
          Priority.choose(bandit, breakTies),
          List.of());
    }
    List<Omission> omissions = new ArrayList<>();
    Optional<Indexability> indexability =
        Part.INDICES.attempt(
            omissions,
            () ->
                discount
                    .map(factor -> Whittle.discounted(bandit, factor))
                    .orElseGet(() -> Whittle.average(bandit)));
    Optional<LpBound> bound = Part.LP_BOUND.attempt(omissions, () -> LpBound.of(bandit));
    Priority priority =
        Priority.choose(
            bandit,
            breakTies,
            () -> indexability,
            () -> bound.orElseThrow(() -> noOrder(omissions)));
    return new IndexAnalysis(
        discount.map(Rationals::reduce), indexability, bound, priority, omissions);
  }

  private static LimitExceededException noOrder(List<Omission> omissions) {
    Work.checkTime();
    return new LimitExceededException(
        "priority",
        "is missing, and no default can be computed: "
            + omissions.get(omissions.size() - 1).reason());
  }
}
