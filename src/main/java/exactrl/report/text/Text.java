package exactrl.report.text;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.numeral.Approximation;
import exactrl.numeral.Numerals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Numbers and values as people read them. */
public final class Text {
  private static final int LONGEST_LIST = 12;
  private static final int WIDTH = 80;

  private Text() {}

  /** A number, vector, matrix, list, {@link Value} or {@link Arguments}, shortened where long. */
  public static String of(Object value) {
    if (value instanceof BigRational number) {
      return Numerals.brief(number);
    } else if (value instanceof Approximation number) {
      return Numerals.brief(number);
    } else if (value instanceof Double number) {
      return Numerals.shortest(number);
    } else if (value instanceof Vector<?> vector) {
      return list(vector.slice(0, Math.min(vector.size(), LONGEST_LIST)).toList(), vector.size());
    } else if (value instanceof Matrix<?> matrix) {
      return of(matrix.rows());
    } else if (value instanceof List<?> items) {
      return list(items.subList(0, Math.min(items.size(), LONGEST_LIST)), items.size());
    } else if (value instanceof Map<?, ?> members) {
      return members.entrySet().stream()
          .map(member -> member.getKey() + ": " + of(member.getValue()))
          .collect(Collectors.joining(", ", "{", "}"));
    } else if (value instanceof Arguments<?> arguments) {
      return of(arguments.asMap());
    } else if (value instanceof Value.Enclosure<?> enclosure) {
      String lo = of(enclosure.lo());
      String hi = of(enclosure.hi());
      if (lo.equals(hi) || lo.equals("~" + hi)) {
        return lo;
      }
      return hi.equals("~" + lo) ? hi : lo + ".." + hi;
    } else if (value instanceof Value<?> wrapped) {
      return of(Values.content(wrapped));
    }
    return plain(value.toString());
  }

  /** A bound ≥ 0, rounded up to at most three significant digits, so that it still holds. */
  public static String upperBound(double bound, int digits) {
    return Numerals.rough(
        Double.isFinite(bound)
            ? new BigDecimal(bound).round(new MathContext(digits, RoundingMode.UP)).doubleValue()
            : bound);
  }

  /** "1 step", "1,000 steps". */
  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  /** A user's text without the control characters that a terminal would act on. */
  public static String plain(String text) {
    return text.replaceAll("[\\p{Cc}&&[^\\n]]", "?");
  }

  /** Breaks a line at spaces, indents what follows by two more than its start, and ends it. */
  public static String wrap(String line) {
    String words = line.stripLeading();
    String margin = line.substring(0, line.length() - words.length());
    StringBuilder text = new StringBuilder(margin);
    int lineStart = 0;
    String gap = "";
    for (String word : words.split(" ", -1)) {
      if (!gap.isEmpty() && text.length() - lineStart + word.length() >= WIDTH) {
        lineStart = text.append('\n').length();
        gap = margin + "  ";
      }
      text.append(gap).append(word);
      gap = " ";
    }
    return text.append('\n').toString();
  }

  private static String list(List<?> shown, int size) {
    String more = size > shown.size() ? ", ... " + (size - shown.size()) + " more" : "";
    return shown.stream().map(Text::of).collect(Collectors.joining(", ", "[", more + "]"));
  }
}
