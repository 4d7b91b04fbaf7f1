package exactrl.cli;

import exactrl.io.Documents;
import exactrl.io.FloatReading;
import exactrl.io.JsonObject;
import exactrl.io.Node;
import exactrl.io.OpenFile;
import exactrl.report.Report;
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
    try (OpenFile open = OpenFile.of(file)) {
      return read(open);
    }
  }

  final Node read(OpenFile file) {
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
    return report.text() + reading();
  }

  /** A line that says how binary floats were read, if that mattered or was asked about. */
  private String reading() {
    boolean bits = floats.rule() == FloatReading.Rule.BITS;
    if (!floats.isUsed()) {
      return bits ? "The input has no binary floats, so --numbers bits changed nothing.\n" : "";
    }
    return bits
        ? "Binary floats were read as their stored values (--numbers bits).\n"
        : "Binary floats were read as their shortest decimals (--numbers shortest).\n";
  }
}
