package exactrl.io;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.mdp.Reward;
import exactrl.numeral.VectorParser;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** An MDP as a list of transitions. Repeated rows add up, and a missing one has probability 0. */
final class LongTable {
  /** One row, with its numbers as typed. */
  record Transition(int line, int state, int action, int next, String probability, String reward) {}

  private final Origin origin;
  private final VectorParser parser = new VectorParser();
  private final List<Matrix<BigRational>> transitions = new ArrayList<>();
  private final List<List<Reward>> rewards = new ArrayList<>();

  LongTable(Origin origin, List<Transition> rows) {
    this.origin = origin;
    Map<Integer, Map<Integer, List<Transition>>> byState = new TreeMap<>();
    for (Transition row : rows) {
      byState
          .computeIfAbsent(row.state(), state -> new TreeMap<>())
          .computeIfAbsent(row.action(), action -> new ArrayList<>())
          .add(row);
    }
    int states = byState.size();
    requireNoGap(byState, "state", "");
    long pairs = byState.values().stream().mapToLong(Map::size).sum();
    Limits.require(
        origin.source(), "the number of entries of P", pairs * states, InputLimits.VALUES);
    byState.forEach(
        (state, byAction) -> {
          requireNoGap(byAction, "action", " of state " + state);
          List<Vector<BigRational>> successors = new ArrayList<>();
          List<Reward> paid = new ArrayList<>();
          for (List<Transition> outcomes : byAction.values()) {
            Vector<BigRational> weights = probabilities(outcomes);
            successors.add(successors(outcomes, weights, states));
            paid.add(Outcomes.reward(numbers(outcomes, "reward", Transition::reward), weights));
          }
          transitions.add(EXACT.matrix(successors));
          rewards.add(paid);
        });
  }

  List<Matrix<BigRational>> transitions() {
    return transitions;
  }

  List<List<Reward>> rewards() {
    return rewards;
  }

  private Vector<BigRational> probabilities(List<Transition> outcomes) {
    Vector<BigRational> weights = numbers(outcomes, "probability", Transition::probability);
    BigRational least = weights.smallest();
    if (least.signum() < 0) {
      throw new InvalidInputException(
          origin.at(outcomes.get(weights.toList().indexOf(least)).line()),
          "the probability " + Rationals.brief(least) + " is negative");
    }
    return weights;
  }

  private Vector<BigRational> successors(
      List<Transition> outcomes, Vector<BigRational> weights, int states) {
    for (Transition row : outcomes) {
      if (row.next() >= states) {
        throw new InvalidInputException(
            origin.at(row.line()),
            "the next state " + row.next() + " has no row of its own; a final state needs a loop");
      }
    }
    int[] group = new int[states];
    Arrays.fill(group, Vector.NONE);
    int[] groupOfRow = new int[outcomes.size()];
    int groups = 0;
    for (int i = 0; i < groupOfRow.length; i++) {
      int next = outcomes.get(i).next();
      if (group[next] == Vector.NONE) {
        group[next] = groups++;
      }
      groupOfRow[i] = group[next];
    }
    return Outcomes.sums(weights, groupOfRow, groups).select(group);
  }

  private Vector<BigRational> numbers(
      List<Transition> outcomes, String column, Function<Transition, String> cell) {
    Cells cells = new Cells();
    outcomes.forEach(row -> cells.add(Node.Kind.DECIMAL, row.line(), cell.apply(row)));
    try {
      return RationalVector.of(
          parser.parse(
              cells.joined(),
              cells.ends(),
              (i, problem) -> problem.within(origin.at(cells.line(i)) + ": " + column)));
    } catch (InvalidInputException e) {
      throw e.place().isEmpty() ? e.within(origin.at(cells.line(0))) : e;
    }
  }

  private void requireNoGap(Map<Integer, ?> numbered, String what, String owner) {
    for (int i = 0; i < numbered.size(); i++) {
      if (!numbered.containsKey(i)) {
        throw new InvalidInputException(
            origin.source(),
            what + " " + i + owner + " has no row; " + what + "s count from 0, without gaps");
      }
    }
  }
}
