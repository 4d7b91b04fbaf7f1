package exactrl.io;

import exactrl.Names;
import exactrl.io.Table.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the numbers in a table, among its title, its header, its index column and its notes. */
final class TableLayout {
  /** What begins like a number, or stands for a missing one, is an entry even if it is wrong. */
  private static final Pattern ENTRY =
      Pattern.compile(
          "(?i)[-+\u2212]?(0x.*|nan|na|n/a|null|none|inf|infinity|#.*|(?!.*\\p{L}{2})[.,]?\\p{Nd}.*)");

  private static final Pattern DECIMAL = Pattern.compile("\\D*+\\d++[.,]\\d++\\D*+");
  private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?(totals?|sum):?");

  /** How many rows and columns of labels come before the numbers: 0 or 1 of each. */
  private record Margins(int top, int left) {}

  private final Table table;
  private final List<Row> rows;
  private final int first;
  private final int width;
  private final boolean hasShortHeader;

  /** The row of words just above {@link #rows}, or none. */
  private final @Nullable Row words;

  private TableLayout(Table table) {
    this.table = table;
    List<Row> all = table.rows().stream().filter(row -> !row.isComment()).toList();
    int end = all.size();
    while (end > 0 && (isText(all.get(end - 1)) || isTotal(all.get(end - 1)))) {
      end--;
    }
    if (end == 0) {
      throw table.error(0, "holds no numbers");
    }
    Row last = all.get(end - 1);
    int start = 0;
    while (isText(all.get(start)) || isCaption(all.get(start), last)) {
      start++;
    }
    // A row of words as wide as the table is more likely a damaged row than a note.
    while (end < all.size() && all.get(end).size() == last.size() && !isTotal(all.get(end))) {
      end++;
    }
    // Apart by spaces, pandas' header has no cell above the index.
    Row top = all.get(start);
    hasShortHeader = top.size() == last.size() - 1 && isNumbering(texts(top, 0));
    start += hasShortHeader ? 1 : 0;
    rows = all.subList(start, end);
    words = start == 0 ? null : all.get(start - 1);
    first = rows.stream().mapToInt(TableLayout::indent).min().orElse(0);
    int columns = rows.stream().mapToInt(Row::size).max().orElse(0);
    while (columns > first + 1 && isBesideTheNumbers(rows, words, columns - 1)) {
      columns--;
    }
    width = columns - first;
    // Between a column's heading and its numbers, "about 0.5" is a damaged entry.
    if (width == 1
        && start > 1
        && words != null
        && DECIMAL.matcher(words.get(words.size() - 1)).matches()) {
      throw table.error(
          words.line(),
          "could be a heading or an entry; give the number alone, or remove the line");
    }
  }

  /** A column of remarks or of totals, which has a heading. */
  private static boolean isBesideTheNumbers(List<Row> rows, @Nullable Row words, int column) {
    return words != null
        && column < words.size()
        && (TOTAL.matcher(words.get(column)).matches()
            || rows.stream().noneMatch(row -> isEntry(row.get(column))));
  }

  private static boolean isTotal(Row row) {
    return TOTAL.matcher(row.get(indent(row))).matches();
  }

  /** The table's numbers as a list of rows. */
  static Node array(Table table, Node.@Nullable Slot slot, Shape shape) {
    TableLayout layout = new TableLayout(table);
    return layout.numbers(layout.margins(shape), slot);
  }

  private Node numbers(Margins margins, Node.@Nullable Slot slot) {
    requireSameOrder(margins);
    TreeBuilder tree = new TreeBuilder(table.origin(), slot);
    tree.open(Node.Kind.LIST, rows.get(0).line());
    for (Row row : rows.subList(margins.top(), rows.size())) {
      if (row.size() < first + width) {
        throw table.error(
            row.line(),
            "ends at column " + row.size() + ", but another row at column " + (first + width));
      }
      tree.open(Node.Kind.LIST, row.line());
      for (int column = first + margins.left(); column < first + width; column++) {
        tree.value(Node.Kind.DECIMAL, row.line(), table.number(row, column));
      }
      tree.close();
    }
    table.requireOneDecimalMark();
    return tree.close();
  }

  /** Of the ways to read the table, the one that has the wanted shape, or else the plainest. */
  private Margins margins(Shape shape) {
    List<Margins> possible = possibleMargins();
    List<Margins> fitting =
        possible.stream()
            .filter(
                margins -> shape.fits().test(rows.size() - margins.top(), width - margins.left()))
            .toList();
    if (fitting.size() > 1) {
      throw table.error(
          rows.get(0).line(),
          "the leading "
              + Names.quote(rows.get(0).get(first))
              + " could be an entry, or pandas' header or index; save with header=False and"
              + " index=False, and write an entry with a point, as in 0.0");
    }
    return fitting.isEmpty() ? possible.get(0) : fitting.get(0);
  }

