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

  /**
   * The tokens of a text, in a list for each "(FPCore". Cores do not nest, so a stray bracket then
   * spoils only its own.
   */
  static List<List<Datum>> tokensByCore(String file, String text) {
    List<Datum> tokens = new ArrayList<>();
    long line = 1;
    for (Matcher found = TOKEN.matcher(text); found.find(); ) {
      String token = found.group();
      if (!token.isBlank() && !token.startsWith(";")) {
        tokens.add(new Datum(file + ":" + line, token, new ArrayList<>()));
      }
      line += token.chars().filter(c -> c == '\n').count();
    }
    List<List<Datum>> cores = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      if (i == 0 || opensCore(tokens.subList(i, tokens.size()))) {
        cores.add(new ArrayList<>());
      }
      cores.get(cores.size() - 1).add(tokens.get(i));
    }
    return cores;
  }

  static boolean opensCore(List<Datum> tokens) {
    return tokens.size() > 1 && tokens.get(0).isList() && tokens.get(1).text.equals("FPCore");
  }

  /** The expressions that some tokens form. */
  static List<Datum> parse(List<Datum> tokens) {
    Deque<Datum> open = new ArrayDeque<>(List.of(new Datum("", "", new ArrayList<>())));
    tokens.forEach(token -> add(token, open));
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

  /** A string without its quotes and escapes. */
  String unquoted() {
    return toString().replaceAll("^\"|\"$|\\\\(.)", "$1");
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
