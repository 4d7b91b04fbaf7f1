package exactrl.io.array;

import static exactrl.io.array.Row.column;

import exactrl.io.document.Axis;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The lines of an array's table, from top to bottom: notes, a header or a common factor, the rows,
 * and more notes. The rows run from the first line with data to the last, so a header of numbers
 * may still be among them.
 *
 * @param header with a cell above each column, also where the file has none above the index
 * @param exponent of the factor, as a suffix for each entry such as "e+03"; or empty
 */
record TableLayout(
    List<Row> above, Optional<Row> header, String exponent, List<Row> rows, List<Row> below) {
  /** MATLAB prints "1.0e+03 *" above the entries. */
  private static final Pattern FACTOR = Pattern.compile("1\\.0+(e[-+]\\d+) *\\*");

  static TableLayout of(Table table) {
    List<Row> lines = table.rows();
    int start = 0;
    int stop = lines.size();
    while (start < stop && !table.holdsData(lines.get(start))) {
      start++;
    }
    while (start < stop && !table.holdsData(lines.get(stop - 1))) {
      stop--;
    }
    if (start == stop) {
      throw table.error(0, "holds no numbers");
    }
    List<Row> above = new ArrayList<>(lines.subList(0, start));
    List<Row> rows = lines.subList(start, stop);
    List<Row> below = lines.subList(stop, lines.size());
    Row top = rows.get(0);
    List<Row> rest = rows.subList(1, rows.size());
    if (start > 1 && isIndexName(above.get(start - 1), above.get(start - 2), top.size())) {
      table.passOver(above.remove(start - 1));
    }
    Matcher factor = FACTOR.matcher(top.joined());
    if (!rest.isEmpty() && factor.matches()) {
      return new TableLayout(above, Optional.empty(), factor.group(1), rest, below);
    }
    if (!rest.isEmpty() && numbersColumnsBeforeRemarks(top, rest)) {
      return new TableLayout(above, Optional.of(top), "", rest, below);
    }
    boolean isNumbered = !rest.isEmpty() && numbersTheColumns(top, rest);
    if (isNumbered) {
      above.add(top);
    }
    List<Row> body = isNumbered ? rest : rows;
    Optional<Row> header =
        above.isEmpty()
            ? Optional.empty()
            : asHeader(table, above.get(above.size() - 1), body, isNumbered);
    return new TableLayout(
        above.subList(0, above.size() - (header.isPresent() ? 1 : 0)), header, "", body, below);
  }

  /** pandas prints the name of a pivot table's index on a line between the header and the rows. */
  private static boolean isIndexName(Row line, Row headings, int width) {
    return line.size() == 1
        && !line.followsGap()
        && !line.isRemark()
        && !headings.cells().contains(line.get(0))
        && width > 2
        && (headings.size() == width || headings.size() == width - 1);
  }

  /** pandas and R may print a header of integers, which is one cell short as the index has none. */
  private static boolean numbersTheColumns(Row line, List<Row> rows) {
    if (line.size() != rows.get(0).size() - 1 || !Axis.areIntegers(line.cells())) {
      return false;
    }
    Set<String> index = new HashSet<>(column(rows, 0));
    return index.size() == rows.size()
        && (Axis.counts(line.cells()) || index.containsAll(line.cells()));
  }

  /** "state,0,1,Notes" is a header, although it holds numbers. */
  private static boolean numbersColumnsBeforeRemarks(Row line, List<Row> rows) {
    return line.size() > 3
        && CellText.isIndex(line.get(0))
        && Axis.counts(line.cells(1, line.size() - 1))
        && CellText.isRemarks(line.last())
        && indent(rows) == 0;
  }

  /** The line right above the rows is their header, unless it is a title or has too few cells. */
  private static Optional<Row> asHeader(Table table, Row line, List<Row> rows, boolean isNumbered) {
    int width = width(rows);
    int indent = indent(rows);
    List<String> index = column(rows, indent);
    boolean isNamed = index.stream().allMatch(CellText::isWord);
    boolean endsInRemarks = CellText.isRemarks(line.last());
    boolean isTitle =
        line.last().matches(".*[:=]")
            || (rows.get(0).followsGap() && !isNamed && line.joined().contains(" "))
            || (table.isSpaced() && line.size() > width && !endsInRemarks);
    if (isTitle) {
      return Optional.empty();
    }
    // Two rows such as "0 5" and "1 7" could be a matrix under a title of one word.
    boolean isCounted = Axis.counts(index) && (width > 2 || rows.size() > 2);
    boolean hasIndex =
        isNumbered
            || (table.isSpaced() && (isNamed || isCounted))
            || (line.size() > 1 && index.containsAll(line.cells()));
    boolean lacksCorner = hasIndex && indent == 0 && line.size() == width - 1;
    if (lacksCorner && !endsInRemarks) {
      List<String> cells = Stream.concat(Stream.of(""), line.cells().stream()).toList();
      return Optional.of(Row.of(line.line(), cells, line.followsGap()));
    }
    // Remarks of several words make a row longer than its header.
    boolean isWideEnough =
        line.size() >= width
            || (endsInRemarks && rows.stream().anyMatch(row -> row.size() <= line.size()));
    return Optional.of(line).filter(any -> lacksCorner || isWideEnough);
  }

  static int width(List<Row> rows) {
    return rows.stream().mapToInt(Row::size).max().orElse(0);
  }

  /** The empty columns at the left. */
  static int indent(List<Row> rows) {
    return rows.stream().mapToInt(Row::indent).min().orElse(0);
  }
}
