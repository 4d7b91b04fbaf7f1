package exactrl.audit;

import exactrl.meanfield.Bandit;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongConsumer;

/**
 * A bandit's orbit, followed exactly and in doubles from the same start, with its rows as typed.
 *
 * @param errors one for each step, from the start (0) to the last
 * @param divergences at most one of each kind, the earliest first
 */
public record OrbitAudit(Bandit bandit, List<StepError> errors, List<Divergence> divergences) {
  /** The errors at one step, both in ULPs of the largest mass. */
  public record StepError(int step, RoundingError mass, RoundingError activation) {}

  public OrbitAudit {
    errors = List.copyOf(errors);
    divergences = List.copyOf(divergences);
  }

  /** Audits a bandit that has a priority. */
  public static OrbitAudit of(Bandit bandit, int steps) {
    return of(bandit, steps, done -> {});
  }

  /** The same, telling {@code progress} of each step. */
  public static OrbitAudit of(Bandit bandit, int steps, LongConsumer progress) {
    return new OrbitFollower(bandit).follow(steps, progress);
  }

  public int steps() {
    return errors.size() - 1;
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

  private StepError worst(Function<StepError, RoundingError> part) {
    return errors.stream()
        .max(Comparator.comparingDouble(step -> part.apply(step).ulps()))
        .orElseThrow();
  }
}
