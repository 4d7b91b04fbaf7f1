package exactrl.cli;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.analysis.index.Priority;
import exactrl.audit.CallAudit;
import exactrl.audit.OrbitAudit;
import exactrl.catalog.Catalog;
import exactrl.catalog.Example;
import exactrl.io.BanditFile;
import exactrl.io.Documents;
import exactrl.io.Node;
import exactrl.io.VectorsFile;
import exactrl.meanfield.Bandit;
import exactrl.report.OrbitReport;
import exactrl.report.Report;
import exactrl.report.VectorsReport;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "audit",
    description = "Find where floating point parts from the exact result.",
    footer = {"%nExample:", "  exactrl audit specs/models/tenths.yaml --steps 1000"})
final class AuditCommand extends DrawnJob {
  @Parameters(paramLabel = "FILE", description = "A bandit, vectors or an IMED-RL trace.")
  @SuppressWarnings("NullAway.Init")
  Path file;

  @Option(
      names = "--steps",
      paramLabel = "T",
      description = "Length of a bandit's orbit (default: 100).")
  int steps = 100;

  @Option(names = "--alpha", paramLabel = "A", description = "A budget in place of the bandit's.")
  @Nullable BigRational alpha;

  @Option(names = "--strict", description = "Count a sum that misses 1 by rounding as a finding.")
  boolean strict;

  @Option(
      names = "--break-ties",
      description = "Among equal priorities, serve the lower state first.")
  boolean breakTies;

  @Mixin TraceAuditOptions trace = new TraceAuditOptions();

  @Override
  Report run() {
    Node kind = Documents.readFirst(file).get("kind");
    return switch (kind.text()) {
      case "bandit" -> bandit(read(file));
      case "vectors" -> vectors(read(file));
      case "imed-trace" -> trace.run(file);
      default ->
          throw kind.error(
              "audit takes 'bandit', 'vectors' or 'imed-trace', not " + Names.quote(kind.text()));
    };
  }

  private Report bandit(Node document) {
    Bandit bandit = BanditFile.read(document, Optional.ofNullable(alpha));
    Priority priority = document.locate(() -> priority(bandit));
    try (Progress progress = new Progress("audit", steps)) {
      OrbitAudit audit =
          document.locate(
              () -> OrbitAudit.of(bandit.withPriority(priority.values()), steps, progress));
      return new OrbitReport(audit, strict, priority);
    }
  }

  private Priority priority(Bandit bandit) {
    try {
      return Priority.choose(bandit, breakTies);
    } catch (InvalidInputException e) {
      throw bandit.rewards().isEmpty()
          ? e
          : new InvalidInputException(
              "priority",
              "is missing, and the Whittle indices cannot stand in: "
                  + e.place()
                  + " "
                  + e.reason().replaceFirst("; --normalize.*", ""));
    }
  }

  private Report vectors(Node document) {
    List<CallAudit> calls = VectorsFile.cases(document).stream().map(AuditCommand::audit).toList();
    return new VectorsReport(
        document.find("name").map(Node::text).orElse(file.toString()), calls, strict);
  }

  private static CallAudit audit(Node item) {
    Example example = VectorsFile.example(item, Catalog.standard());
    return item.get("args")
        .locate(() -> CallAudit.of(example.id(), example.definition(), example.arguments()));
  }
}
