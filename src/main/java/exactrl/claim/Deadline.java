package exactrl.claim;

import java.time.Duration;

/** The {@link System#nanoTime} at which the work on a claim ends, whatever is left. */
record Deadline(long nanos) {
  static final String REASON = "the time ran out";

  static Deadline after(Duration timeout) {
    return new Deadline(System.nanoTime() + timeout.toNanos());
  }

  boolean hasPassed() {
    return System.nanoTime() - nanos > 0;
  }
}
