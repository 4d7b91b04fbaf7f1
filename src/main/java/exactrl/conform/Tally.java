package exactrl.conform;

import java.util.Optional;

/**
 * The answers for one definition, counted by their verdicts.
 *
 * @param fragile answers that are not the exact ones, but that rounding can explain
 * @param undecided answers that were shown neither to be wrong nor to be within rounding
 * @param unanswered cases that a breakdown left without an answer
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
    Optional<Finding> smallestFailure,
    Optional<Finding> smallestFragile,
    Optional<Finding> smallestUndecided) {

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
