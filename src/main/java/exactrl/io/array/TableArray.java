package exactrl.io.array;

import static exactrl.io.array.Row.column;

import exactrl.io.array.TableBody.Margins;
import exactrl.io.document.Axis;
import exactrl.io.document.Axis.Side;
import exactrl.io.document.ExpectedArray;
import exactrl.io.document.Node;
import exactrl.io.document.TreeBuilder;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table as an array with its labels. Every cell of the body is read or refused, and so is a
 * line next to the body that could be a damaged row.
 */
final class TableArray {
  private final Table table;
  private final TableLayout layout;
  private final TableBody body;
  private final ExpectedArray shape;
  private final Margins margins;

  // The entries lie in these rows, and in the columns from one up to the other.
  private final List<Row> rows;
  private final int from;
  private final int to;

  private TableArray(Table table, ExpectedArray shape) {
    this.table = table;
    this.shape = shape;
    layout = TableLayout.of(table);
    body = new TableBody(table, layout);
    margins = chooseMargins();
    rows = body.rows.subList(margins.top(), body.rows.size());
    from = body.first + margins.left();
    to = body.end;
  }

  /** The table's numbers as a list of rows, or a column of them as a vector, with their labels. */
  static Node read(Table table, Node.@Nullable Slot slot, ExpectedArray shape) {
    return new TableArray(table, shape).read(slot);
  }

  private Node read(Node.@Nullable Slot slot) {
    refuseDamagedRows();
    if (to - from == 1 && shape.fits().test(rows.size() + 1, 1)) {
      refuseNamedEntries();
    }
    layout.above().forEach(table::passOver);
    layout.below().forEach(table::passOver);
    TreeBuilder tree = new TreeBuilder(table.origin(), slot);
    tree.open(Node.Kind.LIST, rows.get(0).line());
    // A vector's entries need no list each.
    boolean isColumn = shape.axes() == 1 && to - from == 1 && rows.size() > 1;
    for (Row row : rows) {
      if (isColumn) {
        addEntries(row, tree);
      } else {
        tree.open(Node.Kind.LIST, row.line());
        addEntries(row, tree);
        tree.close();
      }
    }

    Side index = margins.left() == 0 ? Side.BLANK : Side.ofCells(column(rows, body.first));
    boolean isAtRight = margins.left() == 0 || (body.trailing.areNames() && !index.areNames());
    Side across = columnLabels(index);
    table.finish();
    return tree.close().labelled(isAtRight ? body.trailing : index, across);
  }

  private void addEntries(Row row, TreeBuilder tree) {
    for (int column = from; column < to; column++) {
      tree.value(
          Node.Kind.DECIMAL, row.line(), table.number(row, column).concat(layout.exponent()));
    }
  }

  /** Of the ways to read the table, the one that has the wanted shape, or else the plainest. */
  private Margins chooseMargins() {
    List<Margins> possible = body.possibleMargins();
    List<Margins> fitting =
        possible.stream()
            .filter(
                m ->
                    shape.fits().test(body.rows.size() - m.top(), body.end - body.first - m.left()))
            .toList();
    if (fitting.size() > 1) {
      throw table.error(
          body.rows.get(0).line(),
          "the line's first number could be an entry, or pandas' header or index; save with"
              + " header=False and index=False, and write an entry with a point, as in 0.0");
    }
    return fitting.isEmpty() ? possible.get(0) : fitting.get(0);
  }

  private Side columnLabels(Side index) {
    Optional<Row> header = margins.top() == 1 ? Optional.of(body.rows.get(0)) : layout.header();
    if (header.isEmpty()) {
      return labelsInNotes(index);
    }
    // Words between spaces could be a title, so they name nothing unless other labels agree.
    boolean mayBeTitle = table.isSpaced() && margins.left() == 0;
    if (mayBeTitle || (rows.size() > 1 && to - from == 1)) {
      table.passOver(header.get());
    }
    Side side = Side.ofCells(header.get().cells(from, to));
    return mayBeTitle ? side.asGuess() : side;
  }

  /**
   * Without a header, a line above that ends in the rows' labels gives the order of the columns.
   * Failing that, the last comment may.
   */
  private Side labelsInNotes(Side index) {
    int width = to - from;
    List<Row> comments = table.commentsAbove(rows.get(0));
    List<String> words = comments.isEmpty() ? List.of() : comments.get(comments.size() - 1).cells();
    return Stream.concat(layout.above().stream(), comments.stream())
        .filter(note -> index.areNames() && note.size() >= width)
        .map(note -> Side.ofCells(note.cells(note.size() - width, note.size())))
        .filter(index::isLike)
        .findFirst()
        .orElse(new Side(words.size() == width ? words : List.of(), Axis.Role.GUESS));
  }

  /** Reads as numbers, and so refuses, what could be a row whose numbers are lost. */
  private void refuseDamagedRows() {
    if (layout.header().isPresent() && couldBeDamaged(topLine())) {
      table.number(topLine(), from);
    }
    // If the array has room for another row, any note beside labelled rows could be that row.
    boolean isFull =
        shape.fits().test(rows.size(), to - from) && !shape.fits().test(rows.size() + 1, to - from);
    for (Row note : neighbours(noteAbove().filter(any -> layout.header().isEmpty()))) {
      boolean isAsWide = note.size() == to;
      boolean couldBeRow =
          isFull ? isAsWide && !note.isSentence() : isAsWide || margins.left() == 1;
      if (couldBeRow && !note.isRemark()) {
        IntStream.range(from, to).forEach(column -> table.number(note, column));
      }
    }
  }

  /**
   * The second of two lines of headings could be a row, and so could "about 0.5" above a column.
   */
  private boolean couldBeDamaged(Row header) {
    return noteAbove()
            .filter(note -> note.size() == header.size() && !note.joined().matches(".*[ :=].*"))
            .isPresent()
        || (to - body.first == 1 && header.get(from).matches("\\W*+\\d.*|.*\\d[.,]\\d.*"));
  }

  /** Next to a column of numbers, "low: 1" or "R = 1" could be a note or one more entry. */
  private void refuseNamedEntries() {
    Optional<Row> above =
        layout.header().isEmpty()
            ? noteAbove()
            : Optional.of(topLine()).filter(any -> !layout.rows().get(0).followsGap());
    for (Row note : neighbours(above)) {
      if (!table.holdsData(note) && note.size() <= 3 && CellText.isNumber(note.last())) {
        throw table.error(
            note.line(),
            "the line's number could be an entry; write it as the other rows are, or if the line"
                + " is a note, start it with #");
      }
    }
  }

  /** The first line below the notes, as it is written. */
  private Row topLine() {
    return table.rows().get(layout.above().size());
  }

  /** The last note above the table, unless an empty line sets it apart. */
  private Optional<Row> noteAbove() {
    return layout.above().stream().reduce((a, b) -> b).filter(any -> !topLine().followsGap());
  }

  /** A line above the rows, and the note below them unless an empty line sets it apart. */
  private List<Row> neighbours(Optional<Row> above) {
    return Stream.concat(
            above.stream(), layout.below().stream().limit(1).filter(note -> !note.followsGap()))
        .toList();
  }
}
