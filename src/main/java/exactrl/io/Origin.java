package exactrl.io;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where nodes come from.
 *
 * @param source what errors call it; empty for a line of the line protocol
 * @param file what paths are relative to, if the nodes come from a document on disk
 */
record Origin(String source, @Nullable Path file, FloatReading floats, Reading reading) {
  static Origin ofText(String source) {
    return new Origin(source, null, new FloatReading(FloatReading.Rule.SHORTEST), new Reading());
  }

  /** The origin of an array file, which can name no further file. */
  Origin named(String other) {
    return new Origin(other, null, floats, reading);
  }

  /** "model.json:4", or the source alone where there are no lines. */
  String at(int line) {
    return source.isEmpty() || line <= 0 ? source : source + ":" + line;
  }
}
