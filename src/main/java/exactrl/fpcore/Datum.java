package exactrl.fpcore;

import exactrl.InvalidInputException;
import exactrl.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An S-expression.
 *
 * @param place the file and the line
 * @param text an atom as written, a string with its quotes, or a list's opening bracket
 */
record Datum(String place, String text, List<Datum> items) {
  /** Lists are walked by recursion. */
  private static final int MAX_DEPTH = 500;

  private static final Pattern TOKEN =
      Pattern.compile(
          "\\s++|;[^\\n\\r]*+|[()\\[\\]]|\"(?:[^\"\\\\]++|\\\\.)*+\"|[^\\s;()\\[\\]\"]++|\"");

  /** The expressions of a text. */
  static List<Datum> parse(String file, String text) {
    Deque<Datum> open = new ArrayDeque<>(List.of(new Datum(file, "", new ArrayList<>())));
    long line = 1;
    for (Matcher tokens = TOKEN.matcher(text); tokens.find(); ) {
      String token = tokens.group();
      if (!token.isBlank() && !token.startsWith(";")) {
        add(new Datum(file + ":" + line, token, new ArrayList<>()), open);
      }
      line += token.chars().filter(c -> c == '\n').count();
    }
    if (open.size() > 1) {
      throw open.element().error("this '" + open.element().text + "' is never closed");
    }
    return open.element().items;
  }

  private static void add(Datum token, Deque<Datum> open) {
    if (token.text.equals("\"")) {
      throw token.error("this string is never closed");
    } else if (token.text.equals(")") || token.text.equals("]")) {
      String opening = token.text.equals(")") ? "(" : "[";
      if (!open.pop().text.equals(opening)) {
        throw token.error("this '" + token.text + "' closes no '" + opening + "'");
      }
      return;
    }
    open.element().items.add(token);
    if (token.isList()) {
      Limits.require(token.place, "the depth of brackets", open.size(), MAX_DEPTH);
      open.push(token);
    }
  }

  boolean isList() {
    return text.equals("(") || text.equals("[");
  }

  /** The atom that a list starts with; empty if there is none. */
  String head() {
    return items.isEmpty() || items.get(0).isList() ? "" : items.get(0).text;
  }

  /** The items of a list after its head. */
  List<Datum> operands() {
    return items.subList(1, items.size());
  }

  Datum last() {
    return items.get(items.size() - 1);
  }

  /** The items of what must be a list. */
  List<Datum> list(String expected) {
    if (!isList()) {
      throw error("expected " + expected);
    }
    return items;
  }

  InvalidInputException error(String reason) {
    return new InvalidInputException(place, reason);
  }

  @Override
  public String toString() {
    return isList()
        ? "(" + String.join(" ", items.stream().map(Datum::toString).toList()) + ")"
        : text;
  }
}
