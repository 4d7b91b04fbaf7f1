package exactrl.cli;

import exactrl.InvalidInputException;
import exactrl.report.Report;
import picocli.CommandLine.Command;

@Command(name = "learn")
final class LearnCommand extends DrawnJob {
  @Override
  Report run() {
    throw new InvalidInputException("learn", "is not available yet");
  }
}
