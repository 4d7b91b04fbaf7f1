package exactrl.io;

import exactrl.imed.Settings;
import exactrl.imed.TraceStep;
import exactrl.io.document.JsonObject;
import exactrl.io.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Optional;
import java.util.function.Consumer;

/** Writes a file of the kind {@code imed-trace}: a header line, then a line for each step. */
public final class TraceWriter implements Consumer<TraceStep> {
  private final Writer out;

  /**
   * Writes the header.
   *
   * @param source free text that says where the run came from
   */
  public TraceWriter(Writer out, Settings<Double> settings, String source) {
    this.out = out;
    write(
        new JsonObject()
            .put("kind", OpenFile.TRACE_KIND)
            .put("states", settings.states())
            .put("actions", settings.actions())
            .put("maxIter", settings.maxIter())
            .put("epsilon", settings.epsilon())
            .put("maxReward", settings.maxReward())
            .put("variant", settings.variant())
            .put("source", source));
  }

  @Override
  public void accept(TraceStep step) {
    write(
        new JsonObject()
            .put("state", step.state())
            .put("action", step.action())
            .put("reward", step.reward())
            .put("next", step.next())
            .putIfPresent("reset", Optional.of(true).filter(unused -> step.reset()))
            .putIfPresent("phi", step.phi())
            .putIfPresent("index", step.index()));
  }

  private void write(JsonObject line) {
    try {
      out.write(Json.line(line));
      out.write('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