  private List<Margins> possibleMargins() {
    Row top = rows.get(0);
    String corner = top.get(first);
    if (hasShortHeader && (isNumbering(labels(0)) || isLabel(corner))) {
      return List.of(new Margins(0, 1));
    } else if (hasShortHeader) {
      throw table.error(top.line(), "has one cell more than the row above it");
    }
    boolean isTall = rows.size() > 1;
    boolean isWide = width > 1;
    boolean numberedAfterCorner = isTall && isWide && isNumbering(cellsOf(top, 1));
    if (isWide && rows.stream().allMatch(row -> isLabel(row.get(first)))) {
      return numberedAfterCorner && words == null
          ? List.of(new Margins(0, 1), new Margins(1, 1))
          : List.of(new Margins(0, 1));
    }
    if (!isEntry(corner)) {
      boolean isHeader = numberedAfterCorner || (corner.isEmpty() && isTall && hasNamedRows());
      return List.of(isHeader ? new Margins(1, 1) : new Margins(0, 0));
    }
    boolean hasHeader = words != null && words.size() - indent(words) >= width - 1;
    if (isWide
        && words != null
        && words.size() >= first + width
        && isBlankCorner(words.get(first))) {
      return List.of(new Margins(0, 1));
    }
    List<Margins> possible = new ArrayList<>(List.of(new Margins(0, 0)));
    if (isTall && counts(cellsOf(top, 0), 0) && (isWide || words == null)) {
      possible.add(new Margins(1, 0));
    }
    if (isTall && isWide && (counts(labels(0), 0) || (hasHeader && counts(labels(0), 1)))) {
      possible.add(new Margins(0, 1));
    }
    return possible;
  }

  private boolean hasNamedRows() {
    return labels(1).stream().allMatch(TableLayout::isLabel);
  }

  /** Labels are dropped, so they must not be what says which state a row or a column is. */
  private void requireSameOrder(Margins margins) {
    Row header = margins.top() == 1 ? rows.get(0) : words;
    List<String> down = margins.left() == 1 ? labels(margins.top()) : List.of();
    List<String> across =
        header == null
            ? List.of()
            : cellsOf(header, header.size() < first + width ? 0 : margins.left());
    boolean differ = !down.equals(across) && Set.copyOf(down).equals(Set.copyOf(across));
    if (differ || isShuffled(down) || (margins.top() == 1 && isShuffled(across))) {
      throw table.error(
          rows.get(0).line(),
          "the labels of the rows or columns are out of order; sort both the same way");
    }
  }

  private static boolean isShuffled(List<String> labels) {
    return labels.stream().allMatch(label -> label.matches("\\d{1,9}"))
        && IntStream.range(1, labels.size())
            .anyMatch(i -> Integer.parseInt(labels.get(i - 1)) >= Integer.parseInt(labels.get(i)));
  }

  private List<String> labels(int fromRow) {
    return rows.subList(fromRow, rows.size()).stream().map(row -> row.get(first)).toList();
  }

  private List<String> cellsOf(Row row, int fromColumn) {
    return texts(row, first + fromColumn);
  }

  private static List<String> texts(Row row, int from) {
    return IntStream.range(from, row.size()).mapToObj(row::get).toList();
  }

  private static boolean isNumbering(List<String> cells) {
    return counts(cells, 0) || counts(cells, 1);
  }

  private static boolean counts(List<String> cells, int from) {
    return IntStream.range(0, cells.size())
        .allMatch(i -> cells.get(i).equals(Integer.toString(from + i)));
  }

  private static boolean isBlankCorner(String cell) {
    return cell.isEmpty() || cell.equals("Unnamed: 0");
  }

  private static int indent(Row row) {
    return IntStream.range(0, row.size()).filter(i -> !row.get(i).isEmpty()).findFirst().orElse(0);
  }

  /** A short line like "Table 1" above rows that have no labels. */
  private static boolean isCaption(Row row, Row last) {
    return row.size() != last.size()
        && isLabel(row.get(indent(row)))
        && !isLabel(last.get(indent(last)));
  }

  static boolean isText(Row row) {
    int balance = 0;
    for (int i = 0; i < row.size(); i++) {
      balance += isLabel(row.get(i)) ? 1 : row.get(i).isEmpty() ? 0 : -1;
    }
    return balance > 0;
  }

  static boolean isLabel(String cell) {
    return !cell.isEmpty() && !isEntry(cell);
  }

  private static boolean isEntry(String cell) {
    return ENTRY.matcher(cell).matches();
  }
}
