package exactrl.cli;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.Stage;
import exactrl.Work;
import exactrl.analysis.index.Priority;
import exactrl.audit.CallAudit;
import exactrl.audit.OrbitAudit;
import exactrl.audit.trace.TraceAuditor;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.imed.Variant;
import exactrl.io.BanditFile;
import exactrl.io.DefinitionsFile;
import exactrl.io.OpenFile;
import exactrl.io.TraceReader;
import exactrl.io.VectorsFile;
import exactrl.io.document.Node;
import exactrl.io.json.Json;
import exactrl.io.json.ValueReader;
import exactrl.meanfield.Bandit;
import exactrl.report.Report;
import exactrl.report.audit.OrbitReport;
import exactrl.report.audit.TraceReport;
import exactrl.report.audit.VectorsReport;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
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

  @Option(
      names = "--forever",
      description = "Prove that no decision of a bandit's orbit flips later, or for how long.")
  boolean forever;

  @Option(names = "--alpha", paramLabel = "A", description = "A budget in place of the bandit's.")
  @Nullable BigRational alpha;

  @Option(
      names = "--strict",
      description =
          "Count a sum that misses 1 by rounding, or a fragile step of a trace, as a finding.")
  boolean strict;

  @Option(
      names = "--break-ties",
      description = "Among equal priorities, serve the lower state first.")
  boolean breakTies;

  @Option(
      names = "--variant",
      paramLabel = "kinf|statrl",
      description = "The index that a trace should follow (default: its header's, or else kinf).")
  @Nullable String variant;

  @Mixin Define define = new Define();

  @Override
  Report run() {
    if (input.isPresent()) {
      return input.get().kind() == Node.Kind.LIST ? trace(input.get()) : document(read(file));
    }
    try (OpenFile open = OpenFile.of(file)) {
      if (open.isTable()) {
        throw new InvalidInputException(
            file.toString(),
            "a table is no bandit; name it in one, as in 'P0: " + file.getFileName() + "'");
      }
      return open.isTrace() ? trace(open, file.toFile().length()) : document(read(open));
    }
  }

  private Report document(Node document) {
    Node kind = document.get("kind");
    return switch (kind.text()) {
      case "bandit" -> bandit(document);
      case "vectors" -> vectors(document);
      case "imed-trace" -> throw kind.error("a trace is JSON Lines, with its header on line 1");
      case "definitions" ->
          throw kind.error(
              "give definitions with --define, beside a file of vectors to audit; or search one with 'falsify --definition NAME'");
      case "mdp" ->
          throw kind.error("an MDP goes to 'analyze', or to 'learn --trace' for a log to audit");
      default ->
          throw kind.error(
              "audit takes 'bandit', 'vectors' or 'imed-trace', not " + Names.quote(kind.text()));
    };
  }

  /** A request gives a trace as the list of its lines. */
  private Report trace(Node lines) {
    String text = lines.items().stream().map(Json::line).collect(Collectors.joining("\n"));
    try (OpenFile open = OpenFile.ofText(file, text)) {
      return trace(open, text.length());
    }
  }

  private Report trace(OpenFile open, long length) {
    refuseOptions("a trace", "--define", "--steps", "--forever", "--alpha", "--break-ties");
    Optional<Variant> chosen = Optional.ofNullable(variant).map(Variant::parse);
    try (Stage progress = Work.stage("audit", length > 0 ? length : Stage.UNKNOWN)) {
      TraceAuditor auditor =
          TraceReader.read(
              open,
              logged -> new TraceAuditor(chosen.map(logged::withVariant).orElse(logged)),
              progress);
      return new TraceReport(file.toString(), auditor.result(), strict);
    }
  }

  private Report bandit(Node document) {
    refuseOptions("a bandit", "--define", "--variant");
    Bandit bandit = BanditFile.read(document, Optional.ofNullable(alpha));
    Priority priority = document.locate(() -> priority(bandit));
    OrbitAudit.Options options = new OrbitAudit.Options(steps, forever, json);
    try {
      return new OrbitReport(
          OrbitAudit.of(bandit.withPriority(priority.values()), options), strict, priority);
    } catch (InvalidInputException e) {
      // The bandit is well formed by now, so only the orbit's length can be refused.
      throw e.at(file + ": --steps");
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
                  + e.reason());
    }
  }

  private Report vectors(Node document) {
    refuseOptions("vectors", "--forever", "--alpha", "--break-ties", "--variant");
    Catalog catalog = DefinitionsFile.within(document, define.catalog());
    List<CallAudit> calls =
        Work.untilLate(
            VectorsFile.cases(document).stream()
                .map(item -> Work.ifInTime(() -> audit(item, catalog))));
    return new VectorsReport(
        document.find("name").map(Node::text).orElse(file.toString()), calls, strict);
  }

  /** An audit computes the exact value itself, so a case needs none. */
  private static CallAudit audit(Node item, Catalog catalog) {
    Definition definition = VectorsFile.definitionOfCase(item, catalog);
    Node args = item.get("args");
    Arguments<BigRational> arguments = ValueReader.arguments(definition, args);
    String id = item.get("id").text();
    return args.locate(() -> CallAudit.of(id, definition, arguments));
  }
}
