package exactrl.io.array;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the character between the cells of a text table, and splits lines at it. */
final class Separators {
  /** Where a comment starts after the numbers of a line. */
  static final Pattern END_COMMENT = Pattern.compile("(?<=[\\d.])\\s++#(?![A-Z/]{2}|\\d)");

  private static final CsvFactory CSV = new CsvFactory();
  private static final int SAMPLE = 20;
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*+)\"");
  private static final Pattern WORD = Pattern.compile(QUOTED + "(?!\\H)|\\H++");
  private static final Pattern BROKEN = Pattern.compile("-?\\d\\P{L}*+|.*[;\\t]-?\\d.*");

  private Separators() {}

  /** The one that leaves the most numbers whole, and the fewest broken. */
  static char choose(List<String> lines) {
    List<String> sample =
        lines.subList(Math.max(0, lines.size() - SAMPLE), lines.size()).stream()
            .map(line -> line.indexOf('#') < 0 ? line : END_COMMENT.split(line, 2)[0])
            .map(
                line ->
                    QUOTED.matcher(line).replaceAll(q -> CellText.isNumber(q.group(1)) ? "0" : "x"))
            .toList();
    char best = ',';
    long most = Long.MIN_VALUE;
    for (char candidate : ";\t,| ".toCharArray()) {
      String between = candidate == ' ' ? "\\h++" : Pattern.quote(String.valueOf(candidate));
      long score =
          sample.stream()
              .flatMap(line -> Stream.of(line.split(between, SAMPLE)).limit(SAMPLE - 1))
              .map(cell -> cell.replace('\u00a0', ' ').strip())
              .mapToLong(
                  cell -> CellText.isNumber(cell) ? 1 : BROKEN.matcher(cell).matches() ? -1 : 0)
              .sum();
      if (score > most
          && sample.stream().anyMatch(line -> candidate == ',' || line.indexOf(candidate) >= 0)) {
        best = candidate;
        most = score;
      }
    }
    return best;
  }

  /**
   * The cells of a line.
   *
   * @throws JsonProcessingException if a cell is too long, or its quotes do not close at its end
   */
  static List<String> split(String line, char separator) throws IOException {
    if (separator == ' ' && line.indexOf('"') < 0) {
      return Collections.list(new StringTokenizer(line, " \t\u00a0")).stream()
          .map(String::valueOf)
          .toList();
    } else if (separator == ' ') {
      return WORD.matcher(line).results().map(w -> w.group(w.start(1) < 0 ? 0 : 1)).toList();
    }
    List<String> found = new ArrayList<>();
    try (CsvParser parser = CSV.createParser(line)) {
      parser.enable(CsvParser.Feature.TRIM_SPACES);
      parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token.isScalarValue()) {
          found.add(parser.getText().replace('\u00a0', ' ').strip());
        }
      }
    }
    return found;
  }
}
