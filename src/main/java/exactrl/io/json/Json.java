package exactrl.io.json;

import ch.obermuhlner.math.big.BigRational;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import exactrl.catalog.Arguments;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import exactrl.numeral.Approximation;
import exactrl.numeral.Digits;
import exactrl.numeral.Numerals;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes results as JSON. A rational is a string in lowest terms. A double is the shortest number
 * that gives it back, or "nan", "inf" or "-inf". An enum is its name in lower case, with hyphens.
 * Beside those it takes {@link JsonObject}, maps, iterables, optionals, vectors, matrices, {@link
 * Value}, {@link Arguments}, {@link Node}, strings, integers and booleans.
 *
 * <p>In an object that has a {@link Digits} among its members, at any depth, a rational or an
 * {@link Approximation} is a number with that many digits.
 */
public final class Json {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .build();

  private final JsonGenerator out;
  private final boolean tagsNumbers;

  private Json(JsonGenerator out, boolean tagsNumbers) {
    this.out = out;
    this.tagsNumbers = tagsNumbers;
  }

  private enum Style {
    LINE,
    TAGGED_LINE,
    INDENTED
  }

  /** On one line, without a line end. */
  public static String line(@Nullable Object value) {
    return text(value, Style.LINE);
  }

  /**
   * As {@link #line}, with {"$number": text} for each rational, each number with proved digits, and
   * each double that is not finite. A reader then needs no schema to tell these from names.
   */
  public static String taggedLine(@Nullable Object value) {
    return text(value, Style.TAGGED_LINE);
  }

  /** Indented, with a line end. */
  public static String pretty(@Nullable Object value) {
    return text(value, Style.INDENTED) + "\n";
  }

  /** As {@link #pretty}, without holding the text, which can be far larger than its values. */
  public static void print(@Nullable Object value, PrintWriter out) {
    write(value, Style.INDENTED, out);
    out.print('\n');
  }

  private static String text(@Nullable Object value, Style style) {
    StringWriter text = new StringWriter();
    write(value, style, text);
    return text.toString();
  }

  private static void write(@Nullable Object value, Style style, Writer text) {
    try (JsonGenerator out = FACTORY.createGenerator(text)) {
      if (style == Style.INDENTED) {
        Separators separators =
            Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("");
        out.setPrettyPrinter(
            new DefaultPrettyPrinter(separators)
                .withObjectIndenter(new DefaultIndenter("  ", "\n")));
      }
      new Json(out, style == Style.TAGGED_LINE).write(value, null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void write(@Nullable Object value, @Nullable Digits digits) throws IOException {
    if (value == null) {
      out.writeNull();
    } else if (value instanceof String text) {
      out.writeString(text);
    } else if (value instanceof Boolean flag) {
      out.writeBoolean(flag);
    } else if (value instanceof Integer || value instanceof Long || value instanceof BigInteger) {
      out.writeNumber(value.toString());
    } else if (value instanceof Double number && Double.isFinite(number)) {
      out.writeNumber(Numerals.shortest(number));
    } else if (digits != null && value instanceof BigRational number) {
      write(Approximation.exactly(number), digits);
    } else if (digits != null && value instanceof Approximation number) {
      writeDecimal(digits.write(number));
    } else if (value instanceof BigRational number) {
      writeNumeral(Rationals.format(number));
    } else if (value instanceof Double number) {
      writeNumeral(Numerals.shortest(number));
    } else if (value instanceof Value.Word<?> word && word.text().equals("inf")) {
      writeNumeral(word.text());
    } else if (value instanceof Node node
        && (node.kind() == Node.Kind.INTEGER || node.kind() == Node.Kind.DECIMAL)) {
      out.writeNumber(node.text());
    } else if (value instanceof Map<?, ?> members) {
      Digits inside = digitsOf(members).orElse(digits);
      out.writeStartObject();
      for (Map.Entry<?, ?> member : members.entrySet()) {
        out.writeFieldName(member.getKey().toString());
        write(member.getValue(), inside);
      }
      out.writeEndObject();
    } else if (value instanceof Iterable<?> items) {
      out.writeStartArray();
      for (Object item : items) {
        write(item, digits);
      }
      out.writeEndArray();
    } else {
      write(simpler(value), digits);
    }
  }

  private void writeDecimal(String decimal) throws IOException {
    if (tagsNumbers) {
      writeNumeral(decimal);
    } else {
      out.writeNumber(decimal);
    }
  }

  /** A number that JSON can hold only as a string. */
  private void writeNumeral(String numeral) throws IOException {
    write(tagsNumbers ? Map.of("$number", numeral) : numeral, null);
  }

  private static Optional<Digits> digitsOf(Map<?, ?> members) {
    return members.values().stream()
        .filter(Digits.class::isInstance)
        .map(Digits.class::cast)
        .findAny();
  }

  private static @Nullable Object simpler(Object value) {
    if (value instanceof Approximation number && number.isExact()) {
      return number.centre();
    } else if (value instanceof Digits digits) {
      return digits.count();
    } else if (value instanceof Vector<?> vector) {
      return vector.toList();
    } else if (value instanceof Matrix<?> matrix) {
      return matrix.rows();
    } else if (value instanceof JsonObject object) {
      return object.members();
    } else if (value instanceof Optional<?> optional) {
      return optional.orElse(null);
    } else if (value instanceof Enum<?> constant) {
      return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    } else if (value instanceof Arguments<?> arguments) {
      return arguments.asMap();
    } else if (value instanceof Value<?> wrapped) {
      return Values.content(wrapped);
    } else if (value instanceof Node node) {
      return switch (node.kind()) {
        case OBJECT -> node.members();
        case LIST -> node.items();
        case FLAG -> node.flag();
        case NULL -> null;
        default -> node.text();
      };
    }
    throw new IllegalArgumentException("no JSON form for " + value.getClass());
  }
}
