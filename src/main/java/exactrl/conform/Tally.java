package exactrl.conform;

import java.util.Optional;

/**
 * The answers for one definition, counted by their verdicts.
 *
 * @param fragile answers that are not the exact ones, but that rounding can explain
 * @param unanswered cases that a breakdown left without an answer
 */
public record Tally(
    String definition,
    Status status,
    int passed,
    int fragile,
    int failed,
    int unsupported,
    int unanswered,
    Optional<Finding> smallestFailure,
    Optional<Finding> smallestFragile) {

  /** The verdict on a whole definition. */
  public enum Status {
    PASSED,
    /** An answer was wrong, or the implementation broke down at this definition. */
    FAILED,
    /** Unsupported, or without any case that decides something. */
    SKIPPED,
    /** The implementation broke down elsewhere, before this definition was finished. */
    NOT_RUN
  }
}
