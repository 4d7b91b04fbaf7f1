package exactrl.report;

import exactrl.Labels;
import exactrl.analysis.index.Indexability.Indexable;
import exactrl.analysis.index.WhittleAnalysis;
import exactrl.io.document.JsonObject;
import exactrl.report.page.Page;
import exactrl.report.text.ClassesText;
import exactrl.report.text.Columns;
import exactrl.report.text.RescaledRows;
import exactrl.report.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What {@code analyze --only indices} found. Its text lists every index. */
public record WhittleReport(WhittleAnalysis analysis) implements Report {
  @Override
  public String text() {
    String rescaled = wrapped(RescaledRows.text(analysis.rescaledRows()));
    if (!(analysis.indexability() instanceof Indexable indexable)) {
      return wrapped(verdict().text()) + rescaled;
    }
    List<List<String>> rows = new ArrayList<>(List.of(List.of("state", "index")));
    for (String figure : verdict().figures(indexable)) {
      rows.add(List.of(labels().state(rows.size() - 1), figure));
    }
    return verdict().heading() + "\n" + Columns.of(rows) + rescaled;
  }

  @Override
  public JsonObject json() {
    return new JsonObject()
        .put("name", analysis.bandit().name())
        .put("states", analysis.bandit().states())
        .putAll(ClassesText.json(analysis.bandit().classes()))
        .putIfPresent("digits", analysis.accuracy().inJson())
        .put("discount", analysis.discount())
        .putAll(verdict().json())
        .put("rescaledRows", RescaledRows.json(analysis.rescaledRows()));
  }

  @Override
  public Optional<Page> page() {
    return Optional.of(
        new Page(
            "analyze",
            analysis.bandit().name(),
            BanditPages.indices(analysis.indexability(), labels()).stream().toList()));
  }

  @Override
  public boolean hasFinding() {
    return false;
  }

  private IndexabilityReport verdict() {
    return new IndexabilityReport(
        analysis.indexability(), analysis.discount(), labels(), analysis.accuracy());
  }

  private Labels labels() {
    return analysis.bandit().labels();
  }

  private static String wrapped(String lines) {
    return lines.lines().map(Text::wrap).collect(Collectors.joining());
  }
}
