package exactrl.cli;

import exactrl.Labels;
import exactrl.Work;
import exactrl.io.Documents;
import exactrl.io.FloatReading;
import exactrl.io.OpenFile;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import exactrl.io.document.Reading;
import exactrl.report.Report;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/**
 * A command that reads models, whose arrays may hold binary floats, and works on them for a time.
 */
abstract class ModelJob extends Job {
  private FloatReading floats = new FloatReading(FloatReading.Rule.SHORTEST);
  private final List<Reading> readings = new ArrayList<>();

  @Option(
      names = "--numbers",
      paramLabel = "shortest|bits",
      description =
          "What a binary float from numpy means: its shortest decimal, as Python prints it"
              + " (default), or its stored value.")
  void numbers(FloatReading.Rule rule) {
    floats = new FloatReading(rule);
  }

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Stop after this long, and report what is finished, with exit status 3.")
  void timeout(double seconds) {
    if (!(seconds >= 0.001)) {
      throw new ParameterException(spec.commandLine(), "--timeout: must be at least 0.001 seconds");
    }
    work = Work.within(Duration.ofMillis((long) (seconds * 1000)));
  }

  @Override
  final Node read(Path file) {
    if (input.isPresent()) {
      refuseOptions("a request, which holds no binary floats", "--numbers");
      return noted(input.get());
    }
    try (OpenFile open = OpenFile.of(file)) {
      return read(open);
    }
  }

  final Node read(OpenFile file) {
    return noted(Work.stage("reading", () -> Documents.read(file, floats)));
  }

  private Node noted(Node document) {
    if (document.isModel()) {
      readings.add(document.reading());
    }
    return document;
  }

  @Override
  final JsonObject json(Report report) {
    if (readings.isEmpty()) {
      return super.json(report);
    }
    Labels labels = readings.get(0).labels();
    return super.json(report)
        .put("stateNames", Optional.of(labels.states()).filter(names -> !names.isEmpty()))
        .put("actionNames", Optional.of(labels.actions()).filter(names -> !names.isEmpty()))
        .put(
            "passedOver",
            passedOver()
                .map(
                    part ->
                        new JsonObject()
                            .put("file", part.getKey())
                            .put("parts", List.copyOf(part.getValue())))
                .toList())
        .put("numbers", floats.rule());
  }

  @Override
  final String text(Report report) {
    String parts =
        passedOver()
            .map(part -> String.join(", ", part.getValue()) + " in " + part.getKey())
            .collect(Collectors.joining("; "));
    return super.text(report)
        + (parts.isEmpty() ? "" : "Passed over: " + parts + ".\n")
        + reading();
  }

  private Stream<Map.Entry<String, Set<String>>> passedOver() {
    return readings.stream().flatMap(reading -> reading.passedOver().entrySet().stream());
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
