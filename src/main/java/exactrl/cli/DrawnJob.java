package exactrl.cli;

import exactrl.io.OutputFiles;
import exactrl.report.Report;
import exactrl.report.html.Html;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** A command whose report can also be drawn as a page. */
abstract class DrawnJob extends ModelJob {
  private @Nullable Path page;

  /** Checked at once, so that a slip in the path does not cost a long run. */
  @Option(
      names = "--html",
      paramLabel = "OUT",
      description = "Also write the report, with charts, as one page that needs no network.")
  void html(Path file) {
    Path folder = file.toAbsolutePath().getParent();
    if (Files.isDirectory(file) || folder == null || !Files.isDirectory(folder)) {
      throw new ParameterException(
          spec.commandLine(), "--html: " + file + " must name a file in a folder that exists");
    }
    page = file;
  }

  @Override
  final void save(Report report) {
    if (page != null) {
      OutputFiles.write(page, Html.of(report, text(report)));
    }
  }
}
