package exactrl.io.document;

import java.nio.file.Path;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Where nodes come from.
 *
 * @param source what errors call it; empty for a line of the line protocol
 * @param file what paths are relative to, if the nodes come from a document on disk
 * @param arrays finds the nested lists that a node stands for
 */
public record Origin(
    String source,
    @Nullable Path file,
    BinaryFloats floats,
    Reading reading,
    BiFunction<Node, ExpectedArray, Node> arrays) {
  public static Origin ofText(String source) {
    return new Origin(source, null, new BinaryFloats(false), new Reading(), (node, shape) -> node);
  }

  /** The origin of an array file, which can name no further file. */
  public Origin named(String other) {
    return new Origin(other, null, floats, reading, arrays);
  }

  /** "model.json:4", or the source alone where there are no lines. */
  public String at(int line) {
    return source.isEmpty() || line <= 0 ? source : source + ":" + line;
  }
}
