package exactrl.io.array;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The cells of a table's line, without the empty ones at its end.
 *
 * @param joined the cells with nothing between them, which {@code ends} tells apart
 * @param followsGap whether an empty line is above it
 */
@SuppressWarnings("ArrayRecordComponent")
public record Row(int line, String joined, int[] ends, boolean followsGap) {
  static Row of(int line, List<String> cells, boolean followsGap) {
    int size = cells.size();
    while (size > 0 && cells.get(size - 1).isEmpty()) {
      size--;
    }
    int[] ends = new int[size];
    for (int i = 0, end = 0; i < size; i++) {
      end += cells.get(i).length();
      ends[i] = end;
    }
    return new Row(line, String.join("", cells), ends, followsGap);
  }

  public int size() {
    return ends.length;
  }

  /** Past the row's end, cells are empty. */
  public String get(int column) {
    return column < size()
        ? joined.substring(column == 0 ? 0 : ends[column - 1], ends[column])
        : "";
  }

  public List<String> cells() {
    return cells(0, size());
  }

  List<String> cells(int from, int to) {
    return IntStream.range(from, to).mapToObj(this::get).toList();
  }

  String last() {
    return get(size() - 1);
  }

  /** The column of the first cell that is not empty. */
  int indent() {
    return IntStream.range(0, size()).filter(i -> ends[i] > 0).findFirst().orElse(0);
  }

  /** Whether it is punctuated as labels are not, like "Source: us" or "P =". */
  public boolean isRemark() {
    return String.join(" ", cells()).matches(".*([:=]( .*)?|```.*)");
  }

  public boolean isSentence() {
    return String.join(" ", cells()).strip().split(" +", -1).length > 2
        && cells().stream().noneMatch(CellText::isEntry);
  }

  static List<String> column(List<Row> rows, int column) {
    return rows.stream().map(row -> row.get(column)).toList();
  }
}
