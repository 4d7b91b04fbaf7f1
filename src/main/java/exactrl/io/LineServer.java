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

/** Answers the line protocol: one JSON request a line, and one JSON answer for each, in order. */
public final class LineServer {
  private final Catalog catalog;
  private final Field<?> field;

  public LineServer(Catalog catalog, Field<?> field) {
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
    try {
      Node request = JsonReader.parseLine("", 1, line);
      answer.put("id", request.find("id"));
      request.allowOnly(List.of("id", "definition", "args"));
      Definition definition = VectorsFile.definition(request, catalog);
      Node args = request.get("args");
      Arguments<BigRational> arguments = ValueReader.arguments(definition, args);
      answer.put("value", args.locate(() -> value(definition, arguments)));
    } catch (UndecidedException e) {
      answer.put("error", e.getMessage()).put("undecided", true);
    } catch (InvalidInputException e) {
      answer.put("error", e.getMessage());
    }
    return Json.line(answer);
  }

  private Value<?> value(Definition definition, Arguments<BigRational> arguments) {
    return field.equals(Fields.EXACT)
        ? Exactly.value(definition, arguments)
        : definition.apply(field, arguments);
  }
}
