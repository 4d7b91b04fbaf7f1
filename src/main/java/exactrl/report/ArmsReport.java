package exactrl.report;

import exactrl.analysis.finite.FiniteAnalysis;
import exactrl.analysis.finite.FiniteResult;
import exactrl.analysis.finite.FiniteSystem;
import exactrl.analysis.finite.GapLadder.Rung;
import exactrl.analysis.finite.Simulation;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Numerals;
import exactrl.report.text.Columns;
import exactrl.report.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What {@code --arms} found: a row for each size, and the last size in full. */
record ArmsReport(FiniteAnalysis analysis) {
  /** The fields of "finite" that each entry of "gaps" has too. */
  private static final Set<String> BRIEF =
      Set.of(
          "arms",
          "budget",
          "classArms",
          "method",
          "reward",
          "gap",
          "errorBound",
          "standardError",
          "doubt");

  String text() {
    List<FiniteResult> results = analysis.results();
    if (results.size() < 2 || Rung.of(results.get(0)).isEmpty()) {
      return String.join("", results.stream().map(result -> report(result).text()).toList());
    }
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("arms", "budget", "reward", "gap", "method"));
    results.forEach(result -> rows.add(row(result)));
    List<Integer> doubtful =
        results.stream()
            .filter(result -> result instanceof Simulation run && run.doubt().isPresent())
            .map(FiniteResult::arms)
            .toList();
    return "Long-run reward per arm, and its gap to the LP bound:\n"
        + Columns.of(rows)
        + (results.get(0).classArms().size() == 1
            ? ""
            : "  Arms by class, row by row: "
                + Text.of(results.stream().map(FiniteResult::classArms).toList())
                + ".\n")
        + (doubtful.isEmpty()
            ? ""
            : "  Do not trust the estimates for "
                + Text.of(doubtful)
                + " arms: the runs look too short. --steps makes them longer.\n")
        + analysis.last().map(last -> report(last).text()).orElse("");
  }

  private static List<String> row(FiniteResult result) {
    Rung rung = Rung.of(result).orElseThrow();
    String method =
        switch (result.method()) {
          case EXACT -> "exact";
          case BOUNDED -> "proved, error <= " + Text.upperBound(rung.error(), 2);
          case SIMULATED -> "estimate, standard error " + Numerals.rough(rung.error());
        };
    return List.of(
        String.valueOf(result.arms()),
        String.valueOf(result.budget()),
        Numerals.within(rung.reward(), rung.error()),
        Numerals.within(rung.gap(), rung.error()),
        method);
  }

  JsonObject json() {
    List<JsonObject> gaps = analysis.results().stream().map(ArmsReport::brief).toList();
    return new JsonObject()
        .put("gaps", gaps.isEmpty() ? null : gaps)
        .put("finite", analysis.last().map(last -> report(last).json()));
  }

  private static JsonObject brief(FiniteResult result) {
    JsonObject brief = new JsonObject();
    report(result)
        .json()
        .members()
        .forEach(
            (name, value) -> {
              if (BRIEF.contains(name)) {
                brief.put(name, value);
              }
            });
    return brief;
  }

  private static Report report(FiniteResult result) {
    return result instanceof Simulation simulation
        ? new SimulationReport(simulation)
        : new FiniteReport((FiniteSystem) result);
  }
}
