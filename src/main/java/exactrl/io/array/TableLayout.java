package exactrl.io.array;

import exactrl.io.array.Table.Row;
import exactrl.io.document.Axis;
import exactrl.io.document.Axis.Side;
import exactrl.io.document.ExpectedArray;
import exactrl.io.document.Node;
import exactrl.io.document.TreeBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table as an array with its labels. The body runs from the first row with data to the
 * last, and all of it is read or refused. So is a line next to it that could be a damaged row.
 */
final class TableLayout {
  private static final String REMARKS = "(?i)(remark|note|comment|description)s?";
  private static final String INDEX = "(?i)|unnamed: 0|index|from|states?";

  /** How many rows and columns of the body are labels: 0 or 1 of each. */
  private record Margins(int top, int left) {}

  private final Table table;
  private final List<Row> all;

  /** The body, which may still include a row and a column of labels. */
  private final List<Row> rows;

  /**
   * The lines of {@link #all} before this index are notes, and so are those from {@link #below} on.
   */
  private final int above;

  private final int below;

  /** The body's columns run from this one up to, but not including, {@link #end}. */
  private int first;

  private int end;

  /** A factor common to all entries, as a suffix such as "e+03". */
  private String exponent = "";

  /** The row of headings above {@link #rows}. */
  private @Nullable Row header;

  /** The column of the first heading: 1 if the header has no cell above the index. */
  private int shift;

  /** Words at the right, which label the rows if nothing at the left does. */
  private Side trailing = Side.BLANK;

  private TableLayout(Table table) {
    this.table = table;
    all = withoutIndexName(table);
    int start = 0;
    int stop = all.size();
    while (start < stop && !table.holdsData(all.get(start))) {
      start++;
    }
    while (start < stop && !table.holdsData(all.get(stop - 1))) {
      stop--;
    }
    if (start == stop) {
      throw table.error(0, "holds no numbers");
    }
    // MATLAB prints a common factor above the entries.
    String top = String.join("", all.get(start).from(0)).replace(" ", "");
    if (top.matches("1\\.0+e[-+]\\d+\\*") && start + 1 < stop) {
      exponent = top.substring(top.indexOf('e'), top.length() - 1);
      table.use(all.get(start++));
    }
    // When they separate cells by spaces, pandas and R write no cell above the index.
    boolean isShortHeader =
        start + 1 < stop
            && all.get(start).size() == all.get(start + 1).size() - 1
            && Axis.areIntegers(all.get(start).from(0))
            && Set.copyOf(column(all.subList(start + 1, stop), 0)).size() == stop - start - 1
            && (Axis.counts(all.get(start).from(0))
                || column(all.subList(start + 1, stop), 0).containsAll(all.get(start).from(0)));
    start += isShortHeader ? 1 : 0;
    rows = new ArrayList<>(all.subList(start, stop));
    end = rows.stream().mapToInt(Row::size).max().orElse(0);
    int indent = rows.stream().mapToInt(Row::indent).min().orElse(0);
    if (start > 0 && exponent.isEmpty()) {
      findHeader(all.get(start - 1), indent, isShortHeader);
    }
    first = header == null || shift > 0 ? indent : Math.min(indent, header.indent());
    above = header == null ? start - (exponent.isEmpty() ? 0 : 1) : start - 1;
    below = stop;
  }

  /** The table's numbers as a list of rows, which knows their labels. */
  static Node array(Table table, Node.@Nullable Slot slot, ExpectedArray shape) {
    TableLayout layout = new TableLayout(table);
    layout.dropRowNumbers();
    layout.dropRemarks();
    return layout.read(shape, slot);
  }

  /** pandas prints the name of a pivot table's index on a line between the header and the rows. */
  private static List<Row> withoutIndexName(Table table) {
    List<Row> lines = new ArrayList<>(table.rows());
    int top = (int) lines.stream().takeWhile(row -> !table.holdsData(row)).count();
    if (top < 2 || top == lines.size()) {
      return lines;
    }
    Row headings = lines.get(top - 2);
    Row name = lines.get(top - 1);
    int width = lines.get(top).size();
    if (name.size() == 1
        && !name.followsGap()
        && !name.isRemark()
        && !headings.from(0).contains(name.get(0))
        && headings.size() > 1
        && width > 2
        && (headings.size() == width || headings.size() == width - 1)) {
      table.passOver(lines.remove(top - 1));
    }
    return lines;
  }

