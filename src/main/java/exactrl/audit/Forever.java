package exactrl.audit;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * Whether doubles flip a region, a degeneracy or a sign at any step of an orbit.
 *
 * @param lastFlip the last step at which one is known to flip
 * @param steps the horizon; under the other verdicts, the steps that were compared one by one
 * @param maxError at least the ℓ¹ error of the masses: at every step if proved, and otherwise at
 *     each up to {@code steps}
 * @param drift present if the total mass of either orbit keeps changing
 * @param reason why the verdict is not {@link Verdict#PROVED}
 */
public record Forever(
    Verdict verdict,
    OptionalInt lastFlip,
    long steps,
    double maxError,
    Optional<Drift> drift,
    Optional<String> reason) {
  /** What is proved of the steps after the last flip. */
  public enum Verdict {
    /** No decision flips at any. */
    PROVED,
    /** None flips up to {@link Forever#steps}. */
    HORIZON,
    UNDECIDED
  }

  /**
   * Estimates of what the total mass gains at each step, once the orbit has settled.
   *
   * @param exact not 0 if rows in use do not sum to 1
   */
  public record Drift(double inDoubles, double exact) {}
}
