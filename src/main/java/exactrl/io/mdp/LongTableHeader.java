package exactrl.io.mdp;

import exactrl.Names;
import exactrl.io.array.Row;
import exactrl.io.array.Table;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the columns of a long table mean.
 *
 * @param meanings for each column, its index in {@link #COLUMNS}, {@link #TERMINATED}, or −1
 */
record LongTableHeader(Optional<Row> row, List<Integer> meanings) {
  static final List<String> COLUMNS = List.of("state", "action", "next", "probability", "reward");
  static final List<Integer> IN_ORDER = List.of(0, 1, 2, 3, 4);
  static final int TERMINATED = 5;
  static final String EXPECTED =
      "a table of transitions has the columns " + String.join(", ", COLUMNS);

  private static final List<Pattern> HEADINGS =
      Stream.of(
              "s|state|from(state)?|src",
              "a|act(ion)?",
              "s['2]|sprime|snext|next(state|s)?|to(state)?|dst",
              "p|pr|prob(ability)?",
              "r|rew(ard)?",
              "(is)?(done|terminated|terminal)s?")
          .map(Pattern::compile)
          .toList();

  /**
   * The last line above the rows that names every column, or else the last such comment. Without
   * one the columns are in order, and no line may look like a header.
   */
  static LongTableHeader find(Table table, List<Row> above, Row first) {
    List<LongTableHeader> lines =
        Stream.concat(table.commentsAbove(first).stream(), above.stream())
            .map(LongTableHeader::of)
            .toList();
    LongTableHeader header =
        lines.stream()
            .filter(line -> line.meanings.containsAll(IN_ORDER))
            .reduce((a, b) -> b)
            .orElse(new LongTableHeader(Optional.empty(), IN_ORDER));
    int headerLine = header.row.map(Row::line).orElse(0);
    int comments = lines.size() - above.size();
    for (int i = 0; i < lines.size(); i++) {
      Row row = lines.get(i).row.orElseThrow();
      boolean isComment = i < comments;
      if (row.line() == headerLine) {
        header.use(table, row);
      } else if (row.line() < headerLine || (isComment && headerLine > 0)) {
        table.passOver(row);
      } else if (lines.get(i).known() >= 3) {
        throw table.error(row.line(), lines.get(i).lack(row));
      } else if (row.size() == first.size() && !table.holdsData(row)) {
        throw table.error(row.line(), "these headings are not known; " + EXPECTED);
      } else if (!isComment && (headerLine > 0 || table.holdsData(row))) {
        throw table.error(row.line(), "is no full row; " + EXPECTED);
      } else {
        table.passOver(row);
      }
    }
    return header;
  }

  /** pandas and R number the columns of a frame that was made from an array. */
  static boolean isNumbered(Row row) {
    return String.join(",", row.cells()).matches(",?(0,1,2,3,4|V1,V2,V3,V4,V5)");
  }

  private static LongTableHeader of(Row row) {
    return new LongTableHeader(
        Optional.of(row),
        isNumbered(row)
            ? IntStream.range(COLUMNS.size() - row.size(), COLUMNS.size()).boxed().toList()
            : row.cells().stream().map(LongTableHeader::meaning).toList());
  }

  private static int meaning(String cell) {
    String heading = cell.toLowerCase(Locale.ROOT).replaceAll("[\\s_.-]", "");
    return IntStream.range(0, HEADINGS.size())
        .filter(i -> HEADINGS.get(i).matcher(heading).matches())
        .findFirst()
        .orElse(-1);
  }

  private long known() {
    return meanings.stream().filter(IN_ORDER::contains).count();
  }

  private void use(Table table, Row line) {
    if (known() > COLUMNS.size()) {
      throw table.error(line.line(), "a column is given twice; " + EXPECTED);
    } else if (meanings.indexOf(TERMINATED) != meanings.lastIndexOf(TERMINATED)) {
      throw table.error(line.line(), "two columns mark terminal transitions; keep one");
    }
    table.use(line);
    IntStream.range(0, meanings.size())
        .filter(i -> meanings.get(i) < 0)
        .forEach(i -> table.passOverColumn(line, i));
  }

  /** Why a line with most of the headings is no header. */
  private String lack(Row line) {
    return meanings.contains(-1)
        ? Names.unknown("column", line.get(meanings.indexOf(-1)), COLUMNS)
        : "a column is missing; " + EXPECTED;
  }
}
