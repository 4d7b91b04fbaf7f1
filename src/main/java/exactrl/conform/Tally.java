package exactrl.conform;

import java.util.List;
import java.util.Optional;

/**
 * The answers for one definition, counted by their verdicts.
 *
 * @param fragile answers that are not the exact ones, but that rounding can explain
 * @param undecided answers that were shown neither to be wrong nor to be within rounding
 * @param unanswered cases that a breakdown left without an answer
 * @param omitted the fields that accepted answers left out, and that were not judged there
 * @param causes of the failures, those that fail on a proper model first
 */
public record Tally(
    String definition,
    Status status,
    int passed,
    int fragile,
    int undecided,
    int failed,
    int unsupported,
    int unanswered,
    List<String> omitted,
    List<Cause> causes,
    Optional<Finding> smallestFragile,
    Optional<Finding> smallestUndecided) {

  /** The smallest case of the first cause. */
  public Optional<Finding> smallestFailure() {
    return causes.stream().findFirst().map(Cause::smallest);
  }

  /** The verdict on a whole definition. */
  public enum Status {
    PASSED,
    /** An answer was wrong, most cases were declined, or the implementation broke down here. */
    FAILED,
    /** Unsupported, or with no more right answers than undecided ones. */
    SKIPPED,
    /** The implementation broke down elsewhere, before this definition was finished. */
    NOT_RUN
  }
}
