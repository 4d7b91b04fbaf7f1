package exactrl.report.mdp;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Labels;
import exactrl.field.Vector;
import exactrl.imed.ValueIteration;
import exactrl.io.document.JsonObject;
import exactrl.mdp.Episodes;
import exactrl.mdp.Mdp;
import exactrl.numeral.Numerals;
import exactrl.report.text.Columns;
import exactrl.report.text.RescaledRows;
import exactrl.report.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Words and tables that the reports on an MDP share. */
final class MdpText {
  static final int MOST_STATES = 40;

  private MdpText() {}

  /** A policy by the model's own numbers, which skip the actions that a state lacks. */
  static List<Integer> numbered(Labels labels, List<Integer> rows) {
    return IntStream.range(0, rows.size())
        .mapToObj(state -> labels.actionNumber(state, rows.get(state)))
        .toList();
  }

  /** The entries of the states that a {@link #table} has room for. */
  static Vector<BigRational> shown(Vector<BigRational> byState) {
    return byState.slice(0, Math.min(byState.size(), MOST_STATES));
  }

  /** The first states, each with its action and its cell of these columns. */
  static String table(Labels labels, List<Integer> policy, Map<String, List<String>> columns) {
    List<List<String>> lines = new ArrayList<>();
    lines.add(Stream.concat(Stream.of("state", "action"), columns.keySet().stream()).toList());
    for (int state = 0; state < Math.min(policy.size(), MOST_STATES); state++) {
      List<String> line =
          new ArrayList<>(List.of(labels.state(state), labels.action(policy.get(state))));
      for (List<String> column : columns.values()) {
        line.add(column.get(state));
      }
      lines.add(line);
    }
    int hidden = policy.size() - MOST_STATES;
    return Columns.of(lines)
        + (hidden > 0 ? "  ... and " + hidden + " more; --json has them all\n" : "");
  }

  static JsonObject json(
      ValueIteration<Double> iteration, Vector<Double> phi, Optional<Double> biasError) {
    return new JsonObject()
        .put("phi", phi)
        .put("sweeps", iteration.sweeps())
        .put("converged", iteration.converged())
        .put("biasError", biasError);
  }

  /** A fraction while that is readable, with its decimal. */
  static String fraction(BigRational value) {
    String fraction = Text.of(value);
    return Numerals.compact(value).startsWith("~") && !fraction.startsWith("~")
        ? fraction + " (" + Numerals.compact(value) + ")"
        : Numerals.withDecimal(value);
  }

  /** The lines that say how the model was taken. */
  static String reading(Mdp mdp) {
    return mdp.episodeRule().map(rule -> episodes(rule, mdp)).orElse("")
        + RescaledRows.text(mdp.rescaledRows());
  }

  private static String episodes(Episodes.Rule rule, Mdp mdp) {
    if (rule == Episodes.Rule.STOP) {
      return "Nothing is paid after a terminal transition.\n";
    }
    List<Integer> starts = mdp.startingStates();
    return "After a terminal transition, the episode restarts in "
        + (starts.size() == 1
            ? "state " + mdp.labels().state(starts.get(0))
            : "one of " + starts.size() + " states")
        + " (the model's 'start').\n";
  }
}
