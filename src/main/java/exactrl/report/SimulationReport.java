package exactrl.report;

import exactrl.analysis.finite.Simulation;
import exactrl.analysis.finite.Simulation.Doubt;
import exactrl.analysis.finite.Simulation.Earnings;
import exactrl.analysis.finite.Simulation.Estimate;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Numerals;
import exactrl.report.text.Text;

/** What N simulated arms earn, and where they are. Its JSON is the value of "finite". */
record SimulationReport(Simulation simulation) implements Report {
  private static final String OR_CLASSES =
      ", so the runs are too short or the counts have several closed classes";

  private static final int MOST_STATES_LISTED = 10;

  /** Standard errors below 0, past which a negative gap is no accident. */
  private static final int CLEARLY_NEGATIVE = 4;

  @Override
  public String text() {
    return FiniteReport.opening(simulation)
        + "an estimate from "
        + Text.count(simulation.steps(), "simulated step")
        + " (seed "
        + simulation.seed()
        + "):\n"
        + simulation.earnings().map(this::lines).orElse("")
        + (simulation.earnings().isEmpty() || simulation.mass().size() <= MOST_STATES_LISTED
            ? mass()
            : "")
        + simulation.doubt().map(SimulationReport::warning).orElse("");
  }

  private String lines(Earnings earnings) {
    double error = earnings.standardError();
    return "  Reward "
        + Numerals.within(earnings.reward(), error)
        + " per arm, gap to the LP bound "
        + Numerals.within(earnings.gap(), error)
        + " (standard error "
        + Numerals.rough(error)
        + ").\n"
        + (earnings.gap() < -CLEARLY_NEGATIVE * error ? FiniteReport.negativeGap(simulation) : "");
  }

  private String mass() {
    return "  Estimated shares of the states ["
        + String.join(
            ", ",
            simulation.mass().stream()
                .map(share -> Numerals.within(share.value(), share.standardError()))
                .toList())
        + "].\n";
  }

  private static String warning(Doubt doubt) {
    String sign =
        switch (doubt) {
          case SLOW_MIXING -> "each run still remembers its past" + OR_CLASSES;
          case START_MATTERS -> "runs from other starts end elsewhere" + OR_CLASSES;
          case RARE_EVENTS -> "it rests on a few rare events";
        };
    return "  Do not trust this estimate or its standard error: "
        + sign
        + ". --steps makes the runs longer.\n";
  }

  @Override
  public JsonObject json() {
    JsonObject finite =
        new JsonObject()
            .put("arms", simulation.arms())
            .put("budget", simulation.budget())
            .put("classArms", simulation.classArms())
            .put("method", simulation.method())
            .put("exact", false)
            .expect("reward", "gap", "errorBound", "standardError");
    simulation
        .earnings()
        .ifPresent(
            earnings ->
                finite
                    .put("reward", earnings.reward())
                    .put("gap", earnings.gap())
                    .put("standardError", earnings.standardError()));
    return finite
        .put("doubt", simulation.doubt())
        .put("seed", simulation.seed())
        .put("runs", Simulation.RUNS)
        .put("steps", simulation.steps())
        .put("start", simulation.start())
        .put("mass", simulation.mass().stream().map(Estimate::value).toList())
        .put("massStandardError", simulation.mass().stream().map(Estimate::standardError).toList());
  }

  @Override
  public boolean hasFinding() {
    return false;
  }
}