  private void findHeader(Row row, int indent, boolean isShort) {
    int narrowest = rows.stream().mapToInt(Row::size).min().orElse(0);
    String last = row.get(row.size() - 1);
    List<String> index = column(rows, indent);
    boolean isNamed = index.stream().allMatch(CellText::isWord);
    boolean lacksCorner =
        row.size() == end - 1
            && indent == 0
            && (isShort
                || (table.isSpaced()
                    && (isNamed || (Axis.counts(index) && (end > 2 || rows.size() > 2))))
                || (row.size() > 1 && index.containsAll(row.from(0))));
    boolean isTitle =
        last.matches(".*[:=]")
            || (rows.get(0).followsGap() && !isNamed && String.join("", row.from(0)).contains(" "))
            || (table.isSpaced() && row.size() > end && !last.matches(REMARKS));
    if (!isTitle
        && (lacksCorner
            || row.size() >= end
            || (row.size() >= narrowest && last.matches(REMARKS)))) {
      header = row;
      shift = lacksCorner && !last.matches(REMARKS) ? 1 : 0;
      end = table.isSpaced() ? row.size() + shift : Math.max(end, row.size());
    }
  }

  /** pandas and R put their row numbers before a column of names. */
  private void dropRowNumbers() {
    if (header != null
        && end > first + 2
        && Axis.counts(column(rows, first))
        && column(rows, first + 1).stream().allMatch(CellText::isWord)) {
      table.origin().reading().passOver(table.origin().source(), "the row numbers");
      first++;
    }
  }

  /** Headed columns at the right that hold words alone, or whose heading says that they do. */
  private void dropRemarks() {
    while (header != null && end > first + 1 + shift && end <= header.size() + shift) {
      boolean isText =
          rows.size() > 1 && column(rows, end - 1).stream().noneMatch(CellText::isEntry);
      if (!isText && !header.get(end - 1 - shift).matches(REMARKS)) {
        break;
      }
      String heading = header.get(--end - shift);
      Side words = side(column(rows, end));
      if (isIndex(heading) && column(rows, end).stream().allMatch(CellText::isWord)) {
        trailing = words;
      } else {
        table.passOverColumn(header, end - shift);
        boolean mayLabel = !heading.matches(REMARKS) && trailing.labels().isEmpty();
        trailing = mayLabel ? new Side(words.labels(), Axis.Role.GUESS) : trailing;
      }
    }
  }

  /** A last row and column named Total are dropped if they are the sums of the others. */
  private void dropTotals() {
    Row last = rows.get(rows.size() - 1);
    int from = first + (rows.stream().allMatch(row -> CellText.isNumber(row.get(first))) ? 0 : 1);
    if (rows.size() > 1 && CellText.isTotal(last.get(first))) {
      for (int column = from; column < end; column++) {
        requireSum(last, column(rows, column));
      }
      table.passOver(rows.remove(rows.size() - 1));
    }
    Row headings = header == null ? rows.get(0) : header;
    if (end > first + 2 && CellText.isTotal(headings.get(end - 1 - shift))) {
      for (Row row : rows.subList(header == null ? 1 : 0, rows.size())) {
        List<String> cells = IntStream.range(first, end).mapToObj(row::get).toList();
        requireSum(
            row, cells.subList(isIndex(headings.get(first)) ? 1 : from - first, cells.size()));
      }
      table.passOverColumn(headings, --end - shift);
    }
  }

  /** Up to the rounding of printed figures. The first cell may be a heading that is a number. */
  private void requireSum(Row row, List<String> cells) {
    double[] values =
        cells.stream()
            .map(cell -> cell.replace(',', '.'))
            .mapToDouble(
                cell ->
                    cell.matches("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?")
                        ? Double.parseDouble(cell)
                        : Double.NaN)
            .toArray();
    double total = values[values.length - 1];
    double miss = 2 * total - Arrays.stream(values).sum();
    double slack = 0.02 * Math.max(1, Math.abs(total));
    if (Math.abs(miss) > slack && Math.abs(miss + values[0]) > slack) {
      throw table.error(row.line(), "a total is not the sum of the others; remove or rename it");
    }
  }

