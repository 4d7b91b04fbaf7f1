package exactrl.cli;

import exactrl.audit.trace.TraceAuditor;
import exactrl.imed.Variant;
import exactrl.io.TraceReader;
import exactrl.report.Report;
import exactrl.report.TraceReport;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The part of {@code audit} that takes a trace. */
final class TraceAuditOptions {
  @Option(
      names = "--variant",
      paramLabel = "kinf|statrl",
      description = "The index that a trace should follow (default: its header's, or else kinf).")
  @Nullable String variant;

  Report run(Path trace) {
    Optional<Variant> chosen = Optional.ofNullable(variant).map(Variant::parse);
    try (Progress progress = new Progress("audit", trace.toFile().length())) {
      TraceAuditor auditor =
          TraceReader.read(
              trace,
              logged -> new TraceAuditor(chosen.map(logged::withVariant).orElse(logged)),
              progress);
      return new TraceReport(trace.toString(), auditor.result());
    }
  }
}
