package exactrl.cli;

import exactrl.analysis.mdp.MdpAnalysis;
import exactrl.io.Json;
import exactrl.io.MdpCertificateFile;
import exactrl.io.MdpFile;
import exactrl.io.Node;
import exactrl.io.OutputFiles;
import exactrl.mdp.Mdp;
import exactrl.report.MdpReport;
import exactrl.report.Report;
import java.nio.file.Path;
import java.util.Optional;

/** The part of {@code analyze} that takes an MDP. */
final class MdpAnalysisJob {
  private MdpAnalysisJob() {}

  static Report run(Node document, boolean normalize, Optional<Path> certificate) {
    Mdp mdp = MdpFile.read(document, normalize);
    certificate.ifPresent(OutputFiles::withdraw);
    MdpAnalysis analysis;
    try (Progress progress = new Progress("analyze", Job.UNKNOWN_TOTAL)) {
      analysis = MdpFile.locate(document, () -> MdpAnalysis.of(mdp, progress));
    }
    certificate.ifPresent(
        file ->
            OutputFiles.write(
                file, Json.pretty(MdpCertificateFile.toJson(analysis.certificate()))));
    return new MdpReport(analysis);
  }
}
