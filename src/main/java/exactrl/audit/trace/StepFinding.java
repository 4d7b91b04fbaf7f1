package exactrl.audit.trace;

import exactrl.field.Vector;
import java.util.List;
import java.util.Optional;

/**
 * A step that departs from exact arithmetic, in full.
 *
 * @param fragile whether rounding explains all of it
 * @param pulls N for each action, before the step
 * @param values empty on a forced step
 */
public record StepFinding(
    int step,
    int state,
    List<Departure> kinds,
    boolean fragile,
    List<Long> pulls,
    Optional<ActionValues> values,
    Side logged,
    Side expected) {

  StepFinding withFragile(boolean other) {
    return new StepFinding(step, state, kinds, other, pulls, values, logged, expected);
  }

  /**
   * The exact values, rounded to doubles.
   *
   * @param gaps μ − q, which shows a difference that is too small for those doubles
   */
  public record ActionValues(Vector<Double> q, double mu, Vector<Double> gaps) {}

  /**
   * The step as it was logged, or as it is exactly.
   *
   * @param actions the one that was played, or all that may be
   * @param leaders the actions with index ln N, or with q = μ
   */
  public record Side(
      List<Integer> actions,
      Optional<List<Integer>> leaders,
      Optional<Vector<Double>> index,
      Optional<Vector<Double>> phi) {
    static Side forced(List<Integer> actions) {
      return new Side(actions, Optional.empty(), Optional.empty(), Optional.empty());
    }
  }
}
