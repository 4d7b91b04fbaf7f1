package exactrl.audit;

import exactrl.Limits;
import exactrl.meanfield.Bandit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A bandit's orbit, followed exactly and in doubles from the same start, with its rows as typed.
 *
 * @param steps fewer than were asked for if the time ran out, and more if a proof for all time met
 *     a later flip
 * @param fitsFractions whether that many steps are within the {@link Limits} of fractions
 * @param errors in order from the start (0): of every step of a short orbit, and of the worst in
 *     each of about a thousand stretches of a long one
 * @param divergences at most one of each kind, the earliest first
 */
public record OrbitAudit(
    Bandit bandit,
    int steps,
    boolean fitsFractions,
    List<StepError> errors,
    List<Divergence> divergences,
    Optional<Forever> forever) {
  /** The errors at one step, both in ULPs of the largest mass. */
  public record StepError(int step, RoundingError mass, RoundingError activation) {}

  /**
   * What to audit.
   *
   * @param forever whether to go on, and settle all later steps
   * @param longFractions whether a flipped comparison gets exact operands wherever the {@link
   *     Limits} allow, and not only where they are quick to find
   */
  public record Options(int steps, boolean forever, boolean longFractions) {}

  public OrbitAudit {
    errors = List.copyOf(errors);
    divergences = List.copyOf(divergences);
  }

  /** Audits a bandit that has a priority. */
  public static OrbitAudit of(Bandit bandit, int steps) {
    return of(bandit, new Options(steps, false, true));
  }

  public static OrbitAudit of(Bandit bandit, Options options) {
    OrbitFollower follower = new OrbitFollower(bandit, options);
    follower.followTo(options.steps());
    OrbitAudit asked = follower.result();
    if (!options.forever()) {
      return asked;
    }
    Forever forever = ForeverSearch.run(bandit, follower);
    OrbitAudit shown = forever.lastFlip().orElse(0) > asked.steps ? follower.result() : asked;
    return new OrbitAudit(
        bandit,
        shown.steps,
        shown.fitsFractions,
        shown.errors,
        shown.divergences,
        Optional.of(forever));
  }

  /** The flipped regions, degeneracies, signs and priorities; with {@code strict}, the sums too. */
  public List<Divergence> findings(boolean strict) {
    return divergences.stream()
        .filter(found -> strict || found.kind() != Divergence.Kind.SUM)
        .toList();
  }

  /** The first step at which the masses are the most ULPs off. */
  public StepError worstMass() {
    return worst(StepError::mass);
  }

  /** The first step at which the activation is the most ULPs off. */
  public StepError worstActivation() {
    return worst(StepError::activation);
  }

  /** How many steps share an entry of {@link #errors}, or of {@link Divergence#steps}. */
  static int stretch(int steps) {
    return steps / 1_000 + 1;
  }

  private StepError worst(Function<StepError, RoundingError> part) {
    return errors.stream()
        .max(Comparator.comparingDouble(step -> part.apply(step).ulps()))
        .orElseThrow();
  }
}
