package exactrl.io.array;

import static exactrl.io.array.Row.column;

import exactrl.io.document.Axis;
import exactrl.io.document.Axis.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/** A table's rows and columns, cut down to the entries and their labels. */
final class TableBody {
  /** How far a total may be from the sum of figures that were rounded for print. */
  private static final double TOTAL_TOLERANCE = 0.02;

  /** How many of the first rows and columns are labels: 0 or 1 of each. */
  record Margins(int top, int left) {}

  private final Table table;
  private final Optional<Row> header;
  final List<Row> rows;

  /** The columns run from this one up to, but not including, {@link #end}. */
  int first;

  int end;

  /** Words at the right, which label the rows if nothing at the left does. */
  Side trailing = Side.BLANK;

  TableBody(Table table, TableLayout layout) {
    this.table = table;
    header = layout.header();
    rows = new ArrayList<>(layout.rows());
    first = TableLayout.indent(rows);
    end = TableLayout.width(rows);
    if (header.isPresent()) {
      Row headings = header.get();
      first = Math.min(first, headings.indent());
      end = table.isSpaced() ? headings.size() : Math.max(end, headings.size());
      dropRowNumbers();
      dropRemarks(headings);
    }
    dropTotals();
  }

  /** pandas and R put their row numbers before a column of names. */
  private void dropRowNumbers() {
    if (end > first + 2 && Axis.counts(column(rows, first)) && areWords(column(rows, first + 1))) {
      table.passOverRowNumbers();
      first++;
    }
  }

  /**
   * Headed columns at the right that hold no number, or whose heading says that they are remarks.
   */
  private void dropRemarks(Row headings) {
    int narrowest = headings.get(first).isEmpty() ? 2 : 1;
    for (; end > first + narrowest && end <= headings.size(); end--) {
      String heading = headings.get(end - 1);
      List<String> cells = column(rows, end - 1);
      if (CellText.isRemarks(heading)) {
        refuseEntriesAsRemarks(headings, cells);
        table.passOverColumn(headings, end - 1);
      } else if (rows.size() == 1 || cells.stream().anyMatch(CellText::isEntry)) {
        break;
      } else if (CellText.isIndex(heading) && areWords(cells)) {
        trailing = Side.ofCells(cells);
      } else {
        table.passOverColumn(headings, end - 1);
        trailing = trailing.labels().isEmpty() ? Side.ofCells(cells).asGuess() : trailing;
      }
    }
    for (Row row : rows) {
      if (row.size() > end && headings.size() <= end) {
        throw table.error(row.line(), "has more cells than the header");
      }
    }
  }

  /** If the header has no cell above an index, the heading of the remarks stands above entries. */
  private void refuseEntriesAsRemarks(Row headings, List<String> remarks) {
    boolean mayLackCorner =
        !CellText.isIndex(headings.get(first))
            && (table.isSpaced() || Axis.counts(column(rows, first)));
    if (mayLackCorner && remarks.stream().allMatch(CellText::isNumber)) {
      throw table.error(
          headings.line(),
          "the numbers in column "
              + end
              + " could be remarks or entries; remove the remarks, or head an index with 'state'");
    }
  }

  /** A last row and column named Total are dropped if they are the sums of the others. */
  private void dropTotals() {
    int from = first + (rows.stream().allMatch(row -> CellText.isNumber(row.get(first))) ? 0 : 1);
    Row last = rows.get(rows.size() - 1);
    if (rows.size() > 1 && CellText.isTotal(last.get(first))) {
      for (int column = from; column < end; column++) {
        requireSum(last, column(rows, column));
      }
      table.passOver(rows.remove(rows.size() - 1));
    }
    Row headings = header.orElse(rows.get(0));
    if (end > first + 2 && CellText.isTotal(headings.get(end - 1))) {
      for (Row row : rows.subList(header.isEmpty() ? 1 : 0, rows.size())) {
        requireSum(row, row.cells(CellText.isIndex(headings.get(first)) ? first + 1 : from, end));
      }
      table.passOverColumn(headings, --end);
    }
  }

  /** The last cell is the total. The first may be a heading that is a number, and so not count. */
  private void requireSum(Row row, List<String> cells) {
    double[] values = cells.stream().mapToDouble(TableBody::roughValue).toArray();
    double total = values[values.length - 1];
    double miss = 2 * total - Arrays.stream(values).sum();
    double slack = TOTAL_TOLERANCE * Math.max(1, Math.abs(total));
    if (Math.abs(miss) > slack && Math.abs(miss + values[0]) > slack) {
      throw table.error(row.line(), "a total is not the sum of the others; remove or rename it");
    }
  }

  private static double roughValue(String cell) {
    try {
      return Double.parseDouble(cell.replace(',', '.'));
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  /** The ways to tell labels from entries, the plainest first. Only a count leaves several. */
  List<Margins> possibleMargins() {
    boolean mayHaveHeader = header.isEmpty() && rows.size() > 1;
    boolean isWide = end > first + 1;
    String corner = rows.get(0).get(first);
    List<String> left = column(rows, first);
    if (isWide && mayHaveHeader && !CellText.isEntry(corner)) {
      // A corner that is empty or a word: the first row may be a header of numbers.
      List<String> across = rows.get(0).cells(first + 1, end);
      List<String> down = left.subList(1, left.size());
      boolean isNumbered = Axis.areIntegers(across) && Axis.counts(Axis.ordered(across));
      boolean isIndexed = areWords(down) || Axis.areIntegers(Side.ofCells(down).labels());
      if (new HashSet<>(across).equals(new HashSet<>(down))
          || (CellText.isIndex(corner) && isIndexed)
          || (isNumbered && Axis.counts(down))) {
        return List.of(new Margins(1, 1));
      } else if (areWords(down) && Axis.counts(across) && !across.equals(List.of("1"))) {
        return List.of(new Margins(0, 1), new Margins(1, 1));
      }
    }
    if (isWide && (areWords(left) || header.filter(it -> announces(it, left)).isPresent())) {
      return List.of(new Margins(0, 1));
    }
    List<Margins> possible = new ArrayList<>(List.of(new Margins(0, 0)));
    if (mayHaveHeader && corner.equals("0") && Axis.counts(rows.get(0).cells(first, end))) {
      possible.add(new Margins(1, 0));
    }
    if (isWide && rows.size() > 1 && Axis.counts(left)) {
      possible.add(new Margins(0, 1));
    }
    return possible;
  }

  /** Whether a header calls the first column an index, or repeats its cells. */
  private boolean announces(Row headings, List<String> index) {
    return CellText.isIndex(headings.get(first))
        || Collections.indexOfSubList(headings.cells(first + 1, headings.size()), index) == 0;
  }

  private static boolean areWords(List<String> cells) {
    return cells.stream().allMatch(CellText::isWord);
  }
}
