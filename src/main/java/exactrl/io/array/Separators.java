package exactrl.io.array;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.io.document.Origin;
import exactrl.io.file.InputLimits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the character between the cells of a text table, and splits lines at it. */
final class Separators {
  /** Where a comment starts after the numbers of a line. */
  private static final Pattern END_COMMENT = Pattern.compile("(?<=[\\d.])\\s++#(?![A-Z/]{2}|\\d)");

  /** Trimming finds a quote that follows a space. A parser that is already made ignores it. */
  private static final CsvFactory CSV =
      CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();

  /** The separator is judged by this many of the last lines, and of the first cells of each. */
  private static final int SAMPLE = 20;

  /** Room for a number of the greatest length, and what follows it. */
  private static final int SAMPLE_LENGTH = 1 << 20;

  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*+)\"");
  private static final Pattern WORD = Pattern.compile(QUOTED + "(?!\\H)|\\H++");

  /** What a wrong separator leaves of several numbers. */
  private static final Pattern BROKEN = Pattern.compile("-?\\d\\P{L}*+|.*[;\\t]-?\\d.*");

  private Separators() {}

  static char choose(Origin origin, List<String> lines, boolean wantsVector) {
    List<String> sample =
        lines.subList(Math.max(0, lines.size() - SAMPLE), lines.size()).stream()
            .map(
                line ->
                    END_COMMENT
                        .split(line.substring(0, Math.min(line.length(), SAMPLE_LENGTH)), 2)[0])
            .map(
                line ->
                    QUOTED.matcher(line).replaceAll(q -> CellText.isNumber(q.group(1)) ? "0" : "x"))
            .toList();
    char best =
        Stream.of(';', '\t', ',', '|', ' ')
            .filter(c -> c == ',' || sample.stream().anyMatch(line -> line.indexOf(c) >= 0))
            .max(Comparator.comparingLong(c -> score(sample, c)))
            .orElseThrow();
    if (best == ' ' && tabsSuffice(sample)) {
      return '\t';
    }
    return best == ',' && wantsVector && isColumnOfCommas(origin, lines) ? ';' : best;
  }

  /** The numbers that a separator leaves whole, less those that it leaves broken. */
  private static long score(List<String> lines, char separator) {
    String between = separator == ' ' ? "\\h++" : Pattern.quote(String.valueOf(separator));
    return lines.stream()
        .flatMap(line -> Stream.of(line.split(between, SAMPLE)).limit(SAMPLE - 1))
        .map(cell -> cell.replace('\u00a0', ' ').strip())
        .mapToLong(cell -> CellText.isNumber(cell) ? 1 : BROKEN.matcher(cell).matches() ? -1 : 0)
        .sum();
  }

  /**
   * Spaces find every number that tabs do. Those that they find besides may all be in labels and
   * remarks, such as "age 2" or "see note 3".
   */
  private static boolean tabsSuffice(List<String> lines) {
    return lines.stream().anyMatch(line -> line.strip().indexOf('\t') >= 0)
        && score(lines, '\t') > 0
        && lines.stream()
            .flatMap(line -> Stream.of(line.split("\t", SAMPLE)).limit(SAMPLE - 1))
            .noneMatch(Separators::couldBeSpacedRow);
  }

  private static boolean couldBeSpacedRow(String cell) {
    String[] words = cell.strip().split("\\h++", SAMPLE);
    return IntStream.range(1, words.length)
        .anyMatch(i -> CellText.isNumber(words[i - 1]) && (i == 1 || CellText.isNumber(words[i])));
  }

  /**
   * Whether lines like "0,25" are one number each. A header of two cells shows that they are not.
   */
  private static boolean isColumnOfCommas(Origin origin, List<String> lines) {
    List<String> numbers =
        lines.stream().map(String::strip).filter(Pattern.compile("^[-\\d]").asPredicate()).toList();
    if (numbers.size() < 2
        || !numbers.stream()
            .allMatch(Pattern.compile("-?\\d++(,\\d++([eE][-+]?\\d++)?)?").asMatchPredicate())
        || lines.stream()
            .anyMatch(
                Pattern.compile("\"?(\\p{L}[\\w ]*+)?\"?,\"?\\w[\\w ]*+\"?").asMatchPredicate())) {
      return false;
    }
    if (IntStream.range(0, numbers.size()).allMatch(i -> numbers.get(i).startsWith(i + ","))
        || (numbers.size() == 2 && numbers.get(0).equals("0,1"))) {
      throw new InvalidInputException(
          origin.source(),
          Names.quote(numbers.get(1))
              + " could be two cells of a table with pandas' header or index, or have a decimal"
              + " comma; save with header=False and index=False, and with decimal points");
    }
    return true;
  }

  /** A mark before a quote may lie inside a cell, and so starts no comment. */
  static String withoutEndComment(String line) {
    Matcher mark = END_COMMENT.matcher(line);
    return line.indexOf('#') >= 0 && mark.find() && line.indexOf('"', mark.end()) < 0
        ? line.substring(0, mark.start())
        : line;
  }

  /**
   * The cells of a line, up to one more than the limit on values.
   *
   * @throws JsonProcessingException if a cell is too long, or its quotes do not close at its end
   */
  static List<String> split(String line, char separator) throws IOException {
    List<String> found = new ArrayList<>();
    if (separator == ' ' && line.indexOf('"') < 0) {
      StringTokenizer words = new StringTokenizer(line, " \t\u00a0");
      while (found.size() <= InputLimits.VALUES && words.hasMoreTokens()) {
        found.add(words.nextToken());
      }
      return found;
    } else if (separator == ' ') {
      return WORD.matcher(line)
          .results()
          .limit(InputLimits.VALUES + 1L)
          .map(w -> w.group(w.start(1) < 0 ? 0 : 1))
          .toList();
    }
    try (CsvParser parser = CSV.createParser(line)) {
      parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
      while (found.size() <= InputLimits.VALUES && parser.nextToken() != null) {
        if (parser.currentToken().isScalarValue()) {
          found.add(parser.getText().replace('\u00a0', ' ').strip());
        }
      }
    }
    return found;
  }
}
