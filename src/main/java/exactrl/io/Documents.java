package exactrl.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.Names;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;

/** Parses JSON and YAML into {@link Node}s. */
public final class Documents {
  private static final StreamReadConstraints CONSTRAINTS =
      StreamReadConstraints.builder()
          .maxNumberLength(Limits.NUMBER_LENGTH)
          .maxNestingDepth(50)
          .build();
  private static final JsonFactory JSON =
      JsonFactory.builder().streamReadConstraints(CONSTRAINTS).build();

  /** Apart, so that reading JSON loads no YAML class. */
  private static final class Yaml {
    static final JsonFactory FACTORY = create();

    private static JsonFactory create() {
      LoaderOptions options = new LoaderOptions();
      options.setCodePointLimit(Integer.MAX_VALUE);
      return YAMLFactory.builder()
          .loaderOptions(options)
          .streamReadConstraints(CONSTRAINTS)
          .build();
    }
  }

  private interface Opener {
    JsonParser open() throws IOException;
  }

  private final String source;
  private final int linesBefore;

  private Documents(String source, int linesBefore) {
    this.source = source;
    this.linesBefore = linesBefore;
  }

  /** Reads a file: JSON if its name ends in .json or .jsonl, and YAML otherwise. */
  public static Node read(Path file) {
    return read(file, true);
  }

  /** Reads only a file's first value, such as the header of a JSON Lines file. */
  public static Node readFirst(Path file) {
    return read(file, false);
  }

  /**
   * Parses one line of JSON. Errors name {@code source} and {@code line}, unless source is empty.
   */
  public static Node parseLine(String source, int line, String text) {
    return new Documents(source, line - 1).parse(() -> JSON.createParser(text), true);
  }

  /** Parses YAML or JSON text, which errors call {@code source}. */
  public static Node parse(String source, String text) {
    return new Documents(source, 0).parse(() -> Yaml.FACTORY.createParser(text), true);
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

  /** Why a file cannot be read or written, as an error that names it. */
  public static InvalidInputException failure(String file, IOException cause) {
    String reason =
        cause instanceof NoSuchFileException
            ? "no such file or folder"
            : cause instanceof AccessDeniedException
                ? "permission denied"
                : String.valueOf(cause.getMessage());
    return new InvalidInputException(file, reason);
  }

  private static Node read(Path file, boolean whole) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    JsonFactory factory = name.endsWith(".json") || name.endsWith(".jsonl") ? JSON : Yaml.FACTORY;
    try (InputStream bytes = Files.newInputStream(file)) {
      return new Documents(file.toString(), 0).parse(() -> factory.createParser(bytes), whole);
    } catch (IOException e) {
      throw failure(file.toString(), e);
    }
  }

  private Node parse(Opener opener, boolean whole) {
    try (JsonParser parser = opener.open()) {
      if (parser.nextToken() == null) {
        throw new InvalidInputException(source, "is empty");
      }
      Node root = node(parser, null);
      fill(root, parser);
      if (whole && parser.nextToken() != null) {
        throw node(parser, null).error("more follows the end of the document");
      }
      return root;
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String place =
          source.isEmpty() || at == null ? source : source + ":" + (linesBefore + at.getLineNr());
      throw new InvalidInputException(
          place, e.getOriginalMessage().replaceAll("\\s+", " ").strip());
    } catch (IOException e) {
      throw failure(source, e);
    }
  }

  private void fill(Node node, JsonParser parser) throws IOException {
    while (node.kind() == Node.Kind.LIST && parser.nextToken() != JsonToken.END_ARRAY) {
      Node item = node(parser, node);
      node.add(item);
      fill(item, parser);
    }
    while (node.kind() == Node.Kind.OBJECT && parser.nextToken() != JsonToken.END_OBJECT) {
      String key = parser.currentName();
      parser.nextToken();
      Node member = node(parser, node);
      node.put(key, member);
      fill(member, parser);
    }
  }

  private Node node(JsonParser parser, @Nullable Node parent) throws IOException {
    Node.Kind kind =
        switch (parser.currentToken()) {
          case START_OBJECT -> Node.Kind.OBJECT;
          case START_ARRAY -> Node.Kind.LIST;
          case VALUE_NUMBER_INT -> Node.Kind.INTEGER;
          case VALUE_NUMBER_FLOAT -> Node.Kind.DECIMAL;
          case VALUE_TRUE, VALUE_FALSE -> Node.Kind.FLAG;
          case VALUE_NULL -> Node.Kind.NULL;
          default -> Node.Kind.STRING;
        };
    return new Node(
        source,
        linesBefore + parser.currentTokenLocation().getLineNr(),
        parent,
        kind,
        parser.getText());
  }
}
