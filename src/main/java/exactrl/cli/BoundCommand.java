package exactrl.cli;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.Names;
import exactrl.Stage;
import exactrl.Work;
import exactrl.bound.BoundProblem;
import exactrl.bound.ErrorBound;
import exactrl.bound.ErrorBound.Verdict;
import exactrl.cases.Inputs;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.fpcore.FpCore;
import exactrl.io.ArgumentsFile;
import exactrl.io.document.Node;
import exactrl.io.file.FileErrors;
import exactrl.io.file.InputFiles;
import exactrl.report.Report;
import exactrl.report.audit.BoundReport;
import exactrl.report.text.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "bound",
    description = "Prove the worst rounding error over a range, and show an input near it.",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  exactrl bound variance --define specs/definitions/variance.yaml --states 3",
      "  exactrl bound meanFieldMap specs/models/tenths.yaml --over mass",
      "  exactrl bound specs/definitions/roots.fpcore --max-error 1e-15"
    })
final class BoundCommand extends ModelJob {
  @Parameters(
      index = "0",
      paramLabel = "NAME",
      description = "A definition, or a file of FPCore (.fpcore).")
  @SuppressWarnings("NullAway.Init")
  String subject;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FILE",
      description = "Arguments that are fixed, or a bandit. The rest range.")
  @Nullable Path file;

  @Option(
      names = "--over",
      paramLabel = "ARGUMENT",
      split = ",",
      description = "Let it range although FILE gives it; may be repeated.")
  List<String> over = new ArrayList<>();

  @Option(names = "--states", paramLabel = "N", description = "The size of the vectors that range.")
  @Nullable Integer states;

  @Option(
      names = "--inputs",
      paramLabel = "real|double",
      description = "Reals, whose rounding counts (default), or doubles.")
  Inputs inputs = Inputs.REAL;

  @Option(
      names = "--max-error",
      paramLabel = "E",
      description = "Exit with 1 unless every bound is at most E.")
  @Nullable BigRational maxError;

  @Option(
      names = "--effort",
      paramLabel = "K",
      description = "Work up to K times as long, for closer figures (default: 1).")
  int effort = 1;

  @Mixin Define define = new Define();

  @Override
  Report run() {
    if (maxError != null && maxError.signum() < 0) {
      throw new InvalidInputException("--max-error", "must be at least 0");
    }
    Limits.within("--effort", effort, 1, BoundProblem.MAX_EFFORT);
    boolean cores = subject.toLowerCase(Locale.ROOT).endsWith(".fpcore");
    return new BoundReport(
        cores ? ofCores(Path.of(subject)) : List.of(ofDefinition()), Optional.ofNullable(maxError));
  }

  /** Bad input outranks a finding. */
  @Override
  int status(Report report) {
    List<String> errors =
        ((BoundReport) report)
            .bounds().stream()
                .filter(each -> each.verdict() == Verdict.INVALID)
                .flatMap(each -> each.reason().stream())
                .toList();
    errors.forEach(error -> spec.commandLine().getErr().println("exactrl: " + Text.plain(error)));
    return errors.isEmpty() ? super.status(report) : Main.BAD_INPUT;
  }

  private List<ErrorBound> ofCores(Path path) {
    refuseOptions("FPCore", "--over", "--states", "--define", "--numbers");
    if (file != null) {
      throw new InvalidInputException(file.toString(), "FPCore takes no second file");
    }
    List<FpCore> cores;
    try {
      cores = FpCore.parse(subject, InputFiles.text(path));
    } catch (IOException e) {
      throw FileErrors.failure(subject, e);
    }
    List<ErrorBound> bounds = new ArrayList<>();
    try (Stage progress = Work.stage("cores", cores.size())) {
      for (FpCore core : cores) {
        bounds.add(ofCore(core));
        progress.accept(1);
      }
    }
    return bounds;
  }

  private ErrorBound ofCore(FpCore core) {
    if (core instanceof FpCore.Unsupported unsupported) {
      return ErrorBound.refused(core.name(), Verdict.UNSUPPORTED, unsupported.reason());
    } else if (core instanceof FpCore.Invalid invalid) {
      return ErrorBound.refused(core.name(), Verdict.INVALID, invalid.error().getMessage());
    }
    try {
      return bound(BoundProblem.of(((FpCore.Supported) core).definition()));
    } catch (InvalidInputException e) {
      return ErrorBound.refused(core.name(), Verdict.INVALID, e.getMessage());
    }
  }

  private ErrorBound ofDefinition() {
    Definition definition = define.catalog().get(subject);
    List<String> names = definition.parameters().stream().map(Parameter::name).toList();
    for (String name : over) {
      if (!names.contains(name)) {
        throw new InvalidInputException("--over", Names.unknown("argument", name, names));
      }
    }
    BoundProblem problem = BoundProblem.of(definition);
    if (file != null) {
      Node document = read(file);
      if (over.contains("mass") && ArgumentsFile.hasClasses(document)) {
        throw new InvalidInputException(
            "--over",
            "mass would range over all distributions, but the classes in "
                + file
                + " fix their shares");
      }
      problem = problem.fixing(ArgumentsFile.readGiven(define.catalog(), definition, document));
    }
    return bound(problem);
  }

  private ErrorBound bound(BoundProblem problem) {
    return placedAtOptions(
        () -> {
          BoundProblem sized = states == null ? problem : problem.withStates(states);
          return ErrorBound.of(
              sized.over(over.toArray(String[]::new)).withInputs(inputs).withEffort(effort));
        });
  }
}
