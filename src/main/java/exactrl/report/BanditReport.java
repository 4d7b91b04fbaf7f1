package exactrl.report;

import exactrl.analysis.BanditAnalysis;
import exactrl.io.JsonObject;
import java.util.Optional;
import java.util.stream.Collectors;

/** What {@code analyze} found in a bandit: the verdict, then its reasons. */
public record BanditReport(BanditAnalysis analysis) implements Report {
  @Override
  public String text() {
    String background =
        new IndexReport(analysis.indices()).text()
            + finite().map(FiniteReport::text).orElse("")
            + RescaledRows.text(analysis.rescaledRows());
    return new VerdictReport(analysis).text()
        + "\n"
        + new LongRunReport(analysis).text()
        + "\n"
        + background.lines().map(Lines::wrap).collect(Collectors.joining());
  }

  @Override
  public JsonObject json() {
    return new JsonObject()
        .put("name", analysis.bandit().name())
        .put("states", analysis.bandit().states())
        .put("alpha", analysis.bandit().alpha())
        .putAll(new VerdictReport(analysis).json())
        .putAll(new LongRunReport(analysis).json())
        .putAll(new IndexReport(analysis.indices()).json())
        .putAll(finite().map(FiniteReport::json).orElseGet(JsonObject::new))
        .put("rescaledRows", RescaledRows.json(analysis.rescaledRows()));
  }

  private Optional<FiniteReport> finite() {
    return analysis.finite().map(FiniteReport::new);
  }

  @Override
  public boolean hasFinding() {
    return false;
  }
}
