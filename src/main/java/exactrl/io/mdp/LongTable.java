package exactrl.io.mdp;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Labels;
import exactrl.Limits;
import exactrl.Names;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.io.array.CellText;
import exactrl.io.document.Axis;
import exactrl.io.document.Cells;
import exactrl.io.document.Node;
import exactrl.io.document.Origin;
import exactrl.io.file.InputLimits;
import exactrl.mdp.Reward;
import exactrl.numeral.Numerals;
import exactrl.numeral.VectorParser;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** An MDP as a list of transitions. Repeated rows add up, and a missing one has probability 0. */
final class LongTable {

  /** One row, with its numbers as typed. */
  record Transition(
      int line,
      String state,
      String action,
      String next,
      String probability,
      String reward,
      boolean terminal) {
    static Transition of(int line, List<String> cells, boolean terminal) {
      return new Transition(
          line,
          label(cells.get(0)),
          label(cells.get(1)),
          label(cells.get(2)),
          cells.get(3),
          cells.get(4),
          terminal);
    }

    /** A flag as Python, R, a spreadsheet or an array of numbers writes it. */
    static boolean isTerminal(String cell, Function<String, InvalidInputException> error) {
      return switch (label(cell).toLowerCase(Locale.ROOT)) {
        case "true", "1" -> true;
        case "false", "0" -> false;
        default ->
            throw error.apply("'terminated' is true, false, 1 or 0, not " + Names.quote(cell));
      };
    }

    /** An array of floats writes the state 1 as 1.0, and an accent can be written in two ways. */
    private static String label(String cell) {
      try {
        return CellText.isNumber(cell)
            ? Rationals.format(Rationals.parse(cell))
            : Normalizer.normalize(cell, Normalizer.Form.NFC);
      } catch (InvalidInputException e) {
        return cell;
      }
    }
  }

  private final Origin origin;
  private final Map<String, Integer> stateNumbers;
  private final Labels labels;
  private final boolean hasEpisodes;
  private final VectorParser parser = new VectorParser();
  private final List<Matrix<BigRational>> transitions = new ArrayList<>();
  private final List<List<Reward>> rewards = new ArrayList<>();

  LongTable(Origin origin, List<Transition> rows) {
    this.origin = origin;
    hasEpisodes = rows.stream().anyMatch(Transition::terminal);
    stateNumbers = numbering(rows, "state", Transition::state);
    Map<String, Integer> actionNumbers = numbering(rows, "action", Transition::action);
    List<String> actions = List.copyOf(actionNumbers.keySet());
    if (Axis.areIntegers(actions) && actions.indexOf("0") == 0) {
      actionNumbers.replaceAll((action, position) -> Integer.parseInt(action));
      actions = List.of();
    }
    Map<Integer, Map<Integer, List<Transition>>> byState = new TreeMap<>();
    for (Transition row : rows) {
      byState
          .computeIfAbsent(stateNumbers.get(row.state()), state -> new TreeMap<>())
          .computeIfAbsent(actionNumbers.get(row.action()), action -> new ArrayList<>())
          .add(row);
    }
    int states = byState.size();
    labels =
        new Labels(
            Axis.shown(List.copyOf(stateNumbers.keySet())),
            actions,
            byState.values().stream().map(byAction -> List.copyOf(byAction.keySet())).toList());
    long pairs = byState.values().stream().mapToLong(Map::size).sum();
    Limits.require(
        origin.source(), "the number of entries of P", pairs * states, InputLimits.VALUES);
    byState.forEach(
        (state, byAction) -> {
          List<Vector<BigRational>> successors = new ArrayList<>();
          List<Reward> paid = new ArrayList<>();
          for (List<Transition> outcomes : byAction.values()) {
            Reward joint =
                new Reward(
                    numbers(outcomes, "reward", Transition::reward),
                    probabilities(outcomes),
                    outcomes.stream().map(this::next).toList());
            successors.add(joint.successors(hasEpisodes ? states + 1 : states));
            paid.add(joint.simplified());
          }
          transitions.add(EXACT.matrix(successors));
          rewards.add(paid);
        });
  }

  MdpParts parts() {
    return new MdpParts(transitions, rewards, labels, hasEpisodes);
  }

  private Vector<BigRational> probabilities(List<Transition> outcomes) {
    Vector<BigRational> weights = numbers(outcomes, "probability", Transition::probability);
    BigRational least = weights.smallest();
    if (least.signum() < 0) {
      throw new InvalidInputException(
          origin.at(outcomes.get(weights.toList().indexOf(least)).line()),
          "the probability " + Numerals.brief(least) + " is negative");
    }
    return weights;
  }

  private int next(Transition row) {
    Integer next =
        row.terminal() ? Integer.valueOf(stateNumbers.size()) : stateNumbers.get(row.next());
    if (next == null) {
      throw new InvalidInputException(
          origin.at(row.line()),
          "the next state "
              + Names.quote(row.next())
              + " has no row of its own; a final state needs a loop, or a terminal transition into it");
    }
    return next;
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

  /** Numbers a column's labels. One that looks like a slip must not become a state or an action. */
  private Map<String, Integer> numbering(
      List<Transition> rows, String column, Function<Transition, String> cell) {
    Map<String, Integer> lines = new LinkedHashMap<>();
    rows.forEach(row -> lines.putIfAbsent(cell.apply(row), row.line()));
    boolean hasNumbers = lines.keySet().stream().anyMatch(CellText::isNumber);
    Set<String> reached = rows.stream().map(Transition::next).collect(Collectors.toSet());
    Set<String> folded = new HashSet<>();
    lines.forEach(
        (label, line) -> {
          boolean isName = CellText.isWord(label) && (!hasNumbers || reached.contains(label));
          boolean isNew = folded.add(label.toLowerCase(Locale.ROOT));
          if (!isNew || !(isName || label.matches("-?\\d{1,9}"))) {
            throw new InvalidInputException(
                origin.at(line),
                column
                    + ": "
                    + Names.quote(label)
                    + (isNew
                        ? " is neither an integer nor one of a column of names"
                        : " is also written in another letter case"));
          }
        });
    Map<String, Integer> numbers = new LinkedHashMap<>();
    Axis.ordered(List.copyOf(lines.keySet())).forEach(label -> numbers.put(label, numbers.size()));
    return numbers;
  }
}
