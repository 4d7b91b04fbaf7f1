package exactrl.report.mdp;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Labels;
import exactrl.analysis.mdp.MdpAnalysis;
import exactrl.field.Vector;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Approximation;
import exactrl.numeral.Numerals;
import exactrl.report.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A policy beside an analysis's numbers and ties, by state.
 *
 * @param rows the row of each state's matrix that the policy plays
 */
record PolicyTable(MdpAnalysis analysis, Labels labels, List<Integer> rows) {

  List<Integer> policy() {
    return MdpText.numbered(labels, rows);
  }

  JsonObject json() {
    return new JsonObject().put("policy", policy()).put("optimalActions", optimalActions());
  }

  /** The table, with these columns of numbers in their order. */
  String text(Map<String, Vector<BigRational>> numbers) {
    Map<String, List<String>> columns = new LinkedHashMap<>();
    numbers.forEach((heading, column) -> columns.put(heading, figures(MdpText.shown(column))));
    List<String> ties =
        optimalActions().stream().limit(MdpText.MOST_STATES).map(this::ties).toList();
    if (ties.stream().anyMatch(tie -> !tie.equals("-"))) {
      columns.put("ties", ties);
    }
    return MdpText.table(labels, policy(), columns);
  }

  /** A number for a sentence: as a fraction too, while that is readable. */
  String headline(BigRational value) {
    return isPlain() ? MdpText.fraction(value) : figure(value);
  }

  String figure(BigRational value) {
    return analysis.accuracy().show(new Approximation(value, analysis.radius()));
  }

  private List<List<Integer>> optimalActions() {
    List<List<Integer>> optimal = analysis.optimalActions();
    return IntStream.range(0, optimal.size())
        .mapToObj(s -> optimal.get(s).stream().map(row -> labels.actionNumber(s, row)).toList())
        .toList();
  }

  private String ties(List<Integer> actions) {
    return actions.size() > 1 ? Text.of(actions.stream().map(labels::action).toList()) : "-";
  }

  /** Exact if all are short, and otherwise all as decimals, so that they can be compared. */
  private List<String> figures(Vector<BigRational> column) {
    List<String> shown = column.toList().stream().map(this::figure).toList();
    return !isPlain() || shown.stream().noneMatch(figure -> figure.startsWith("~"))
        ? shown
        : column.toList().stream()
            .map(value -> value.isZero() ? "0" : Numerals.approximate(value))
            .toList();
  }

  /** Whether the numbers are exact, and no digits were asked for. */
  private boolean isPlain() {
    return analysis.radius().isZero() && analysis.accuracy().digits().isEmpty();
  }
}
