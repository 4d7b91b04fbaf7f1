package exactrl.claim.solver;

import exactrl.Deadline;
import java.util.List;

/**
 * How hard a proof is tried.
 *
 * @param steps Z3's limit for one question, in its own units
 * @param deadline when Z3 is stopped
 * @param thorough whether min and max of linear terms fork, which gives more paths but easier ones,
 *     and whether polynomial questions get all the steps
 */
public record Effort(int steps, Deadline deadline, boolean thorough) {
  private static final int SHORT_TURN = 16;

  /** No one method is best, so each gets a short turn before any gets a long one. */
  List<Integer> turns() {
    int brief = steps / SHORT_TURN + 1;
    return thorough ? List.of(brief, steps) : List.of(brief);
  }
}
