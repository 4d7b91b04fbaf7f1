package exactrl.io;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Exactly;
import exactrl.catalog.Value;
import exactrl.field.Field;
import exactrl.field.Fields;
import exactrl.field.UndecidedException;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import exactrl.io.file.LineReader;
import exactrl.io.json.Json;
import exactrl.io.json.JsonReader;
import exactrl.io.json.ValueReader;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Function;

/** Answers the line protocol: one JSON request a line, and one JSON answer for each, in order. */
public final class LineServer {
  private final Catalog catalog;
  private final Field<?> field;
  private final Function<Node, JsonObject> commands;

  /** A server of definitions alone. */
  public LineServer(Catalog catalog, Field<?> field) {
    this(catalog, field, request -> new JsonObject().put("error", "this server runs no commands"));
  }

  /**
   * @param commands gives the fields of the answer to a request that names a command
   */
  public LineServer(Catalog catalog, Field<?> field, Function<Node, JsonObject> commands) {
    this.commands = commands;
    this.catalog = catalog;
    this.field = field;
  }

  /** Serves until the input ends, flushing each answer. Blank lines get none. */
  public void serve(BufferedReader in, Writer out) throws IOException {
    LineReader lines = new LineReader(in);
    while (true) {
      String answer;
      try {
        String line = lines.next();
        if (line == null) {
          return;
        } else if (line.isBlank()) {
          continue;
        }
        answer = answer(line);
      } catch (InvalidInputException tooLong) {
        answer = Json.line(new JsonObject().put("id", null).put("error", tooLong.getMessage()));
      }
      out.write(answer);
      out.write('\n');
      out.flush();
    }
  }

  /** The answer to one line. A bad line gets an error, with the request's id if it can be read. */
  public String answer(String line) {
    JsonObject answer = new JsonObject().put("id", null);
    boolean tagged = false;
    try {
      Node request = JsonReader.parseLine("", 1, line);
      answer.put("id", request.find("id"));
      tagged = request.find("tagNumbers").map(Node::flag).orElse(false);
      if (request.find("command").isPresent()) {
        answer.putAll(commands.apply(request));
      } else {
        answer.put("value", value(request));
      }
    } catch (UndecidedException e) {
      answer.put("error", e.getMessage()).put("undecided", true);
    } catch (InvalidInputException e) {
      answer.put("error", e.getMessage());
    }
    return tagged ? Json.taggedLine(answer) : Json.line(answer);
  }

  private Value<?> value(Node request) {
    request.allowOnly(List.of("id", "definition", "args", "tagNumbers"));
    Definition definition = VectorsFile.definition(request, catalog);
    Node args = request.get("args");
    Arguments<BigRational> arguments = ValueReader.arguments(definition, args);
    return args.locate(() -> value(definition, arguments));
  }

  private Value<?> value(Definition definition, Arguments<BigRational> arguments) {
    return field.equals(Fields.EXACT)
        ? Exactly.value(definition, arguments)
        : definition.apply(field, arguments);
  }
}
