package exactrl.cli;

import exactrl.io.OutputFiles;
import exactrl.io.file.OutputKind;
import exactrl.report.Report;
import exactrl.report.html.Html;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command whose report can also be drawn as a page. */
abstract class DrawnJob extends ModelJob {
  @Option(
      names = "--html",
      paramLabel = "OUT",
      description = "Also write the report, with charts, as one page that needs no network.")
  @Writes(OutputKind.PAGE)
  @Nullable Path page;

  @Override
  final void save(Report report) {
    if (page != null) {
      String text = text(report);
      OutputFiles.write(page, watched(() -> Html.of(report, text)));
    }
  }
}
