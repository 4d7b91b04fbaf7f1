package exactrl.report;

import exactrl.analysis.BanditAnalysis;
import exactrl.analysis.limit.Omission;
import exactrl.io.document.JsonObject;
import exactrl.report.page.Page;
import exactrl.report.text.ClassesText;
import exactrl.report.text.RescaledRows;
import exactrl.report.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What {@code analyze} found in a bandit: the verdict, then its reasons. */
public record BanditReport(BanditAnalysis analysis) implements Report {
  @Override
  public String text() {
    List<String> names = analysis.bandit().labels().states();
    String background =
        new IndexReport(analysis.indices(), analysis.bandit().labels()).text()
            + new ArmsReport(analysis.finite()).text()
            + analysis.omissions().stream()
                .map(BanditReport::sentence)
                .collect(Collectors.joining())
            + RescaledRows.text(analysis.rescaledRows());
    return new VerdictReport(analysis).text()
        + "\n"
        + (names.isEmpty()
            ? ""
            : Text.wrap("States, in the order of every list: " + Text.of(names) + "."))
        + new LongRunReport(analysis).text()
        + "\n"
        + background.lines().map(Text::wrap).collect(Collectors.joining());
  }

  @Override
  public JsonObject json() {
    return new JsonObject()
        .put("name", analysis.bandit().name())
        .put("states", analysis.bandit().states())
        .putAll(ClassesText.json(analysis.bandit().classes()))
        .putIfPresent("digits", analysis.accuracy().inJson())
        .put("alpha", analysis.bandit().alpha())
        .putAll(new VerdictReport(analysis).json())
        .putAll(new LongRunReport(analysis).json())
        .putAll(new IndexReport(analysis.indices(), analysis.bandit().labels()).json())
        .putAll(new ArmsReport(analysis.finite()).json())
        .put(
            "omissions",
            analysis.omissions().stream()
                .map(it -> new JsonObject().put("part", it.part()).put("reason", it.reason()))
                .toList())
        .put("rescaledRows", RescaledRows.json(analysis.rescaledRows()));
  }

  private static String sentence(Omission omission) {
    String missing =
        switch (omission.part()) {
          case INDICES -> "No Whittle indices";
          case LP_BOUND -> "No LP bound";
          case FIXED_POINTS -> "Not every fixed point is listed";
          case STABILITY -> "A stability test was left out";
          case CYCLES -> "The search for cycles stopped";
          case ATTRACTOR -> "The search for a verdict stopped";
          case CERTIFICATE -> "No certificate";
          case ARMS -> "No result for --arms";
        };
    return "Limit reached. " + missing + ": " + omission.reason() + ".\n";
  }

  @Override
  public Optional<Page> page() {
    return Optional.of(BanditPages.of(analysis));
  }

  @Override
  public boolean hasFinding() {
    return false;
  }
}
