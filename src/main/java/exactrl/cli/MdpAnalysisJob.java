package exactrl.cli;

import exactrl.io.Node;
import exactrl.report.Report;
import java.nio.file.Path;
import java.util.Optional;

/** The part of {@code analyze} that takes an MDP. */
final class MdpAnalysisJob {
  private MdpAnalysisJob() {}

  @SuppressWarnings("DoNotCallSuggester")
  static Report run(Node document, boolean normalize, Optional<Path> certificate) {
    throw document.error("MDPs cannot be analysed yet");
  }
}
