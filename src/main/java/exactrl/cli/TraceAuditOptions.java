package exactrl.cli;

import exactrl.InvalidInputException;
import exactrl.report.Report;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The part of {@code audit} that takes a trace. */
final class TraceAuditOptions {
  @Option(names = "--variant", paramLabel = "kinf|statrl")
  @Nullable String variant;

  @SuppressWarnings("DoNotCallSuggester")
  Report run(Path trace) {
    throw new InvalidInputException(trace.toString(), "traces cannot be audited yet");
  }
}
