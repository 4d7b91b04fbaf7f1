package exactrl.report.mdp;

import exactrl.analysis.mdp.DiscountedAnalysis;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Approximation;
import exactrl.report.Report;
import exactrl.report.page.Page;
import exactrl.report.text.RescaledRows;
import exactrl.report.text.Text;
import java.util.Map;
import java.util.Optional;

/** What {@code analyze --discount} found in an MDP. */
public record DiscountedReport(DiscountedAnalysis analysis) implements Report {
  @Override
  public String text() {
    return Text.of(analysis.mdp().name())
        + ": with discount "
        + Text.of(analysis.discount())
        + ", the optimal value is from "
        + table().figure(analysis.value().smallest())
        + " to "
        + table().figure(analysis.value().largest())
        + ".\n\n"
        + table().text(Map.of("value", analysis.value()))
        + "\n"
        + MdpText.reading(analysis.mdp());
  }

  @Override
  public JsonObject json() {
    return new JsonObject()
        .put("name", analysis.mdp().name())
        .putIfPresent("digits", analysis.stopping().accuracy().inJson())
        .put("discount", analysis.discount())
        .put("episodes", analysis.mdp().episodeRule())
        .put("value", Approximation.each(analysis.value().toList(), analysis.radius()))
        .putAll(table().json())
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
    return new PolicyTable(analysis.stopping(), analysis.mdp().labels(), analysis.policy());
  }
}
