package exactrl.io.mdp;

import exactrl.Names;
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
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the rows of a {@link LongTable}, from a list in a model or from a table's file. */
public final class LongTableReader {
  private static final List<String> COLUMNS =
      List.of("state", "action", "next", "probability", "reward");
  private static final List<String> HEADINGS =
      List.of(
          "s|state|from(state)?|src",
          "a|act(ion)?",
          "s['2]|sprime|snext|next(state|s)?|to(state)?|dst",
          "p|pr|prob(ability)?",
          "r|rew(ard)?");
  private static final String TERMINAL_HEADING = "(is)?(done|terminated|terminal)s?";
  private static final List<Integer> IN_ORDER = List.of(0, 1, 2, 3, 4);
  private static final String EXPECTED =
      "a table of transitions has the columns " + String.join(", ", COLUMNS);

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
            || isNumbered(all.get(start)))) {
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
    Optional<Row> header = header(table, all.subList(0, start), body.get(0));
    List<Integer> meanings = header.map(LongTableReader::meanings).orElse(IN_ORDER);
    int flags = header.map(row -> terminalColumn(table, row)).orElse(-1);
    for (int i = 0; i < meanings.size(); i++) {
      if (meanings.get(i) < 0 && i != flags) {
        table.passOverColumn(header.orElseThrow(), i);
      }
    }
    int width = meanings.size();
    int shift = header.isPresent() && hasRowNames(body, width) ? 1 : 0;
    if (shift > 0) {
      table.passOverRowNumbers();
    }
    // Apart by spaces, only remarks at the end can be absent or long without moving other cells.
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
    table.finish();
    return new LongTable(table.origin(), rows).parts();
  }

  /**
   * The last line that names every column, or else the last such comment. Without one, no line may
   * look like a header.
   */
  private static Optional<Row> header(Table table, List<Row> above, Row first) {
    List<Row> lines = Stream.concat(table.commentsAbove(first).stream(), above.stream()).toList();
    Set<Row> plain = Set.copyOf(above);
    Optional<Row> header =
        lines.stream().filter(row -> meanings(row).containsAll(IN_ORDER)).reduce((a, b) -> b);
    for (Row row : lines) {
      List<Integer> meanings = meanings(row);
      long known = meanings.stream().filter(meaning -> meaning >= 0).count();
      if (header.isPresent() && row.line() == header.get().line()) {
        if (known > COLUMNS.size()) {
          throw table.error(row.line(), "a column is given twice; " + EXPECTED);
        }
        table.use(row);
      } else if (header.isPresent() && (row.line() < header.get().line() || !plain.contains(row))) {
        table.passOver(row);
      } else if (known >= 3 && meanings.contains(-1)) {
        throw table.error(
            row.line(), Names.unknown("column", row.get(meanings.indexOf(-1)), COLUMNS));
      } else if (known >= 3 || (row.size() == first.size() && !table.holdsData(row))) {
        throw table.error(
            row.line(),
            (known >= 3 ? "a column is missing; " : "these headings are not known; ") + EXPECTED);
      } else if (plain.contains(row) && (header.isPresent() || table.holdsData(row))) {
        throw table.error(row.line(), "is no full row; " + EXPECTED);
      } else {
        table.passOver(row);
      }
    }
    return header;
  }

  /** For each cell of a header, which of the columns it names, or -1. */
  private static List<Integer> meanings(Row row) {
    return row.cells().stream()
        .map(LongTableReader::heading)
        .map(
            heading ->
                IntStream.range(0, COLUMNS.size())
                    .filter(i -> heading.matches(HEADINGS.get(i)) || isNumbered(row, heading, i))
                    .findFirst()
                    .orElse(-1))
        .toList();
  }

  /** The column that marks terminal transitions, or -1. */
  private static int terminalColumn(Table table, Row header) {
    int[] columns =
        IntStream.range(0, header.size())
            .filter(i -> heading(header.get(i)).matches(TERMINAL_HEADING))
            .toArray();
    if (columns.length > 1) {
      throw table.error(header.line(), "two columns mark terminal transitions; keep one");
    }
    return columns.length == 0 ? -1 : columns[0];
  }

  private static String heading(String cell) {
    return cell.toLowerCase(Locale.ROOT).replaceAll("[\\s_.-]", "");
  }

  /** pandas and R number the columns of a frame that was made from an array. */
  private static boolean isNumbered(Row row) {
    return String.join(",", row.cells()).matches(",?(0,1,2,3,4|V1,V2,V3,V4,V5)");
  }

  private static boolean isNumbered(Row row, String heading, int column) {
    return (heading.equals(String.valueOf(column)) || heading.equals("v" + (column + 1)))
        && isNumbered(row);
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
