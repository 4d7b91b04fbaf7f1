package exactrl.io.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import exactrl.Limits;
import exactrl.io.document.Node;
import exactrl.io.document.Origin;
import exactrl.io.document.TreeBuilder;
import exactrl.io.file.FileErrors;
import exactrl.io.file.InputLimits;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;

/** Reads JSON. */
public final class JsonReader {

  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNumberLength(Limits.NUMBER_LENGTH)
                  .maxStringLength(InputLimits.STRING)
                  .maxNameLength(InputLimits.STRING)
                  .build())
          .build();

  private JsonReader() {}

  public static Node read(Origin origin, InputStream bytes) throws IOException {
    return read(origin, FACTORY.createParser(bytes), 0);
  }

  /**
   * Parses one line of JSON. Errors name {@code source} and {@code line}, unless source is empty.
   */
  public static Node parseLine(String source, int line, String text) {
    try {
      return read(Origin.ofText(source), text, line - 1);
    } catch (IOException e) {
      throw FileErrors.failure(source, e);
    }
  }

  private static Node read(Origin origin, String text, int linesBefore) throws IOException {
    String unmarked = text.startsWith("\uFEFF") ? text.substring(1) : text;
    return read(origin, FACTORY.createParser(unmarked), linesBefore);
  }

  private static Node read(Origin origin, JsonParser parser, int linesBefore) throws IOException {
    TreeBuilder tree = new TreeBuilder(origin, null);
    try {
      while (!tree.isComplete() && parser.nextToken() != null) {
        add(parser, tree, linesBefore + parser.currentTokenLocation().getLineNr());
      }
      if (parser.nextToken() != null) {
        throw tree.error(
            linesBefore + parser.currentTokenLocation().getLineNr(),
            "more follows the end of the document");
      }
      return tree.root();
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
      throw tree.error(linesBefore + at.getLineNr(), reason(e, at));
    } finally {
      parser.close();
    }
  }

  private static void add(JsonParser parser, TreeBuilder tree, int line) throws IOException {
    JsonToken token = parser.currentToken();
    switch (token) {
      case START_OBJECT -> tree.open(Node.Kind.OBJECT, line);
      case START_ARRAY -> tree.open(Node.Kind.LIST, line);
      case END_OBJECT, END_ARRAY -> tree.close();
      case FIELD_NAME -> tree.key(parser.currentName());
      default -> tree.value(kind(token), line, parser.getText());
    }
  }

  private static Node.Kind kind(JsonToken token) {
    return switch (token) {
      case VALUE_NUMBER_INT -> Node.Kind.INTEGER;
      case VALUE_NUMBER_FLOAT -> Node.Kind.DECIMAL;
      case VALUE_TRUE, VALUE_FALSE -> Node.Kind.FLAG;
      case VALUE_NULL -> Node.Kind.NULL;
      default -> Node.Kind.STRING;
    };
  }

  /** The parser's message, without its advice to programmers. */
  private static String reason(JsonProcessingException problem, JsonLocation at) {
    String message = problem.getOriginalMessage();
    if (problem instanceof StreamConstraintsException) {
      return String.format(
          Locale.ROOT,
          "a value is too long; the limit is %,d characters for a number, and %,d for a string",
          Limits.NUMBER_LENGTH,
          InputLimits.STRING);
    }
    if (problem instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
      return "the JSON ends too early; a bracket or a quote is not closed";
    }
    if (message.startsWith("Invalid UTF-")) {
      return FileErrors.NOT_UNICODE;
    }
    String plain =
        message
            .replaceFirst("(?s)maybe a \\(non-standard\\) comment.*", "JSON has no comments")
            .replaceFirst("(?s)^Non-standard token ('.*?').*", "$1 is not a JSON number")
            .replaceFirst("(?s)[:,] enable .*| \\((for \\w+ starting|start marker) at .*", "")
            .replaceFirst("(?s)\\(JSON String, Number.*", "a value")
            .replaceFirst("a (valid )?value a value", "a value")
            .replaceAll("\\(('.+?') \\(code [^)]*\\)\\)", "$1")
            .replaceAll("\\(+CTRL-CHAR, (code \\d+)\\)+", "($1)")
            .replace("was expecting", "expected")
            .replace("double-quote to start field name", "a field's name in double quotes")
            .replace("Array entries", "the items of a list")
            .replace("Object entries", "fields")
            .replaceAll("\\s+", " ")
            .strip();
    return "not valid JSON near column "
        + at.getColumnNr()
        + ": "
        + (plain.startsWith("Un") || plain.startsWith("I")
            ? Character.toLowerCase(plain.charAt(0)) + plain.substring(1)
            : plain);
  }
}
