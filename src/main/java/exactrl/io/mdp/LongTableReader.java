package exactrl.io.mdp;

import static exactrl.io.mdp.LongTableHeader.COLUMNS;
import static exactrl.io.mdp.LongTableHeader.EXPECTED;
import static exactrl.io.mdp.LongTableHeader.IN_ORDER;

import exactrl.io.array.ArraySource;
import exactrl.io.array.CellText;
import exactrl.io.array.PastedArray;
import exactrl.io.array.Row;
import exactrl.io.array.Table;
import exactrl.io.document.Axis;
import exactrl.io.document.ExpectedArray;
import exactrl.io.document.Node;
import exactrl.io.file.FileErrors;
import exactrl.io.file.InputFiles;
import exactrl.io.mdp.LongTable.Transition;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads the rows of a {@link LongTable}, from a list in a model or from a table's file. */
public final class LongTableReader {

  private LongTableReader() {}

  public static MdpParts read(Node node) {
    if (node.kind() == Node.Kind.STRING && !PastedArray.looksLike(node.text())) {
      Path file = ArraySource.path(node);
      if (!InputFiles.extension(file).startsWith("np")) {
        try {
          return read(
              new Table(node.origin().named(file.toString()), InputFiles.text(file), false));
        } catch (IOException e) {
          throw FileErrors.failure(file.toString(), e);
        }
      }
    }
    Node list = ArraySource.resolve(node, ExpectedArray.TABLE);
    List<Transition> rows = new ArrayList<>();
    for (Node row : list.items()) {
      List<String> cells = row.items().stream().map(Node::text).toList();
      boolean hasFlag = cells.size() == COLUMNS.size() + 1;
      if (cells.size() != COLUMNS.size() && !hasFlag) {
        throw row.error(
            "has " + cells.size() + " entries, but " + EXPECTED + ", and perhaps terminated");
      }
      boolean terminal = hasFlag && Transition.isTerminal(cells.get(COLUMNS.size()), row::error);
      rows.add(Transition.of(row.line(), cells, terminal));
    }
    return new LongTable(list.origin(), rows).parts();
  }

  private static MdpParts read(Table table) {
    List<Row> all = table.rows();
    int start = 0;
    while (start < all.size()
        && (all.get(start).size() < 3
            || !table.holdsData(all.get(start))
            || LongTableHeader.isNumbered(all.get(start)))) {
      start++;
    }
    int stop = all.size();
    while (stop > start && isFootnote(table, all.get(stop - 1), all.subList(start, stop - 1))) {
      table.passOver(all.get(--stop));
    }
    if (start == stop) {
      throw table.error(0, "has no row of numbers; " + EXPECTED);
    }
    List<Row> body = all.subList(start, stop);
    List<Transition> rows =
        transitions(table, LongTableHeader.find(table, all.subList(0, start), body.get(0)), body);
    table.finish();
    return new LongTable(table.origin(), rows).parts();
  }

  private static List<Transition> transitions(Table table, LongTableHeader header, List<Row> body) {
    List<Integer> meanings = header.meanings();
    int width = meanings.size();
    int flags = meanings.indexOf(LongTableHeader.TERMINATED);
    int shift = header.row().isPresent() && hasRowNames(body, width) ? 1 : 0;
    if (shift > 0) {
      table.passOverRowNumbers();
    }
    // Between spaces, only remarks at the end can be absent or long without moving other cells.
    boolean endsInRemarks =
        width > COLUMNS.size()
            && flags <= COLUMNS.size()
            && meanings.subList(0, COLUMNS.size()).containsAll(IN_ORDER)
            && body.stream().noneMatch(row -> CellText.isEntry(row.get(COLUMNS.size() + shift)));
    List<Transition> rows = new ArrayList<>();
    for (Row row : body) {
      int size = row.size() - shift;
      if (table.isSpaced() ? size != width && !endsInRemarks : size > width) {
        throw table.error(row.line(), "has " + size + " cells, not " + width + "; " + EXPECTED);
      }
      List<String> cells = new ArrayList<>();
      for (int meaning : IN_ORDER) {
        int column = meanings.indexOf(meaning) + shift;
        boolean isName = meaning < 3 && CellText.isWord(row.get(column));
        cells.add(isName ? row.get(column) : table.number(row, column));
      }
      boolean terminal =
          flags >= 0
              && Transition.isTerminal(
                  row.get(flags + shift), reason -> table.error(row.line(), reason));
      rows.add(Transition.of(row.line(), cells, terminal));
    }
    return rows;
  }

  /** R and pandas write no heading above the row numbers. */
  private static boolean hasRowNames(List<Row> body, int width) {
    return body.stream().allMatch(row -> row.size() == width + 1)
        && Axis.counts(body.stream().map(row -> row.get(0)).toList());
  }

  /** A line that is set apart or reads as a sentence, and starts as no row does. */
  private static boolean isFootnote(Table table, Row row, List<Row> body) {
    String start = row.get(0);
    boolean isTotal =
        CellText.isTotal(start) && row.cells().stream().filter(c -> !c.isEmpty()).count() <= 3;
    return (isTotal
            || (!table.holdsData(row) && (row.followsGap() || row.isRemark() || row.isSentence())))
        && body.stream()
            .noneMatch(
                other ->
                    table.holdsData(other) && !start.isEmpty() && other.cells().contains(start));
  }
}
