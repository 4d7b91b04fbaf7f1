package exactrl.conform;

import java.util.List;
import java.util.Optional;

/**
 * The answers for one definition, counted by their verdicts.
 *
 * @param fragile answers that are not the exact ones, but that rounding can explain
 * @param undecided answers that were shown neither to be wrong nor to be within rounding
 * @param unanswered cases that a breakdown left without an answer
 * @param unasked the reason for each drawn case that was replaced by another: it passed a limit, or
 *     it is undecided whether it lies in the domain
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
    List<String> unasked,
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
    /** Some answers are right, and the others fragile. */
    PASSED,
    /** No answer was shown to be wrong, but some are undecided. */
    UNDECIDED,
    /** An answer was wrong, most cases were declined, or the implementation broke down here. */
    FAILED,
    /** It was declined, or none of its answers is better than fragile. */
    SKIPPED,
    /** The implementation broke down elsewhere, before this definition was finished. */
    NOT_RUN
  }
}
