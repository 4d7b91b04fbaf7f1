package exactrl.cli;

import exactrl.InvalidInputException;
import exactrl.report.Report;
import picocli.CommandLine.Command;

@Command(name = "falsify")
final class FalsifyCommand extends Job {
  @Override
  Report run() {
    throw new InvalidInputException("falsify", "is not available yet");
  }
}
