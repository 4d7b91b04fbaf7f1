package exactrl.cli;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.audit.CallAudit;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Value;
import exactrl.io.ArgumentsFile;
import exactrl.io.document.Node;
import exactrl.report.Report;
import exactrl.report.audit.EvalReport;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "eval",
    description = "Evaluate one definition, exact and double side by side.",
    footer = {"%nExample:", "  exactrl eval IsPriorityRegion specs/models/tenths.yaml --state 2"})
final class EvalCommand extends ModelJob {
  @Parameters(
      index = "0",
      paramLabel = "DEFINITION",
      description = "Its name, such as meanFieldMap.")
  @SuppressWarnings("NullAway.Init")
  String name;

  @Parameters(
      index = "1",
      paramLabel = "FILE",
      description = "Its arguments as fields, or a bandit.")
  @SuppressWarnings("NullAway.Init")
  Path file;

  private final Map<String, Value<BigRational>> overrides = new HashMap<>();

  @Option(names = "--alpha", paramLabel = "A", description = "In place of the file's alpha.")
  void alpha(BigRational alpha) {
    overrides.put("alpha", new Value.Scalar<>(alpha));
  }

  @Option(names = "--state", paramLabel = "X", description = "In place of the file's state.")
  void state(int state) {
    overrides.put("state", new Value.Whole<>(state));
  }

  @Option(names = "--steps", paramLabel = "T", description = "In place of the file's steps.")
  void steps(int steps) {
    overrides.put("steps", new Value.Whole<>(steps));
  }

  @Mixin Define define = new Define();

  @Override
  Report run() {
    Definition definition = define.catalog().get(name);
    for (String option : overrides.keySet()) {
      if (definition.parameters().stream()
          .noneMatch(parameter -> parameter.name().equals(option))) {
        throw new InvalidInputException("--" + option, name + " takes no such argument");
      }
    }
    Node document = read(file);
    Arguments<BigRational> arguments =
        ArgumentsFile.read(define.catalog(), definition, document, overrides);
    return document.locate(
        () ->
            new EvalReport(
                CallAudit.of(file.toString(), definition, arguments),
                definition.explain(arguments)));
  }
}
