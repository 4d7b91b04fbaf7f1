package exactrl.cli;

import exactrl.io.Documents;
import exactrl.io.FloatReading;
import exactrl.io.JsonObject;
import exactrl.io.Node;
import exactrl.report.Report;
import exactrl.report.Text;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** A command that reads models, whose arrays may hold binary floats. */
abstract class ModelJob extends Job {
  private FloatReading floats = new FloatReading(FloatReading.Rule.SHORTEST);
  private boolean hasReadModel;

  @Option(
      names = "--numbers",
      paramLabel = "shortest|bits",
      description =
          "What a binary float from numpy means: its shortest decimal, as Python prints it"
              + " (default), or its stored value.")
  void numbers(FloatReading.Rule rule) {
    floats = new FloatReading(rule);
  }

  @Override
  final Node read(Path file) {
    Node document = Documents.read(file, floats);
    hasReadModel |= Documents.isModel(document);
    return document;
  }

  @Override
  final JsonObject json(Report report) {
    return hasReadModel ? report.json().put("numbers", floats.rule()) : report.json();
  }

  @Override
  final String text(Report report) {
    boolean bits = floats.rule() == FloatReading.Rule.BITS;
    if (floats.count() == 0) {
      return report.text()
          + (bits ? "The input has no binary floats, so --numbers bits changed nothing.\n" : "");
    }
    return report.text()
        + "Read "
        + Text.count(floats.count(), "binary float")
        + (bits
            ? " by stored value (--numbers bits).\n"
            : " by shortest decimal; --numbers bits takes the stored values.\n");
  }
}
