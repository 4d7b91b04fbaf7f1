package exactrl.report.audit;

import exactrl.audit.trace.Departure;
import exactrl.audit.trace.StepFinding;
import exactrl.audit.trace.StepFinding.ActionValues;
import exactrl.audit.trace.StepFinding.Side;
import exactrl.field.Vector;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Numerals;
import exactrl.report.text.Columns;
import exactrl.report.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Single steps of a trace, with what was logged beside what was expected. */
final class TraceExamples {
  private static final int STATES_SHOWN = 4;

  private TraceExamples() {}

  /** The first wrong step of each kind, then the first fragile one. */
  static String text(List<StepFinding> examples) {
    StringBuilder text = new StringBuilder();
    for (boolean fragile : List.of(false, true)) {
      Set<Departure> shown = EnumSet.noneOf(Departure.class);
      for (StepFinding example : examples) {
        if (example.fragile() == fragile && shown.addAll(example.kinds())) {
          text.append('\n').append(text(example));
        }
      }
    }
    return text.toString();
  }

  static JsonObject json(StepFinding example) {
    return new JsonObject()
        .put("step", example.step())
        .put("state", example.state())
        .put("kinds", example.kinds().stream().map(TraceExamples::field).toList())
        .put("fragile", example.fragile())
        .put("N", example.pulls())
        .put("q", example.values().map(ActionValues::q))
        .put("mu", example.values().map(ActionValues::mu))
        .put("logged", json(example.logged()))
        .put("expected", json(example.expected()));
  }

  /** The result's list of the steps of this kind. */
  static String field(Departure kind) {
    return switch (kind) {
      case ACTION -> "wrongActions";
      case TIE -> "brokenTies";
      case INDEX -> "wrongIndices";
      case PHI -> "wrongPhi";
    };
  }

  private static JsonObject json(Side side) {
    return new JsonObject()
        .put("actions", side.actions())
        .put("leaders", side.leaders())
        .put("index", side.index())
        .put("phi", side.phi());
  }

  private static String text(StepFinding example) {
    List<String> faults = example.kinds().stream().map(kind -> fault(kind, example)).toList();
    return Text.wrap(
            (example.fragile() ? "Fragile" : "Wrong")
                + " at step "
                + example.step()
                + ", state "
                + example.state()
                + ": "
                + String.join("; ", faults)
                + ".")
        + example.values().map(values -> actions(example, values)).orElse("")
        + (example.kinds().contains(Departure.PHI) ? phi(example) : "");
  }

  private static String fault(Departure kind, StepFinding example) {
    Side logged = example.logged();
    Side expected = example.expected();
    return switch (kind) {
      case ACTION ->
          "played "
              + logged.actions().get(0)
              + ", but may only play "
              + (example.values().isEmpty() ? "the untried " : "")
              + Text.of(expected.actions());
      case TIE -> tie(logged.leaders().orElseThrow(), expected.leaders().orElseThrow());
      case INDEX -> "an index is off";
      case PHI -> "phi is off";
    };
  }

  private static String tie(List<Integer> logged, List<Integer> exact) {
    boolean broke = !logged.containsAll(exact);
    boolean made = !exact.containsAll(logged);
    return "q = mu for "
        + Text.of(exact)
        + ", but index ln N for "
        + Text.of(logged)
        + (broke == made || logged.isEmpty() ? "" : broke ? " (a tie broken)" : " (a tie made)");
  }

  private static String actions(StepFinding example, ActionValues values) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("action", "N", "q", "mu - q", "logged index", "expected index"));
    for (int each = 0; each < example.pulls().size(); each++) {
      int action = each;
      rows.add(
          List.of(
              Text.of(action),
              Text.of(example.pulls().get(action)),
              Numerals.within(values.q().get(action), 0),
              Numerals.rough(values.gaps().get(action)),
              example.logged().index().map(index -> Text.of(index.get(action))).orElse("-"),
              Text.of(example.expected().index().orElseThrow().get(action))));
    }
    return Columns.of(rows) + "  mu = " + Text.of(values.mu()) + "\n";
  }

  /** The entries that are furthest off. */
  private static String phi(StepFinding example) {
    Vector<Double> logged = example.logged().phi().orElseThrow();
    Vector<Double> expected = example.expected().phi().orElseThrow();
    Vector<Double> errors = logged.minus(expected).abs();
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("state", "logged phi", "expected phi"));
    IntStream.range(0, errors.size())
        .boxed()
        .sorted(Comparator.comparing(errors::get).reversed())
        .limit(STATES_SHOWN)
        .sorted()
        .forEach(
            s -> rows.add(List.of(Text.of(s), Text.of(logged.get(s)), Text.of(expected.get(s)))));
    return Columns.of(rows);
  }
}
