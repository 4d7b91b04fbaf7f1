package exactrl.io;

import exactrl.InvalidInputException;
import exactrl.Names;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads documents into {@link Node}s. */
public final class Documents {
  static final String NOT_UNICODE =
      "is not UTF-8 text; save it as UTF-8 (in Excel, as 'CSV UTF-8')";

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
    Origin origin = new Origin(file.toString(), file, floats, new Reading());
    try {
      InputFiles.requireKnownFormat(file);
      InputStream bytes = InputFiles.limited(open);
      return switch (InputFiles.extension(file)) {
        case "json", "jsonl", "ndjson" -> JsonReader.read(origin, bytes);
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
      throw failure(origin.source(), e);
    }
  }

  /**
   * Parses one line of JSON. Errors name {@code source} and {@code line}, unless source is empty.
   */
  public static Node parseLine(String source, int line, String text) {
    try {
      return JsonReader.read(Origin.ofText(source), text, line - 1);
    } catch (IOException e) {
      throw failure(source, e);
    }
  }

  /** Parses YAML or JSON text, which errors call {@code source}. It can name no file. */
  public static Node parse(String source, String text) {
    try {
      return YamlReader.read(Origin.ofText(source), new StringReader(text));
    } catch (IOException e) {
      throw failure(source, e);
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

  /** Whether this is a bandit, an MDP or a definition's arguments, which have no kind. */
  public static boolean isModel(Node document) {
    return document.kind() == Node.Kind.OBJECT
        && document
            .find("kind")
            .map(kind -> kind.text().equals("bandit") || kind.text().equals("mdp"))
            .orElse(true);
  }

  /** Why a file cannot be read or written, as an error that names it. */
  public static InvalidInputException failure(String file, IOException cause) {
    return new InvalidInputException(file, reason(cause));
  }

  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (cause instanceof AccessDeniedException) {
      return "permission denied";
    } else if (cause instanceof CharacterCodingException
        || cause instanceof CharConversionException) {
      return NOT_UNICODE;
    }
    return String.valueOf(
        cause instanceof FileSystemException system ? system.getReason() : cause.getMessage());
  }

  /** The only model that one table can hold is an MDP's list of transitions. */
  private static Node modelOfTable(Origin origin, Path file) {
    TreeBuilder tree = new TreeBuilder(origin, null);
    tree.open(Node.Kind.OBJECT, 0);
    tree.key("kind");
    tree.value(Node.Kind.STRING, 0, "mdp");
    tree.key("transitions");
    tree.value(Node.Kind.STRING, 0, String.valueOf(file.getFileName()));
    return tree.close();
  }
}
