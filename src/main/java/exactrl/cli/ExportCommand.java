package exactrl.cli;

import exactrl.InvalidInputException;
import exactrl.check.CheckReport;
import exactrl.lean.ExportReport;
import exactrl.lean.LeanExport;
import exactrl.lean.LeanProject;
import exactrl.report.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description = "Write certificates, counterexamples and vectors as Lean theorems.",
    footer = {
      "%nExample:",
      "  exactrl export counterexamples/attractors/contraction-needs-pruning.json --lean proofs",
      "  cd proofs && lake build"
    })
final class ExportCommand extends Job {
  private static final int REFUSALS_SHOWN = 20;

  @Parameters(paramLabel = "FILE", arity = "1..*", description = "Files, or folders of them.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--lean",
      paramLabel = "FOLDER",
      required = true,
      description = "Where to write the Lake project, for Lean 4.33.")
  @SuppressWarnings("NullAway.Init")
  Path folder;

  @Option(names = "--partial", description = "List what cannot be exported, and export the rest.")
  boolean partial;

  @Mixin Define define = new Define();

  private @Nullable LeanProject project;

  @Override
  Report run() {
    LeanExport export = LeanExport.of(paths, define.catalog());
    if (!export.failures().isEmpty()) {
      spec.commandLine().getErr().println("exactrl: nothing is exported, since a check fails");
      return new CheckReport(export.failures());
    } else if (!export.refused().isEmpty() && (!partial || export.isEmpty())) {
      throw new InvalidInputException("", refusals(export));
    } else if (export.isEmpty()) {
      throw new InvalidInputException(
          paths.stream().map(Path::toString).collect(Collectors.joining(", ")),
          "holds nothing to export");
    }
    project = new LeanProject(export);
    project.reserve(guard, "--lean", folder);
    return new ExportReport(export, folder);
  }

  /** The report, with its estimate, is printed by now. */
  @Override
  void save(Report report) {
    if (project != null) {
      project.write(folder);
    }
  }

  private static String refusals(LeanExport export) {
    int more = export.refused().size() - REFUSALS_SHOWN;
    return export.refused().stream()
            .limit(REFUSALS_SHOWN)
            .map(LeanExport.Refused::toString)
            .collect(Collectors.joining("\n  "))
        + (more > 0 ? "\n  and " + more + " more" : "")
        + (export.isEmpty() ? "" : "\nNothing is written. With --partial, the rest is exported.");
  }
}
