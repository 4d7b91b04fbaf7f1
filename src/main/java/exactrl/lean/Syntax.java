package exactrl.lean;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lean's notation for data, and for text that comes from users. */
final class Syntax {
  private static final Pattern PLAIN_NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");

  /** With a prime, these are keywords. */
  private static final Set<String> PRIMED_KEYWORDS =
      Set.of("let", "have", "case", "refine", "repeat", "repeat1", "rfl");

  private Syntax() {}

  /**
   * A user's name from an expression, which has only letters, digits and _. It gets a prime, which
   * no name of the library has, so it cannot hide one.
   */
  static String userName(String name) {
    boolean plain = PLAIN_NAME.matcher(name).matches() && !PRIMED_KEYWORDS.contains(name);
    return plain ? name + "'" : "«" + name + "'»";
  }

  /** The runs of ASCII letters and digits in any text. */
  static List<String> words(String text) {
    return Pattern.compile("[A-Za-z0-9]+").matcher(text).results().map(MatchResult::group).toList();
  }

  /** A line comment that any text stays inside, with nothing invisible in it. */
  static String comment(String text) {
    StringBuilder line = new StringBuilder("-- ");
    text.codePoints()
        .forEach(
            point ->
                line.append(
                    isVisible(point) ? Character.toString(point) : "\\u%04x".formatted(point)));
    return line.toString();
  }

  private static boolean isVisible(int point) {
    return switch (Character.getType(point)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      default -> true;
    };
  }

  /** A term that can stand as an argument. */
  static String apply(String function, String... arguments) {
    return "(" + function + " " + String.join(" ", arguments) + ")";
  }

  /** A number that can stand as an argument. */
  static String rational(BigRational number) {
    return argument(Rationals.format(number));
  }

  static String argument(String number) {
    return number.contains("/") || number.startsWith("-") ? "(" + number + ")" : number;
  }

  static <T> String list(List<T> items, Function<T, String> each) {
    return items.stream().map(each).collect(Collectors.joining(", ", "[", "]"));
  }

  static String entries(Vector<BigRational> vector) {
    return list(vector.toList(), Rationals::format);
  }

  static String vector(Vector<BigRational> vector) {
    return apply("vector", entries(vector));
  }

  static String matrix(Matrix<BigRational> matrix) {
    return apply("matrix", list(matrix.rows(), Syntax::entries));
  }
}
