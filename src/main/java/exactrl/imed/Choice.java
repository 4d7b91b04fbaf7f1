package exactrl.imed;

import exactrl.field.Real;
import java.util.ArrayList;
import java.util.List;

/**
 * All the actions that the agent may choose, in ascending order.
 *
 * @param undecided whether some of them have indices that could be proved neither different nor
 *     equal; the true minimisers are then among them
 */
public record Choice(List<Integer> actions, boolean undecided) {
  public Choice {
    actions = List.copyOf(actions);
  }

  /** The actions whose index is not above any other. */
  public static <T> Choice minimising(List<Real<T>> indices) {
    return minimising(indices, 0);
  }

  /** The same, with fewer comparisons if {@code guess} is the only minimiser. */
  static <T> Choice minimising(List<Real<T>> indices, int guess) {
    int best = guess;
    boolean alone = true;
    for (int action = 0; action < indices.size(); action++) {
      Real.Order order =
          action == guess ? Real.Order.GREATER : indices.get(action).compare(indices.get(best));
      if (order == Real.Order.LESS) {
        best = action;
      } else if (order != Real.Order.GREATER) {
        alone = false;
      }
    }
    return alone ? new Choice(List.of(best), false) : notAbove(best, indices);
  }

  private static <T> Choice notAbove(int best, List<Real<T>> indices) {
    List<Integer> actions = new ArrayList<>();
    boolean undecided = false;
    for (int action = 0; action < indices.size(); action++) {
      Real.Order order =
          action == best ? Real.Order.EQUAL : indices.get(action).compare(indices.get(best));
      if (order != Real.Order.GREATER) {
        actions.add(action);
        undecided |= order != Real.Order.EQUAL;
      }
    }
    return new Choice(actions, undecided);
  }
}
