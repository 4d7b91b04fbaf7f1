package exactrl.bench;

import exactrl.analysis.BanditAnalysis;
import exactrl.analysis.Census;
import exactrl.io.UgapCertificateFile;
import exactrl.meanfield.Bandit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the certificates of the census's small models, on which Lean is timed. */
public final class CensusCertificates {
  private static final int MOST_STATES = 5;

  private CensusCertificates() {}

  /** Takes a folder, and the number of the census's models to go through. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0]));
    for (int index = 0; index < Integer.parseInt(args[1]); index++) {
      Bandit model = Census.model(1, index);
      if (model.states() <= MOST_STATES) {
        BanditAnalysis.of(model)
            .dynamics()
            .certificate()
            .ifPresent(
                found -> UgapCertificateFile.write(folder.resolve(model.name() + ".json"), found));
      }
    }
  }
}
