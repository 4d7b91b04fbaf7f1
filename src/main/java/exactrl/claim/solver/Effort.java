package exactrl.claim.solver;

import java.util.List;

/**
 * How hard a proof is tried.
 *
 * @param steps Z3's limit for one question, in its own units
 * @param deadline the {@link System#nanoTime} at which Z3 is stopped
 * @param thorough whether min and max of linear terms fork, which gives more paths but easier ones,
 *     and whether polynomial questions get all the steps
 */
public record Effort(int steps, long deadline, boolean thorough) {
  private static final int SHORT_TURN = 16;

  /** No one method is best, so each gets a short turn before any gets a long one. */
  List<Integer> turns() {
    int brief = steps / SHORT_TURN + 1;
    return thorough ? List.of(brief, steps) : List.of(brief);
  }
}
