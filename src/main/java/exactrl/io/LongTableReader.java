package exactrl.io;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.field.Rationals;
import exactrl.io.LongTable.Transition;
import exactrl.io.Table.Row;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the rows of a {@link LongTable}, from a list in a model or from a table's file. */
final class LongTableReader {
  private static final List<String> COLUMNS =
      List.of("state", "action", "next", "probability", "reward");
  private static final List<Pattern> HEADINGS =
      Stream.of(
              "s|state|from(state)?",
              "a|action",
              "s['2]|sprime|snext|next(state|s)?|to(state)?",
              "p|prob(ability)?",
              "r|reward")
          .map(Pattern::compile)
          .toList();
  private static final String EXPECTED =
      "a table of transitions has the columns " + String.join(", ", COLUMNS);

  private LongTableReader() {}

  static LongTable read(Node node) {
    if (node.kind() == Node.Kind.STRING && !PastedArray.looksLike(node.text())) {
      Path file = ArraySource.path(node);
      if (!InputFiles.extension(file).startsWith("np")) {
        try {
          return read(
              Table.parse(node.origin().named(file.toString()), InputFiles.text(file), false));
        } catch (IOException e) {
          throw Documents.failure(file.toString(), e);
        }
      }
    }
    Node list = ArraySource.resolve(node, Shape.TABLE);
    List<Transition> rows = new ArrayList<>();
    for (Node row : list.items()) {
      List<Node> cells = row.items();
      if (cells.size() != COLUMNS.size()) {
        throw row.error("has " + cells.size() + " entries, but " + EXPECTED);
      }
      rows.add(transition(row.origin(), row.line(), column -> cells.get(column).text()));
    }
    return new LongTable(list.origin(), rows);
  }

  private static LongTable read(Table table) {
    int[] columns = {};
    int width = 0;
    Row unread = null;
    List<Transition> rows = new ArrayList<>();
    for (Row row : table.rows()) {
      Optional<int[]> named = rows.isEmpty() ? headings(table, row) : Optional.empty();
      if (named.isPresent()) {
        columns = named.get();
        width = row.size();
      } else if (!row.isComment() && !isNote(row, width)) {
        if (columns.length == 0) {
          if (TableLayout.isText(row)) {
            // Only a header that follows can show that this was a title.
            unread = row;
            continue;
          }
          if (unread != null && (unread.size() == row.size())) {
            throw table.error(unread.line(), "these headings are not known; " + EXPECTED);
          }
          columns = IntStream.range(0, COLUMNS.size()).toArray();
          width = COLUMNS.size();
        }
        if (row.size() > width || (rows.isEmpty() && row.size() < COLUMNS.size())) {
          throw table.error(row.line(), "has " + row.size() + " cells, but " + EXPECTED);
        }
        int[] order = columns;
        rows.add(transition(table.origin(), row.line(), i -> table.number(row, order[i])));
      }
    }
    if (rows.isEmpty()) {
      throw table.error(0, "has no row of numbers; " + EXPECTED);
    }
    table.requireOneDecimalMark();
    return new LongTable(table.origin(), rows);
  }

  /** A title or a footnote: words, in a row that is not as wide as the table. */
  private static boolean isNote(Row row, int width) {
    return row.size() < COLUMNS.size()
        ? TableLayout.isLabel(row.get(0)) || TableLayout.isText(row)
        : width > 0 && row.size() != width && TableLayout.isText(row);
  }

  /** Where each of the columns is, if this row is a header. */
  private static Optional<int[]> headings(Table table, Row row) {
    // pandas numbers the columns of a frame that was made from an array.
    String joined =
        IntStream.range(0, row.size()).mapToObj(row::get).collect(Collectors.joining(","));
    if (joined.matches(",?0,1,2,3,4")) {
      return Optional.of(IntStream.range(row.size() - COLUMNS.size(), row.size()).toArray());
    }
    int[] columns = new int[COLUMNS.size()];
    Arrays.fill(columns, -1);
    List<String> unknown = new ArrayList<>();
    String repeated = "";
    for (int i = 0; i < row.size(); i++) {
      String heading = row.get(i).toLowerCase(Locale.ROOT).replaceAll("[\\s_.-]", "");
      int column =
          IntStream.range(0, columns.length)
              .filter(c -> HEADINGS.get(c).matcher(heading).matches())
              .findFirst()
              .orElse(-1);
      if (column >= 0 && columns[column] < 0) {
        columns[column] = i;
      } else if (column >= 0) {
        repeated = row.get(i);
      } else if (!heading.matches("|index|unnamed:\\d+")) {
        unknown.add(row.get(i));
      }
    }
    long found = Arrays.stream(columns).filter(i -> i >= 0).count();
    if (found == columns.length) {
      if (!repeated.isEmpty()) {
        throw table.error(row.line(), "the column " + Names.quote(repeated) + " is given twice");
      }
      return Optional.of(columns);
    }
    // Columns in an order that we cannot tell must not be taken in the usual one.
    if (found >= 3 && unknown.size() <= 2) {
      throw table.error(
          row.line(),
          unknown.isEmpty()
              ? "a column is missing; " + EXPECTED
              : Names.unknown("column", unknown.get(0), COLUMNS));
    }
    return Optional.empty();
  }

  private static Transition transition(Origin origin, int line, IntFunction<String> cell) {
    int[] indices = new int[3];
    for (int column = 0; column < indices.length; column++) {
      String text = cell.apply(column);
      indices[column] = index(text);
      if (indices[column] < 0) {
        throw new InvalidInputException(
            origin.at(line),
            COLUMNS.get(column) + ": expected an integer from 0, found " + Names.quote(text));
      }
    }
    return new Transition(line, indices[0], indices[1], indices[2], cell.apply(3), cell.apply(4));
  }

  /** Negative for what is no index. An array of floats writes the state 1 as 1.0. */
  private static int index(String text) {
    try {
      BigRational value = Rationals.parse(text);
      BigInteger whole = value.getNumeratorBigInteger();
      return value.isInteger() && whole.bitLength() < Integer.SIZE ? whole.intValue() : -1;
    } catch (InvalidInputException e) {
      return -1;
    }
  }
}
