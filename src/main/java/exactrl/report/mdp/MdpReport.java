package exactrl.report.mdp;

import static exactrl.field.Fields.DOUBLE;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Labels;
import exactrl.analysis.mdp.MdpAnalysis;
import exactrl.analysis.mdp.MdpAnalysis.RecurrentClass;
import exactrl.field.Vector;
import exactrl.imed.ValueIteration;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Approximation;
import exactrl.numeral.Numerals;
import exactrl.report.Report;
import exactrl.report.page.Page;
import exactrl.report.text.Columns;
import exactrl.report.text.RescaledRows;
import exactrl.report.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** What {@code analyze} found in an MDP. */
public record MdpReport(MdpAnalysis analysis) implements Report {
  private static final int MOST_STATES = 40;
  private static final int MOST_CLASSES = 4;

  @Override
  public String text() {
    String gain =
        analysis
            .commonGain()
            .map(common -> (isPlain() ? gain(common) : figure(common)) + " in every state")
            .orElseGet(
                () ->
                    "from "
                        + figure(analysis.gain().smallest())
                        + " to "
                        + figure(analysis.gain().largest())
                        + ", depending on the state");
    return Text.of(analysis.mdp().name())
        + ": the optimal gain is "
        + gain
        + ".\n\n"
        + states()
        + "\n"
        + classes()
        + valueIteration()
        + RescaledRows.text(analysis.mdp().rescaledRows());
  }

  @Override
  public JsonObject json() {
    ValueIteration<Double> iteration = analysis.valueIteration();
    return new JsonObject()
        .put("name", analysis.mdp().name())
        .putIfPresent("digits", analysis.accuracy().inJson())
        .put("gain", Approximation.each(analysis.gain().toList(), analysis.radius()))
        .put("bias", Approximation.each(analysis.bias().toList(), analysis.radius()))
        .put("policy", policy())
        .put("optimalActions", optimalActions())
        .put(
            "recurrentClasses",
            analysis.recurrentClasses().stream()
                .map(
                    found ->
                        new JsonObject()
                            .put("states", found.states())
                            .put("period", found.period()))
                .toList())
        .put(
            "valueIteration",
            new JsonObject()
                .put("phi", iteration.phi())
                .put("sweeps", iteration.sweeps())
                .put("converged", iteration.converged())
                .put("biasError", analysis.biasError()))
        .put("rescaledRows", RescaledRows.json(analysis.mdp().rescaledRows()));
  }

  @Override
  public Optional<Page> page() {
    return Optional.of(MdpPages.of(analysis));
  }

  @Override
  public boolean hasFinding() {
    return false;
  }

  /** The gain as a fraction while that is readable, with its decimal. */
  static String gain(BigRational gain) {
    String fraction = Text.of(gain);
    return Numerals.compact(gain).startsWith("~") && !fraction.startsWith("~")
        ? fraction + " (" + Numerals.compact(gain) + ")"
        : Numerals.withDecimal(gain);
  }

  /** Whether the numbers are exact, and no digits were asked for. */
  private boolean isPlain() {
    return analysis.radius().isZero() && analysis.accuracy().digits().isEmpty();
  }

  private String figure(BigRational value) {
    return analysis.accuracy().show(new Approximation(value, analysis.radius()));
  }

  private Labels labels() {
    return analysis.mdp().labels();
  }

  /** By the model's own numbers, which skip the actions that a state lacks. */
  private List<Integer> policy() {
    return IntStream.range(0, analysis.mdp().states())
        .mapToObj(state -> labels().actionNumber(state, analysis.policy().get(state)))
        .toList();
  }

  private List<List<Integer>> optimalActions() {
    List<List<Integer>> rows = analysis.optimalActions();
    return IntStream.range(0, rows.size())
        .mapToObj(s -> rows.get(s).stream().map(row -> labels().actionNumber(s, row)).toList())
        .toList();
  }

  private String states() {
    int shown = Math.min(analysis.mdp().states(), MOST_STATES);
    List<List<Integer>> optimal = optimalActions().subList(0, shown);
    Map<String, List<String>> columns = new LinkedHashMap<>();
    columns.put("state", IntStream.range(0, shown).mapToObj(labels()::state).toList());
    columns.put("action", policy().subList(0, shown).stream().map(labels()::action).toList());
    if (analysis.commonGain().isEmpty()) {
      columns.put("gain", figures(analysis.gain().slice(0, shown)));
    }
    columns.put("bias", figures(analysis.bias().slice(0, shown)));
    if (optimal.stream().anyMatch(actions -> actions.size() > 1)) {
      columns.put(
          "ties",
          optimal.stream()
              .map(
                  actions ->
                      actions.size() > 1
                          ? Text.of(actions.stream().map(labels()::action).toList())
                          : "-")
              .toList());
    }
    List<List<String>> rows = new ArrayList<>(List.of(List.copyOf(columns.keySet())));
    IntStream.range(0, shown)
        .forEach(
            state -> rows.add(columns.values().stream().map(cells -> cells.get(state)).toList()));
    int hidden = analysis.mdp().states() - shown;
    return Columns.of(rows)
        + (hidden > 0 ? "  ... and " + hidden + " more; --json has them all\n" : "");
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

  private String classes() {
    List<RecurrentClass> classes = analysis.recurrentClasses();
    List<String> shown = new ArrayList<>();
    for (RecurrentClass found : classes.subList(0, Math.min(classes.size(), MOST_CLASSES))) {
      shown.add(
          (found.states().size() == analysis.mdp().states()
                  ? "all states"
                  : Text.of(labels().states(found.states())))
              + (found.period() > 1 ? " with period " + found.period() : ""));
    }
    return "Recurrent under this policy: "
        + String.join("; ", shown)
        + (classes.size() > MOST_CLASSES
            ? "; and " + (classes.size() - MOST_CLASSES) + " more"
            : "")
        + ".\n";
  }

  private String valueIteration() {
    ValueIteration<Double> iteration = analysis.valueIteration();
    return "Value iteration with the agent's defaults "
        + (iteration.converged() ? "stops after " : "does not settle in ")
        + Text.count(iteration.sweeps(), "sweep")
        + ".\nIts phi ends "
        + Numerals.rough(analysis.biasError())
        + " from the true bias, whose span is "
        + Numerals.rough(DOUBLE.of(analysis.bias().largest()))
        + ".\n";
  }
}
