package exactrl.cli;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.check.CheckReport;
import exactrl.check.Checker;
import exactrl.check.ModelMatch;
import exactrl.io.document.Node;
import exactrl.report.Report;
import exactrl.report.text.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Re-verify vectors, claims, counterexamples and certificates.",
    footer = {
      "%nExamples:",
      "  exactrl check counterexamples",
      "  exactrl check proof.json --model specs/models/tenths.yaml"
    })
final class CheckCommand extends ModelJob {
  @Parameters(paramLabel = "PATH", description = "Files or folders (default: the built-in ones).")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "Fail unless each certificate is about this bandit or MDP.")
  @Nullable Path model;

  @Option(names = "--alpha", paramLabel = "A", description = "With --model: in place of its alpha.")
  @Nullable BigRational alpha;

  @Option(
      names = "--discount",
      paramLabel = "B",
      description = "With --model: the discount that its analysis had.")
  @Nullable BigRational discount;

  @Mixin Define define = new Define();

  @Override
  Report run() {
    Optional<ModelMatch> match = match();
    if (paths.isEmpty()) {
      refuseOptions("a check of the built-in files", "--define");
    }
    List<Checker.FileOutcomes> files = check(match);
    if (files.size() == 1 && files.get(0).error().isPresent()) {
      throw files.get(0).error().get();
    }
    if (files.stream().allMatch(file -> file.finished() && file.outcomes().isEmpty())) {
      throw new InvalidInputException(
          String.join(", ", paths.stream().map(Path::toString).toList()), "holds nothing to check");
    }
    return new CheckReport(files);
  }

  /** Bad input outranks a finding, as it does when it is the only file. */
  @Override
  int status(Report report) {
    List<String> unchecked = ((CheckReport) report).unchecked();
    if (unchecked.isEmpty()) {
      return super.status(report);
    }
    spec.commandLine().getErr().println("exactrl: could not check " + Text.of(unchecked));
    return Main.BAD_INPUT;
  }

  private List<Checker.FileOutcomes> check(Optional<ModelMatch> match) {
    if (input.isPresent()) {
      return List.of(Checker.outcomes(INPUT, input.get(), define.catalog(), match));
    }
    return paths.isEmpty() ? Checker.checkBuiltIn() : Checker.check(paths, define.catalog(), match);
  }

  private Optional<ModelMatch> match() {
    if (model == null) {
      refuseOptions("a check without --model", "--alpha", "--discount", "--numbers");
      return Optional.empty();
    }
    if (paths.isEmpty()) {
      throw new InvalidInputException("--model", "needs a certificate to hold against it");
    }
    Node document = read(model);
    if (document.get("kind").text().equals("mdp")) {
      refuseOptions("an MDP", "--alpha");
    }
    return Optional.of(
        new ModelMatch(
            model.toString(), document, Optional.ofNullable(alpha), Optional.ofNullable(discount)));
  }
}
