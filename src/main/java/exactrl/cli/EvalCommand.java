package exactrl.cli;

import exactrl.InvalidInputException;
import exactrl.report.Report;
import picocli.CommandLine.Command;

@Command(name = "eval")
final class EvalCommand extends Job {
  @Override
  Report run() {
    throw new InvalidInputException("eval", "is not available yet");
  }
}
