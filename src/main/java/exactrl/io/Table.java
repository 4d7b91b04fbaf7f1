package exactrl.io;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.Names;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The rows of a text file whose cells are apart by commas, semicolons, tabs or spaces. */
final class Table {
  private static final Pattern COMMENT = Pattern.compile("\\s*+(%|#(?!N/A|[A-Z/0]++[!?]))");
  private static final Pattern SPACED_NUMBERS = Pattern.compile("\\d,\\d++ ++-?\\d");
  private static final Pattern DECIMAL_COMMA =
      Pattern.compile("[-+\u2212]?\\d*+,\\d++([eE][-+]?\\d++)?");
  private static final Pattern WHOLE_OR_COMMA =
      Pattern.compile("-?\\d++(,\\d++([eE][-+]?\\d++)?)?");
  private static final Pattern TWO_HEADINGS = Pattern.compile("(\\p{L}\\w*+)?,\\w++");
  private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

  /** A line that is not empty, without the empty cells at its end. */
  record Row(int line, Cells cells, int start, int size, boolean isComment) {
    /** Past the row's end, cells are empty. */
    String get(int column) {
      return column < size ? cells.text(start + column) : "";
    }
  }

  private final Origin origin;
  private final char separator;
  private final List<Row> rows = new ArrayList<>();
  private final Cells cells = new Cells();
  private boolean hasPoint;
  private boolean hasSureComma;
  private String firstComma = "";
  private int lineOfFirstComma;

  private Table(Origin origin, char separator) {
    this.origin = origin;
    this.separator = separator;
  }

  /** Where a vector is wanted, lines like "0,25" are a column with decimal commas. */
  static Table parse(Origin origin, String text, boolean wantsVector) throws IOException {
    List<String> lines = text.lines().limit(InputLimits.VALUES + 1L).toList();
    Limits.require(origin.source(), "the number of lines", lines.size(), InputLimits.VALUES);
    char separator = separator(lines);
    Table table = new Table(origin, separator);
    if (separator == ',' && wantsVector && table.isColumnOfCommas(lines)) {
      table = new Table(origin, ';');
    }
    table.split(lines);
    return table;
  }

  Origin origin() {
    return origin;
  }

  List<Row> rows() {
    return rows;
  }

  /** A cell's number, as {@link exactrl.field.Rationals#parse} reads it. */
  String number(Row row, int column) {
    String cell = row.get(column);
    if (cell.isEmpty()) {
      throw error(row.line(), "the cell in column " + (column + 1) + " is empty");
    }
    if (cell.indexOf(',') >= 0 && DECIMAL_COMMA.matcher(cell).matches()) {
      hasSureComma |= separator == ';' || !THOUSANDS.matcher(cell).matches();
      if (firstComma.isEmpty()) {
        firstComma = cell;
        lineOfFirstComma = row.line();
      }
      return origin.floats().ofCell(cell.replace(',', '.'));
    }
    hasPoint |= cell.indexOf('.') >= 0;
    return origin.floats().ofCell(cell);
  }

  /** To be called once every {@link #number} has been read. */
  void requireOneDecimalMark() {
    if (!firstComma.isEmpty() && (hasPoint || !hasSureComma)) {
      throw error(
          lineOfFirstComma,
          "the comma in "
              + Names.quote(firstComma)
              + (hasPoint ? ", beside cells with a point," : "")
              + " could mark decimals or thousands; write decimal points and no other marks");
    }
  }

  InvalidInputException error(int line, String reason) {
    return new InvalidInputException(origin.at(line), reason);
  }

  /** By the last line of numbers, since a title above them can hold any punctuation. */
  private static char separator(List<String> lines) {
    for (int i = lines.size() - 1; i >= 0; i--) {
      String line = lines.get(i).strip();
      if (endsInDigit(line) && !COMMENT.matcher(line).lookingAt()) {
        for (char candidate : new char[] {';', '\t', ',', '|'}) {
          if (line.indexOf(candidate) >= 0) {
            return candidate == ',' && SPACED_NUMBERS.matcher(line).find() ? ' ' : candidate;
          }
        }
        return ' ';
      }
    }
    return ',';
  }

  private static boolean endsInDigit(String line) {
    int at = line.length() - 1;
    while (at >= 0 && !Character.isLetterOrDigit(line.charAt(at))) {
      at--;
    }
    return at >= 0 && Character.isDigit(line.charAt(at));
  }

  private boolean isColumnOfCommas(List<String> lines) {
    List<String> numbers =
        lines.stream()
            .map(String::strip)
            .filter(line -> endsInDigit(line) && !Character.isLetter(line.charAt(0)))
            .filter(line -> !COMMENT.matcher(line).lookingAt())
            .toList();
    if (numbers.size() < 2
        || !numbers.stream().allMatch(line -> WHOLE_OR_COMMA.matcher(line).matches())
        || lines.stream().anyMatch(line -> TWO_HEADINGS.matcher(line).matches())) {
      return false;
    }
    boolean isIndexed =
        IntStream.range(0, numbers.size()).allMatch(i -> numbers.get(i).startsWith(i + ","));
    if (isIndexed || (numbers.size() == 2 && numbers.get(0).equals("0,1"))) {
      throw error(
          0,
          Names.quote(numbers.get(1))
              + " could be two cells of a table with pandas' header or index, or have a decimal"
              + " comma; save with header=False and index=False, and with decimal points");
    }
    return true;
  }

  private void split(List<String> lines) throws IOException {
    CsvFactory csv = separator == ' ' ? null : new CsvFactory();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      int start = cells.size();
      boolean isComment = COMMENT.matcher(line).lookingAt();
      String content = isComment ? line.strip().substring(1) : line;
      if (csv == null || isComment) {
        StringTokenizer words = new StringTokenizer(content, isComment ? " \t,;" : " \t\u00a0");
        while (words.hasMoreTokens()) {
          add(unquoted(words.nextToken()), i + 1);
        }
      } else {
        splitCsv(csv, content, i + 1);
      }
      endRow(i + 1, start, isComment);
    }
  }

  private void splitCsv(CsvFactory csv, String line, int number) throws IOException {
    try (CsvParser parser = csv.createParser(line)) {
      parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token.isScalarValue()) {
          add(unquoted(parser.getText().replace('\u00a0', ' ').strip()), number);
        }
      }
    } catch (JsonProcessingException e) {
      throw error(number, "a cell is too long, or its quotes do not close at its end");
    }
  }

  private static String unquoted(String cell) {
    return cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"")
        ? cell.substring(1, cell.length() - 1)
        : cell;
  }

  private void add(String cell, int line) {
    cells.add(Node.Kind.STRING, line, cell);
    if (cells.size() > InputLimits.VALUES) {
      Limits.require(origin.at(line), "the number of values", cells.size(), InputLimits.VALUES);
    }
  }

  private void endRow(int line, int start, boolean isComment) {
    int end = cells.size();
    while (end > start && cells.text(end - 1).isEmpty()) {
      end--;
    }
    if (end > start) {
      rows.add(new Row(line, cells, start, end - start, isComment));
    }
  }
}
