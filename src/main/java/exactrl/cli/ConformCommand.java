package exactrl.cli;

import exactrl.InvalidInputException;
import exactrl.Stage;
import exactrl.Work;
import exactrl.catalog.Example;
import exactrl.conform.Conformance;
import exactrl.conform.Suite;
import exactrl.imed.Variant;
import exactrl.io.BuiltIn;
import exactrl.io.ChildProcess;
import exactrl.io.OutputFiles;
import exactrl.io.VectorsFile;
import exactrl.io.file.OutputKind;
import exactrl.io.json.Json;
import exactrl.report.Report;
import exactrl.report.conform.ConformReport;
import exactrl.report.conform.JUnitXml;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "conform",
    description = "Test another implementation that speaks the line protocol.",
    showEndOfOptionsDelimiterInUsageHelp = true,
    footer = {"%nExample:", "  exactrl conform --field double --only IsDist -- python3 adapter.py"})
final class ConformCommand extends Job {
  enum Models {
    ANY,
    PROPER
  }

  @Parameters(
      paramLabel = "COMMAND",
      arity = "1..*",
      description = "The program and its arguments. No shell reads them.")
  List<String> command = new ArrayList<>();

  @Option(
      names = "--field",
      paramLabel = "exact|double",
      description = "The implementation's arithmetic (default: exact).")
  FieldChoice field = FieldChoice.EXACT;

  @Option(
      names = "--only",
      paramLabel = "NAME",
      split = ",",
      description = "Only these definitions.")
  List<String> only = new ArrayList<>();

  @Option(
      names = "--profile",
      paramLabel = "any|proper",
      description =
          "proper keeps to distributions, stochastic rows and distinct priorities (default: any).")
  Models profile = Models.ANY;

  @Option(
      names = "--variant",
      paramLabel = "kinf|statrl",
      description = "Ask only for this variant of IMED-RL (default: both).")
  @Nullable String variant;

  @Option(
      names = "--cases",
      paramLabel = "N",
      description =
          "Generated cases for each definition (default: "
              + Suite.DEFAULT_CASES
              + "; with --replay, 0).")
  @Nullable Integer cases;

  @Option(names = "--seed", paramLabel = "S", description = "Of the generated cases (default: 0).")
  long seed;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description =
          "The longest wait for one answer (default: "
              + ChildProcess.DEFAULT_TIMEOUT_SECONDS
              + ").")
  double timeout = ChildProcess.DEFAULT_TIMEOUT_SECONDS;

  @Option(names = "--junit", paramLabel = "OUT", description = "Write the results as JUnit XML.")
  @Writes(OutputKind.JUNIT)
  @Nullable Path junit;

  @Option(names = "--save", paramLabel = "OUT", description = "Write the failures as vectors.")
  @Writes(OutputKind.VECTORS)
  @Nullable Path save;

  @Option(
      names = "--replay",
      paramLabel = "FILE",
      description = "Ask the vectors of this file in place of the built-in ones.")
  @Nullable Path replay;

  private final long started = System.nanoTime();

  @Mixin Define define = new Define();

  @Override
  Report run() {
    if (!(timeout >= 0.001)) {
      throw new InvalidInputException("--timeout", "must be at least 0.001 seconds");
    }
    command.forEach(this::protectFilesIn);
    Suite chosen = suite();
    try (ChildProcess child =
            ChildProcess.start(command, Duration.ofMillis((long) (timeout * 1000)));
        Stage progress = Work.stage("conform", chosen.definitions().size())) {
      // The child starts up while the built-in vectors are read.
      Suite suite = replay == null ? chosen.withVectors(BuiltIn.examples()) : chosen;
      return new ConformReport(suite.run(child, progress));
    }
  }

  @Override
  void save(Report report) {
    Conformance result = ((ConformReport) report).result();
    if (junit != null) {
      OutputFiles.write(junit, JUnitXml.of(result, Duration.ofNanos(System.nanoTime() - started)));
    }
    if (save != null) {
      OutputFiles.write(save, Json.pretty(VectorsFile.toJson(result.failuresAsVectors())));
    }
  }

  /** A word of the command may be a file, or hold one, as in --table=FILE or sh -c 'run FILE'. */
  private void protectFilesIn(String word) {
    Stream.of(new String[] {word}, word.split("=", 2), word.split("[\\s='\"<;]+"))
        .flatMap(Stream::of)
        .map(File::new)
        .filter(File::isFile)
        .forEach(file -> guard.protect(file.toPath()));
  }

  private Suite suite() {
    Suite suite = replay == null ? Suite.of(define.catalog(), List.of()) : replayOf(replay);
    suite = only.isEmpty() ? suite : suite.only(only);
    suite = cases == null ? suite : suite.withCases(cases);
    suite = variant == null ? suite : suite.withVariant(Variant.parse(variant));
    suite = profile == Models.PROPER ? suite.properOnly() : suite;
    return (field == FieldChoice.DOUBLE ? suite.inDoubles() : suite).withSeed(seed);
  }

  private Suite replayOf(Path file) {
    List<Example> vectors = VectorsFile.read(read(file), define.catalog());
    if (vectors.isEmpty()) {
      throw new InvalidInputException(file.toString(), "holds no cases to replay");
    }
    return Suite.of(define.catalog(), vectors)
        .withDefinitions(vectors.stream().map(Example::definition).distinct().toList())
        .withCases(0);
  }
}
