package exactrl.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.field.Doubles;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.imed.TraceStep;
import exactrl.io.document.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/**
 * Parses one step of a trace. Unlike a {@link Node}'s, its numbers are the doubles that they parse
 * to, Python's {@code Infinity} and {@code NaN} among them.
 */
final class StepParser {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .build();

  /** The first four are required. */
  private static final List<String> FIELDS =
      List.of("state", "action", "reward", "next", "phi", "index", "reset");

  private static final int REQUIRED = 4;

  private final JsonParser parser;
  private final boolean[] seen = new boolean[FIELDS.size()];
  private int state;
  private int action;
  private double reward;
  private int next;
  private boolean reset;
  private Optional<Vector<Double>> phi = Optional.empty();
  private Optional<Vector<Double>> index = Optional.empty();

  private StepParser(JsonParser parser) {
    this.parser = parser;
  }

  static TraceStep parse(String line) {
    if (line.stripLeading().startsWith("{") && line.indexOf('}') < 0) {
      throw new InvalidInputException("", "the line is truncated: its object never closes");
    }
    try (JsonParser parser = FACTORY.createParser(line)) {
      return new StepParser(parser).step();
    } catch (JsonProcessingException e) {
      throw new InvalidInputException("", e.getOriginalMessage().replaceAll("\\s+", " ").strip());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private TraceStep step() throws IOException {
    expect(parser.nextToken() == JsonToken.START_OBJECT, "", "an object");
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      parser.nextToken();
      read(name);
    }
    expect(parser.nextToken() == null, "", "one step on a line");
    for (int i = 0; i < REQUIRED; i++) {
      if (!seen[i]) {
        throw new InvalidInputException("", "the field '" + FIELDS.get(i) + "' is missing");
      }
    }
    return new TraceStep(state, action, reward, next, phi, index, reset);
  }

  private void read(String name) throws IOException {
    switch (name) {
      case "state" -> state = integer(name);
      case "action" -> action = integer(name);
      case "reward" -> reward = number(name);
      case "next" -> next = integer(name);
      case "phi" -> phi = numbers(name);
      case "index" -> index = numbers(name);
      case "reset" -> reset = flag(name);
      default -> throw new InvalidInputException("", Names.unknown("field", name, FIELDS));
    }
    int position = FIELDS.indexOf(name);
    if (seen[position]) {
      throw new InvalidInputException(name, "is given twice");
    }
    seen[position] = true;
  }

  private int integer(String name) throws IOException {
    expect(parser.hasToken(JsonToken.VALUE_NUMBER_INT), name, "an integer");
    if (parser.getNumberType() != JsonParser.NumberType.INT) {
      throw new InvalidInputException(name, Names.quote(parser.getText()) + " is out of range");
    }
    return parser.getIntValue();
  }

  private boolean flag(String name) throws IOException {
    expect(parser.currentToken().isBoolean(), name, "true or false");
    return parser.getBooleanValue();
  }

  private double number(String name) throws IOException {
    if (!parser.hasToken(JsonToken.VALUE_STRING)) {
      expect(parser.currentToken().isNumeric(), name, "a number");
      return parser.getDoubleValue();
    }
    try {
      return switch (parser.getText()) {
        case "inf" -> Double.POSITIVE_INFINITY;
        case "-inf" -> Double.NEGATIVE_INFINITY;
        case "nan" -> Double.NaN;
        default -> Doubles.nearest(Rationals.parse(parser.getText()));
      };
    } catch (InvalidInputException e) {
      throw e.within(name);
    }
  }

  private Optional<Vector<Double>> numbers(String name) throws IOException {
    if (parser.hasToken(JsonToken.VALUE_NULL)) {
      return Optional.empty();
    }
    expect(parser.hasToken(JsonToken.START_ARRAY), name, "a list of numbers");
    DoubleStream.Builder numbers = DoubleStream.builder();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      numbers.add(number(name));
    }
    return Optional.of(Doubles.vector(numbers.build().toArray()));
  }

  private static void expect(boolean found, String place, String what) {
    if (!found) {
      throw new InvalidInputException(place, "expected " + what);
    }
  }
}
