package exactrl.cli;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.LimitExceededException;
import exactrl.Work;
import exactrl.audit.CallAudit;
import exactrl.audit.Comparison;
import exactrl.audit.Differential;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Reason;
import exactrl.catalog.Value;
import exactrl.io.ArgumentsFile;
import exactrl.io.document.Node;
import exactrl.numeral.Digits;
import exactrl.report.Report;
import exactrl.report.audit.EvalReport;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "eval",
    description = "Evaluate one definition, exact and double side by side.",
    footer = {"%nExample:", "  exactrl eval IsPriorityRegion specs/models/tenths.yaml --state 2"})
final class EvalCommand extends ModelJob {
  /** What doubles get once the time has run out. */
  private static final Duration GRACE = Duration.ofSeconds(1);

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

  @Option(
      names = "--digits",
      paramLabel = "N",
      description = "Give each exact number as a decimal, with N proved digits.")
  @Nullable Integer digits;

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
    Optional<Digits> asked = placedAtOptions(() -> Optional.ofNullable(digits).map(Digits::new));
    Node document = read(file);
    Arguments<BigRational> arguments =
        ArgumentsFile.read(define.catalog(), definition, document, overrides);
    return document.locate(
        () ->
            Work.ifInTime(() -> evaluate(definition, arguments, asked))
                .orElseGet(() -> inDoublesOnly(definition, arguments)));
  }

  /** People read a few digits, but programs get fractions while that is possible. */
  private Report evaluate(
      Definition definition, Arguments<BigRational> arguments, Optional<Digits> asked) {
    if (!json || asked.isPresent()) {
      Comparison comparison = Differential.of(definition, arguments, asked.orElse(Digits.DEFAULT));
      return report(definition, arguments, comparison, asked);
    }
    try {
      return report(definition, arguments, Differential.of(definition, arguments), asked);
    } catch (LimitExceededException e) {
      if (definition.steps(arguments) == 0) {
        throw e;
      }
      // Too many steps for fractions need not be too many for enclosures.
      return evaluate(definition, arguments, Optional.of(Digits.DEFAULT));
    }
  }

  private Report inDoublesOnly(Definition definition, Arguments<BigRational> arguments) {
    Comparison comparison =
        Work.within(GRACE).run(() -> Differential.outOfTime(definition, arguments));
    return report(definition, arguments, comparison, Optional.empty());
  }

  private Report report(
      Definition definition,
      Arguments<BigRational> arguments,
      Comparison comparison,
      Optional<Digits> written) {
    Optional<Reason> reason =
        Work.ifInTime(() -> definition.explain(arguments)).flatMap(why -> why);
    return new EvalReport(new CallAudit(file.toString(), definition, comparison), reason, written);
  }
}
