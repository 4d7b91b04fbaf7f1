package exactrl.cli;

import exactrl.InvalidInputException;
import exactrl.check.Checker;
import exactrl.report.CheckReport;
import exactrl.report.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Re-verify vectors, claims, counterexamples and certificates.",
    footer = {"%nExample:", "  exactrl check counterexamples"})
final class CheckCommand extends Job {
  @Parameters(paramLabel = "PATH", description = "Files or folders (default: the built-in ones).")
  List<Path> paths = new ArrayList<>();

  @Override
  Report run() {
    List<Checker.FileOutcomes> files =
        paths.isEmpty() ? Checker.checkBuiltIn() : Checker.check(paths);
    if (files.stream().allMatch(file -> file.outcomes().isEmpty())) {
      throw new InvalidInputException(
          String.join(", ", paths.stream().map(Path::toString).toList()), "holds nothing to check");
    }
    return new CheckReport(files);
  }
}
