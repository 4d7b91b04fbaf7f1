package exactrl.cli;

import exactrl.InvalidInputException;
import exactrl.report.Report;
import picocli.CommandLine.Command;

@Command(name = "audit")
final class AuditCommand extends DrawnJob {
  @Override
  Report run() {
    throw new InvalidInputException("audit", "is not available yet");
  }
}
