package exactrl.analysis.index;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.LimitExceededException;
import exactrl.Work;
import exactrl.analysis.limit.Omission;
import exactrl.analysis.limit.Omission.Part;
import exactrl.field.Rationals;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Accuracy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A bandit's indices, LP bound and priority, each computed once. Without rewards it has a priority
 * alone.
 *
 * @param discount of the indices, and so of a priority taken from them; the bound has none
 * @param omissions why the indices or the bound are missing, if the bandit has rewards
 * @param accuracy the one that applied to this model
 */
public record IndexAnalysis(
    Optional<BigRational> discount,
    Optional<Indexability> indexability,
    Optional<LpBound> lpBound,
    Priority priority,
    List<Omission> omissions,
    Accuracy accuracy) {

  public IndexAnalysis {
    omissions = List.copyOf(omissions);
  }

  /** Without a discount, the indices are for the average reward. See {@link Priority#choose}. */
  public static IndexAnalysis of(Bandit bandit, Optional<BigRational> discount, boolean breakTies) {
    return of(bandit, discount, breakTies, Accuracy.EXACT);
  }

  /** A model is within the exact limits if a priority can be found exactly. */
  public static IndexAnalysis of(
      Bandit bandit, Optional<BigRational> discount, boolean breakTies, Accuracy accuracy) {
    return accuracy.settle(settled -> analyse(bandit, discount, breakTies, settled));
  }

  private static IndexAnalysis analyse(
      Bandit bandit, Optional<BigRational> discount, boolean breakTies, Accuracy accuracy) {
    if (bandit.rewards().isEmpty()) {
      if (discount.isPresent()) {
        throw new InvalidInputException("R0", "is missing; discounted indices need R0 and R1");
      }
      return new IndexAnalysis(
          discount,
          Optional.empty(),
          Optional.empty(),
          Priority.choose(bandit, breakTies),
          List.of(),
          accuracy);
    }
    List<Omission> omissions = new ArrayList<>();
    Optional<Indexability> indexability =
        Part.INDICES.attempt(omissions, () -> Whittle.of(bandit, discount, accuracy));
    Optional<Priority> byIndex =
        indexability.filter(it -> discount.isEmpty()).flatMap(Priority::byIndex);
    Optional<LpBound> bound =
        Part.LP_BOUND.attempt(omissions, () -> LpBound.of(bandit, accuracy, byIndex));
    Priority priority =
        Priority.choose(
            bandit,
            breakTies,
            () -> indexability,
            () -> bound.orElseThrow(() -> noOrder(omissions)));
    return new IndexAnalysis(
        discount.map(Rationals::reduce), indexability, bound, priority, omissions, accuracy);
  }

  private static LimitExceededException noOrder(List<Omission> omissions) {
    Work.checkTime();
    return new LimitExceededException(
        "priority",
        "is missing, and no default can be computed: "
            + omissions.get(omissions.size() - 1).reason());
  }
}
