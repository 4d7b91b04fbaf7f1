package exactrl.io;

import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.io.array.ArraySource;
import exactrl.io.document.Node;
import exactrl.io.document.Origin;
import exactrl.io.document.Reading;
import exactrl.io.document.TreeBuilder;
import exactrl.io.file.FileErrors;
import exactrl.io.file.InputFiles;
import exactrl.io.json.JsonReader;
import exactrl.io.mdp.GymnasiumTable;
import exactrl.io.numpy.NpzReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads documents into {@link Node}s. */
public final class Documents {
  private Documents() {}

  /**
   * Reads a file by the end of its name: JSON, a numpy archive, a table of an MDP's transitions,
   * and otherwise YAML. A binary float means its shortest decimal.
   */
  public static Node read(Path file) {
    return read(file, new FloatReading(FloatReading.Rule.SHORTEST));
  }

  /** The same, with this reading of the binary floats in the file and in those that it names. */
  public static Node read(Path file, FloatReading floats) {
    try (OpenFile open = OpenFile.of(file)) {
      return read(open, floats);
    }
  }

  /** The same for a file that is open already. */
  public static Node read(OpenFile open, FloatReading floats) {
    Path file = open.path();
    Origin origin =
        new Origin(file.toString(), file, floats.values(), new Reading(), ArraySource::resolve);
    try {
      InputFiles.requireKnownFormat(file);
      InputFiles.requireSize(file);
      InputStream bytes = InputFiles.limited(file, open.bytes());
      return switch (InputFiles.extension(file)) {
        case "json", "jsonl", "ndjson" -> modelIfDumped(JsonReader.read(origin, bytes));
        case "npz" -> NpzReader.model(origin, file);
        case "npy" ->
            throw new InvalidInputException(
                origin.source(),
                "holds one array; name it in a model, as in 'P0: " + file.getFileName() + "'");
        default ->
            open.isTable()
                ? modelOfTable(origin, file)
                : YamlReader.read(origin, InputFiles.decode(bytes));
      };
    } catch (IOException e) {
      throw FileErrors.failure(origin.source(), e);
    }
  }

  /** Parses YAML or JSON text, which errors call {@code source}. It can name no file. */
  public static Node parse(String source, String text) {
    try {
      return YamlReader.read(Origin.ofText(source), new StringReader(text));
    } catch (IOException e) {
      throw FileErrors.failure(source, e);
    }
  }

  /** Checks a document's {@code kind}, and allows these fields beside kind, name and source. */
  public static Node require(Node document, String kind, String... fields) {
    Node found = document.get("kind");
    if (!found.text().equals(kind)) {
      throw found.error("expected '" + kind + "', found " + Names.quote(found.text()));
    }
    List<String> allowed = new ArrayList<>(List.of("kind", "name", "source"));
    allowed.addAll(List.of(fields));
    return document.allowOnly(allowed);
  }

  /** Refuses another version of a format. Call it first: a later version may have other fields. */
  public static void requireVersion(Node document, int known) {
    Node version = document.get("version");
    if (version.integer() != known) {
      throw version.error("is " + version.integer() + ", but this exactrl reads version " + known);
    }
  }

  /** The only model that one table can hold is an MDP's list of transitions. */
  private static Node modelOfTable(Origin origin, Path file) {
    TreeBuilder tree = mdpWith("transitions", origin);
    tree.value(Node.Kind.STRING, 0, String.valueOf(file.getFileName()));
    return tree.close();
  }

  /** Gymnasium's P needs no model around it. */
  private static Node modelIfDumped(Node document) {
    if (!GymnasiumTable.isDumped(document)) {
      return document;
    }
    TreeBuilder tree = mdpWith("P", document.origin());
    tree.attach(document, 0, 1, 1);
    return tree.close();
  }

  /** An MDP that awaits the value of its one field. */
  private static TreeBuilder mdpWith(String field, Origin origin) {
    TreeBuilder tree = new TreeBuilder(origin, null);
    tree.open(Node.Kind.OBJECT, 0);
    tree.key("kind");
    tree.value(Node.Kind.STRING, 0, "mdp");
    tree.key(field);
    return tree;
  }
}
