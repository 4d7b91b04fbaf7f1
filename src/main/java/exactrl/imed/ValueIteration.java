package exactrl.imed;

import exactrl.Limits;
import exactrl.Work;
import exactrl.field.AffineForm;
import exactrl.field.Field;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The end of an average-reward value iteration.
 *
 * @param phi the last iterate, whose minimum is 0
 * @param converged whether the last sweep changed every entry by less than epsilon; if not, the
 *     iteration hit its cap. A small change does not mean that phi is near the true bias.
 */
public record ValueIteration<T>(Vector<T> phi, int sweeps, boolean converged) {
  /** Sweeps × bits of an exact iterate × actions over all states, in a long iteration. */
  private static final long WORK_LIMIT = 2_000_000_000L;

  /** Above the default cap on sweeps, so that the work limit never refuses a default run. */
  private static final int SWEEPS_PER_CHECK = 1 << 12;

  /** A sweep of a small model is quicker than reading the clock. */
  private static final int SWEEPS_PER_POLL = 8;

  /**
   * Sweeps until the largest change is below epsilon, at least once and at most maxIter times.
   *
   * @param values for each state, the functions phi ↦ r + p·phi of the actions allowed there
   */
  public static <T> ValueIteration<T> run(
      List<List<AffineForm<T>>> values, Vector<T> start, T epsilon, int maxIter) {
    Vector<T> phi = start;
    for (int sweeps = 1; ; sweeps++) {
      Vector<T> next = sweep(values, phi);
      boolean converged = next.isCloserThan(epsilon, phi);
      if (converged || sweeps >= maxIter) {
        return new ValueIteration<>(next, sweeps, converged);
      }
      if (sweeps % SWEEPS_PER_CHECK == 0) {
        long bits = next.field().matrix(List.of(next)).bitsPerProduct();
        long work = sweeps * bits * values.stream().mapToLong(List::size).sum();
        Limits.require("maxIter", "sweeps * bits of the exact phi * actions", work, WORK_LIMIT);
      }
      if (sweeps % SWEEPS_PER_POLL == 0) {
        Work.checkTime();
      }
      phi = next;
    }
  }

  /**
   * Runs on a given model from phi = 0, with every action allowed.
   *
   * @param rewards for each state, the mean reward of each action
   * @param transitions for each state, a row for each action
   */
  public static <T> ValueIteration<T> onModel(
      List<Vector<T>> rewards, List<Matrix<T>> transitions, T epsilon, int maxIter) {
    List<List<AffineForm<T>>> values =
        IntStream.range(0, rewards.size())
            .mapToObj(state -> values(rewards.get(state), transitions.get(state)))
            .toList();
    Field<T> field = rewards.get(0).field();
    return run(values, field.vector(values.size(), state -> field.zero()), epsilon, maxIter);
  }

  /** One synchronous sweep: max of r + p·phi in each state, then shifted to minimum 0. */
  public static <T> Vector<T> sweep(List<List<AffineForm<T>>> values, Vector<T> phi) {
    return AffineForm.maxima(values, phi).aboveSmallest();
  }

  private static <T> List<AffineForm<T>> values(Vector<T> rewards, Matrix<T> rows) {
    return IntStream.range(0, rewards.size())
        .mapToObj(action -> AffineForm.of(rewards.get(action), rows.row(action)))
        .toList();
  }
}
