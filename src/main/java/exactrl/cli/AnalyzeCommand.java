package exactrl.cli;

import exactrl.Names;
import exactrl.io.Node;
import exactrl.report.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "analyze", description = "Analyse a restless bandit or an MDP exactly.")
final class AnalyzeCommand extends DrawnJob {
  @Parameters(paramLabel = "FILE", description = "A bandit or an MDP.")
  @SuppressWarnings("NullAway.Init")
  Path file;

  @Option(names = "--normalize", description = "Divide each row by its sum, however far from 1.")
  boolean normalize;

  @Option(
      names = "--certificate",
      paramLabel = "OUT",
      description = "Write the proof of the verdict, for 'exactrl check'.")
  @Nullable Path certificate;

  @Override
  Report run() {
    Node document = read(file);
    Node kind = document.get("kind");
    return switch (kind.text()) {
      case "mdp" -> MdpAnalysisJob.run(document, normalize, Optional.ofNullable(certificate));
      case "bandit" -> throw document.error("bandits cannot be analysed yet");
      default -> throw kind.error(Names.unknown("kind", kind.text(), List.of("bandit", "mdp")));
    };
  }
}