  private Node read(ExpectedArray shape, Node.@Nullable Slot slot) {
    int due = end;
    dropTotals();
    Margins margins = margins(shape);
    List<Row> body = rows.subList(margins.top(), rows.size());
    int from = first + margins.left();
    passOverNotes(shape, body.size(), from);
    if (end - from == 1 && shape.fits().test(body.size() + 1, 1)) {
      refuseNamedEntries();
    }
    Row headings = margins.top() == 1 ? rows.get(0) : header;
    TreeBuilder tree = new TreeBuilder(table.origin(), slot);
    tree.open(Node.Kind.LIST, body.get(0).line());
    for (Row row : body) {
      if (row.size() > due && (header == null || header.size() + shift <= due)) {
        throw table.error(row.line(), "has more cells than the header");
      }
      tree.open(Node.Kind.LIST, row.line());
      for (int column = from; column < end; column++) {
        tree.value(Node.Kind.DECIMAL, row.line(), table.number(row, column).concat(exponent));
      }
      tree.close();
    }
    Side left = margins.left() == 0 ? Side.BLANK : side(column(body, first));
    Side down = margins.left() == 0 || (trailing.areNames() && !left.areNames()) ? trailing : left;
    Side across =
        headings == null
            ? labelsInNotes(left, end - from)
            : across(headings, from, margins.left() == 1);
    if (headings != null && body.size() > 1 && end - from == 1) {
      table.passOver(headings);
    }
    table.finish();
    return tree.close().labelled(down, across);
  }

  /**
   * Without a header, a line above that ends in the rows' labels gives the order of the columns.
   * Failing that, the last comment may.
   */
  private Side labelsInNotes(Side index, int width) {
    List<Row> comments = table.commentsAbove(rows.get(0));
    for (Row note : Stream.concat(all.subList(0, above).stream(), comments.stream()).toList()) {
      Side last = side(note.from(Math.max(0, note.size() - width)));
      if (index.areNames()
          && last.labels().size() == width
          && inLowerCase(last).equals(inLowerCase(index))) {
        return last;
      }
    }
    List<String> words = comments.isEmpty() ? List.of() : comments.get(comments.size() - 1).from(0);
    return new Side(words.size() == width ? words : List.of(), Axis.Role.GUESS);
  }

  private static Set<String> inLowerCase(Side side) {
    return side.labels().stream()
        .map(label -> label.toLowerCase(Locale.ROOT))
        .collect(Collectors.toSet());
  }

  /** Words separated by spaces could be a title, so they name nothing unless other labels agree. */
  private Side across(Row headings, int from, boolean hasIndex) {
    Side side = side(IntStream.range(from - shift, end - shift).mapToObj(headings::get).toList());
    if (table.isSpaced() && !hasIndex) {
      table.passOver(headings);
      return new Side(side.labels(), Axis.Role.GUESS);
    }
    return side;
  }

  /** R writes the number 1 as V1, X1, [,1] or [1,]. */
  private static Side side(List<String> cells) {
    if (cells.stream().allMatch(String::isEmpty)) {
      return Side.BLANK;
    }
    return Side.of(
        cells.stream()
            .map(cell -> cell.replaceFirst("^(?:[VX]|\\[,?)(\\d++)(?:,?])?$|^(\\d++)\\.0$", "$1$2"))
            .map(cell -> cell.replaceFirst("(?i)^(to|next|from)[ _.](?=.)", ""))
            .toList());
  }

