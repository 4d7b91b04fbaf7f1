package exactrl.cli;

import exactrl.InvalidInputException;
import exactrl.report.Report;
import picocli.CommandLine.Command;

@Command(name = "conform")
final class ConformCommand extends Job {
  @Override
  Report run() {
    throw new InvalidInputException("conform", "is not available yet");
  }
}
