package exactrl.cli;

import exactrl.InvalidInputException;
import exactrl.io.Documents;
import exactrl.io.Json;
import exactrl.io.JsonObject;
import exactrl.io.Node;
import exactrl.report.Report;
import exactrl.report.Text;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command that reads documents and prints one report. */
abstract class Job implements Callable<Integer> {
  /** As the total of a {@link Progress}, it gives a bar with no end. */
  static final long UNKNOWN_TOTAL = -1;

  @Spec
  @SuppressWarnings("NullAway.Init")
  CommandSpec spec;

  @Option(names = "--json", description = "Print one JSON document, with every number whole.")
  boolean json;

  abstract Report run();

  /** Writes whatever else the options ask for, once the report is printed. */
  void save(Report report) {}

  Node read(Path file) {
    return Documents.read(file);
  }

  /** An option that would have no effect on the subject is a mistake. */
  final void refuseOptions(String subject, String... options) {
    for (String option : options) {
      if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
        throw new InvalidInputException(option, "does not apply to " + subject);
      }
    }
  }

  JsonObject json(Report report) {
    return report.json();
  }

  String text(Report report) {
    return report.text();
  }

  @Override
  public final Integer call() {
    Report report = run();
    PrintWriter out = spec.commandLine().getOut();
    out.print(json ? Json.pretty(json(report)) : Text.plain(text(report)));
    out.flush();
    save(report);
    return report.hasFinding() ? Main.FINDING : Main.OK;
  }
}
