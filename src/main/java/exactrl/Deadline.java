package exactrl;

import java.time.Duration;

/** The {@link System#nanoTime} at which some work ends, whatever is left. */
public record Deadline(long nanos) {
  public static final String REASON = "the time ran out";

  /** Differences of {@link System#nanoTime} overflow after 292 years. */
  private static final Duration CENTURY = Duration.ofDays(36_525);

  static final Deadline NEVER = after(CENTURY);

  public static Deadline after(Duration timeout) {
    return new Deadline(
        System.nanoTime() + (timeout.compareTo(CENTURY) < 0 ? timeout : CENTURY).toNanos());
  }

  /** Whether this deadline has passed, or that of the {@link Work} around it. */
  public boolean hasPassed() {
    return isOver() || Work.mustStop();
  }

  boolean isOver() {
    return nanos != NEVER.nanos && System.nanoTime() - nanos > 0;
  }
}
