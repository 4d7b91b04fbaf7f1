package exactrl.report.mdp;

import static exactrl.field.Fields.DOUBLE;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.mdp.MdpAnalysis;
import exactrl.analysis.mdp.MdpAnalysis.RecurrentClass;
import exactrl.field.Vector;
import exactrl.imed.ValueIteration;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Approximation;
import exactrl.numeral.Numerals;
import exactrl.report.Report;
import exactrl.report.page.Page;
import exactrl.report.text.RescaledRows;
import exactrl.report.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What {@code analyze} found in an MDP. */
public record MdpReport(MdpAnalysis analysis) implements Report {
  private static final int MOST_CLASSES = 4;

  @Override
  public String text() {
    String gain =
        analysis
            .commonGain()
            .map(common -> table().headline(common) + " in every state")
            .orElseGet(
                () ->
                    "from "
                        + table().figure(analysis.gain().smallest())
                        + " to "
                        + table().figure(analysis.gain().largest())
                        + ", depending on the state");
    return Text.of(analysis.mdp().name())
        + ": the optimal gain is "
        + gain
        + ".\n\n"
        + states()
        + "\n"
        + classes()
        + valueIteration()
        + MdpText.reading(analysis.mdp());
  }

  @Override
  public JsonObject json() {
    return new JsonObject()
        .put("name", analysis.mdp().name())
        .putIfPresent("digits", analysis.accuracy().inJson())
        .put("episodes", analysis.mdp().episodeRule())
        .put("gain", Approximation.each(analysis.gain().toList(), analysis.radius()))
        .put("bias", Approximation.each(analysis.bias().toList(), analysis.radius()))
        .put(
            "value",
            analysis.total().map(total -> Approximation.each(total.toList(), analysis.radius())))
        .putAll(table().json())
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
            MdpText.json(
                analysis.valueIteration(), analysis.phi(), Optional.of(analysis.biasError())))
        .expect("bestSoFar")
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

  private PolicyTable table() {
    return new PolicyTable(analysis, analysis.mdp().labels(), analysis.policy());
  }

  private String states() {
    Map<String, Vector<BigRational>> columns = new LinkedHashMap<>();
    if (analysis.commonGain().isEmpty()) {
      columns.put("gain", analysis.gain());
    }
    columns.put("bias", analysis.bias());
    analysis.total().ifPresent(total -> columns.put("value", total));
    return table().text(columns)
        + (analysis.total().isPresent()
            ? "A state's value is the expected total reward from it, which this policy earns.\n"
                + (analysis.optimalActions().stream().anyMatch(actions -> actions.size() > 1)
                    ? "Another choice among the ties may go round in a circle, and earn less.\n"
                    : "")
            : "");
  }

  private String classes() {
    List<RecurrentClass> classes = analysis.recurrentClasses();
    if (classes.isEmpty()) {
      return "Under this policy every episode ends.\n";
    }
    List<String> shown = new ArrayList<>();
    for (RecurrentClass found : classes.subList(0, Math.min(classes.size(), MOST_CLASSES))) {
      shown.add(
          (found.states().size() == analysis.mdp().ownStates()
                  ? "all states"
                  : Text.of(analysis.mdp().labels().states(found.states())))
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