  /** Refuses a neighbour of the body that could be a row whose numbers are lost. */
  private void passOverNotes(ExpectedArray shape, int height, int from) {
    boolean isFull =
        shape.fits().test(height, end - from) && !shape.fits().test(height + 1, end - from);
    for (int i : new int[] {above - 1, below}) {
      if (i < 0 || i >= all.size() || all.get(i == below ? i : i + 1).followsGap()) {
        continue;
      }
      Row row = all.get(i);
      if (header != null && i < above) {
        // Of two rows of headings, the second could be a damaged row.
        if (row.size() == header.size()
            && row.from(0).stream().noneMatch(c -> c.matches(".*[ :=].*"))) {
          table.number(header, from);
        }
      } else if (!row.isRemark()
          && (isFull
              ? row.size() == end && !row.isSentence()
              : row.size() == end || from > first)) {
        IntStream.range(from, end).forEach(column -> table.number(row, column));
      }
    }
    if (header != null
        && end - first == 1
        && header.get(first).matches("\\W*+\\d.*|.*\\d[.,]\\d.*")) {
      table.number(header, first);
    }
    all.subList(0, above).forEach(table::passOver);
    all.subList(below, all.size()).forEach(table::passOver);
  }

  /** Next to a column of numbers, "low: 1" or "R = 1" could be a note or one more entry. */
  private void refuseNamedEntries() {
    for (int i : new int[] {header == null ? above - 1 : above, below}) {
      if (i < 0 || i >= all.size() || all.get(i == below ? i : i + 1).followsGap()) {
        continue;
      }
      Row row = all.get(i);
      if (!table.holdsData(row) && row.size() <= 3 && CellText.isNumber(row.get(row.size() - 1))) {
        throw table.error(
            row.line(),
            "the line's number could be an entry; write it as the other rows are, or if the line"
                + " is a note, start it with #");
      }
    }
  }

  /** Of the ways to read the table, the one that has the wanted shape, or else the plainest. */
  private Margins margins(ExpectedArray shape) {
    List<Margins> possible = possibleMargins();
    List<Margins> fitting =
        possible.stream()
            .filter(m -> shape.fits().test(rows.size() - m.top(), end - first - m.left()))
            .toList();
    if (fitting.size() > 1) {
      throw table.error(
          rows.get(0).line(),
          "the line's first number could be an entry, or pandas' header or index; save with"
              + " header=False and index=False, and write an entry with a point, as in 0.0");
    }
    return fitting.isEmpty() ? possible.get(0) : fitting.get(0);
  }

  private List<Margins> possibleMargins() {
    List<String> top = IntStream.range(first, end).mapToObj(rows.get(0)::get).toList();
    List<String> left = column(rows, first);
    List<String> across = top.subList(1, top.size());
    List<String> down = left.subList(1, left.size());
    boolean mayHaveHeader = header == null && !down.isEmpty();
    boolean isWide = !across.isEmpty();
    if (isWide && mayHaveHeader && !CellText.isEntry(top.get(0))) {
      boolean isNumbered = Axis.areIntegers(across) && Axis.counts(Axis.ordered(across));
      boolean isNamed = down.stream().allMatch(CellText::isWord);
      if (Set.copyOf(across).equals(Set.copyOf(down))
          || (isIndex(top.get(0)) && (isNamed || Axis.areIntegers(side(down).labels())))
          || (isNumbered && Axis.areIntegers(down) && Axis.counts(down))) {
        return List.of(new Margins(1, 1));
      } else if (isNamed && Axis.counts(across) && !across.equals(List.of("1"))) {
        return List.of(new Margins(0, 1), new Margins(1, 1));
      }
    }
    if (isWide
        && ((shift > 0 && first == 0)
            || left.stream().allMatch(CellText::isWord)
            || (header != null
                && (isIndex(header.get(first))
                    || Collections.indexOfSubList(header.from(first + 1), left) == 0)))) {
      return List.of(new Margins(0, 1));
    }
    List<Margins> possible = new ArrayList<>(List.of(new Margins(0, 0)));
    if (mayHaveHeader && top.get(0).equals("0") && Axis.counts(top)) {
      possible.add(new Margins(1, 0));
    }
    if (isWide && !down.isEmpty() && Axis.counts(left)) {
      possible.add(new Margins(0, 1));
    }
    return possible;
  }

  private static boolean isIndex(String heading) {
    return heading.matches(INDEX);
  }

  private static List<String> column(List<Row> rows, int column) {
    return rows.stream().map(row -> row.get(column)).toList();
  }
}
