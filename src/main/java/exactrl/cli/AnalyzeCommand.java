package exactrl.cli;

import exactrl.InvalidInputException;
import exactrl.report.Report;
import picocli.CommandLine.Command;

@Command(name = "analyze")
final class AnalyzeCommand extends DrawnJob {
  @Override
  Report run() {
    throw new InvalidInputException("analyze", "is not available yet");
  }
}
