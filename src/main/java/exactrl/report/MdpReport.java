package exactrl.report;

import static exactrl.field.Fields.DOUBLE;

import exactrl.analysis.mdp.MdpAnalysis;
import exactrl.analysis.mdp.MdpAnalysis.RecurrentClass;
import exactrl.imed.ValueIteration;
import exactrl.io.JsonObject;
import java.util.ArrayList;
import java.util.List;

/** What {@code analyze} found in an MDP. */
public record MdpReport(MdpAnalysis analysis) implements Report {
  private static final int MOST_STATES = 40;
  private static final int MOST_CLASSES = 4;

  @Override
  public String text() {
    String gain =
        analysis
            .commonGain()
            .map(common -> Figures.withDecimal(common) + " in every state")
            .orElseGet(
                () ->
                    "from "
                        + Figures.of(analysis.gain().smallest())
                        + " to "
                        + Figures.of(analysis.gain().largest())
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
        .put("gain", analysis.gain())
        .put("bias", analysis.bias())
        .put("policy", analysis.policy())
        .put("optimalActions", analysis.optimalActions())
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
  public boolean hasFinding() {
    return false;
  }

  private String states() {
    List<List<Integer>> optimal = analysis.optimalActions();
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("state", "action", "gain", "bias"));
    int shown = Math.min(optimal.size(), MOST_STATES);
    for (int state = 0; state < shown; state++) {
      int played = analysis.policy().get(state);
      List<Integer> others =
          optimal.get(state).stream().filter(action -> action != played).toList();
      rows.add(
          List.of(
              Integer.toString(state),
              played
                  + (others.isEmpty()
                      ? ""
                      : " or " + Text.of(others.size() == 1 ? others.get(0) : others)),
              Figures.of(analysis.gain().get(state)),
              Figures.of(analysis.bias().get(state))));
    }
    return Columns.of(rows)
        + (shown < optimal.size()
            ? "  ... and " + (optimal.size() - shown) + " more; --json has them all\n"
            : "");
  }

  private String classes() {
    List<RecurrentClass> classes = analysis.recurrentClasses();
    List<String> shown = new ArrayList<>();
    for (RecurrentClass found : classes.subList(0, Math.min(classes.size(), MOST_CLASSES))) {
      shown.add(
          (found.states().size() == analysis.mdp().states()
                  ? "all states"
                  : Text.of(found.states()))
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
        + Text.rough(analysis.biasError())
        + " from the true bias, whose span is "
        + Text.rough(DOUBLE.of(analysis.bias().largest()))
        + ".\n";
  }
}
