package exactrl.io;

import exactrl.InvalidInputException;
import exactrl.OutOfTimeException;
import exactrl.Work;
import exactrl.field.Doubles;
import exactrl.field.Fields;
import exactrl.imed.Settings;
import exactrl.imed.TraceStep;
import exactrl.imed.Variant;
import exactrl.io.document.Node;
import exactrl.io.file.FileErrors;
import exactrl.io.file.InputFiles;
import exactrl.io.file.LineReader;
import exactrl.io.json.JsonReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;

/** Reads a file of the kind {@code imed-trace} as a stream, one line at a time. */
public final class TraceReader {

  private static final int LINES_PER_REPORT = 1024;

  private TraceReader() {}

  /**
   * Makes a consumer from the header's settings, passes it every step, and returns it. An error,
   * the consumer's too, names its line. If the time of the {@link Work} runs out, the later steps
   * are left unread.
   */
  public static <C extends Consumer<TraceStep>> C read(
      Path file, Function<Settings<Double>, C> start) {
    try (OpenFile open = OpenFile.of(file)) {
      return read(open, start, characters -> {});
    }
  }

  /** The same, telling {@code progress} how many more characters were read. */
  public static <C extends Consumer<TraceStep>> C read(
      OpenFile open, Function<Settings<Double>, C> start, LongConsumer progress) {
    Path file = open.path();
    try {
      LineReader lines = new LineReader(InputFiles.decode(open.bytes()));
      C consumer = start.apply(settings(header(file.toString(), lines)));
      long number = 2;
      boolean hasStep = false;
      try {
        long unreported = 0;
        for (String line = lines.next(); line != null; number++, line = lines.next()) {
          if (!line.isBlank()) {
            Work.checkTime();
            consumer.accept(StepParser.parse(line));
            hasStep = true;
          }
          unreported += line.length() + 1;
          if (number % LINES_PER_REPORT == 0) {
            progress.accept(unreported);
            unreported = 0;
          }
        }
      } catch (InvalidInputException e) {
        throw e.within(file + ":" + number);
      } catch (OutOfTimeException e) {
        if (!hasStep) {
          throw e;
        }
      }
      if (!hasStep) {
        throw new InvalidInputException(file.toString(), "has a header but no step to audit");
      }
      return consumer;
    } catch (IOException e) {
      throw FileErrors.failure(file.toString(), e);
    }
  }

  private static Node header(String file, LineReader lines) throws IOException {
    String line;
    try {
      line = Objects.requireNonNullElse(lines.next(), "");
    } catch (InvalidInputException e) {
      throw e.within(file + ":1");
    }
    return JsonReader.parseLine(file, 1, line);
  }

  private static Settings<Double> settings(Node header) {
    Documents.require(
        header,
        OpenFile.TRACE_KIND,
        "states",
        "actions",
        "maxIter",
        "epsilon",
        "maxReward",
        "variant");
    Settings<Double> defaults = Settings.of(Fields.DOUBLE, 1, 1);
    int states = header.get("states").integer();
    int actions = header.get("actions").integer();
    int maxIter = header.find("maxIter").map(Node::integer).orElse(defaults.maxIter());
    double epsilon = header.find("epsilon").map(TraceReader::nearest).orElse(defaults.epsilon());
    double maxReward =
        header.find("maxReward").map(TraceReader::nearest).orElse(defaults.maxReward());
    String variant = header.find("variant").map(Node::text).orElse(defaults.variant().toString());
    return header.locate(
        () ->
            new Settings<>(
                Fields.DOUBLE,
                states,
                actions,
                maxIter,
                epsilon,
                maxReward,
                Variant.parse(variant)));
  }

  private static double nearest(Node number) {
    return Doubles.nearest(number.number());
  }
}
