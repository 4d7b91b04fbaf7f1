package exactrl.analysis.limit;

import exactrl.Deadline;
import exactrl.LimitExceededException;
import exactrl.OutOfTimeException;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Supplier;

/** A part of a bandit's analysis that is missing or incomplete, and the limit that it reached. */
public record Omission(Part part, String reason) {
  /** The parts that can reach a limit on their own. */
  public enum Part {
    INDICES,
    LP_BOUND,
    FIXED_POINTS,
    STABILITY,
    CYCLES,
    ATTRACTOR,
    CERTIFICATE,
    ARMS;

    /**
     * The result of this part's work; past a limit or the deadline, nothing, and an omission is
     * added.
     */
    public <R> Optional<R> attempt(Collection<Omission> omissions, Supplier<R> work) {
      try {
        return Optional.of(work.get());
      } catch (LimitExceededException e) {
        omissions.add(new Omission(this, e.reason()));
      } catch (OutOfTimeException e) {
        omissions.add(new Omission(this, Deadline.REASON));
      }
      return Optional.empty();
    }
  }
}
