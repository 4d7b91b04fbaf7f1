package exactrl;

import java.util.List;

/**
 * What a model's files call its states and actions. Where a list is empty, they go by number.
 *
 * @param available for each state, the numbers of the actions that it has; empty if no state lacks
 *     an action below its last
 */
public record Labels(List<String> states, List<String> actions, List<List<Integer>> available) {
  public static final Labels NONE = ofStates(List.of());

  public Labels {
    states = List.copyOf(states);
    actions = List.copyOf(actions);
    boolean hasGap =
        available.stream().anyMatch(some -> some.stream().anyMatch(a -> a >= some.size()));
    available = hasGap ? available.stream().map(List::copyOf).toList() : List.of();
  }

  public static Labels ofStates(List<String> states) {
    return new Labels(states, List.of(), List.of());
  }

  public String state(int state) {
    return name(states, state);
  }

  public List<String> states(List<Integer> some) {
    return some.stream().map(this::state).toList();
  }

  /** The number, among all the model's actions, of the action in this row of a state's matrix. */
  public int actionNumber(int state, int row) {
    return available.isEmpty() ? row : available.get(state).get(row);
  }

  public String action(int number) {
    return name(actions, number);
  }

  private static String name(List<String> names, int number) {
    return names.isEmpty()
        ? Integer.toString(number)
        : names.get(number).replaceAll("\\p{Cc}", "?");
  }
}
