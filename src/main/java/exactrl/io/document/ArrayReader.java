package exactrl.io.document;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.LimitExceededException;
import exactrl.Limits;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.integer.Fractions;
import exactrl.integer.IntegerVector;
import exactrl.numeral.VectorParser;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Turns the nodes of one array into exact numbers. */
public final class ArrayReader {
  /** Heap for an entry's text, and for its numerator. */
  private static final int BYTES_PER_ENTRY = 90;

  private final VectorParser parser = new VectorParser();

  /** A vector in the order of the model's states. */
  Vector<BigRational> overStates(Node node, ExpectedArray shape) {
    Node list = node.array(shape);
    Vector<BigRational> vector = vector(list);
    // No order of the states changes a constant.
    if (node.origin().file() == null
        || vector.size() == 0
        || (list.down().labels().isEmpty() && EXACT.equal(vector.smallest(), vector.largest()))) {
      return vector;
    }
    return vector.select(node.reading().states(vector.size()).match(list, list.down()));
  }

  /** A matrix whose rows and columns are in the order of the model's states. */
  Matrix<BigRational> square(Node node) {
    Node array = node.array(ExpectedArray.SQUARE);
    Matrix<BigRational> matrix = matrix(array);
    Reading reading = node.reading();
    return node.origin().file() == null || matrix.rowCount() != matrix.columnCount()
        ? matrix
        : matched(
            array, matrix, reading.states(matrix.rowCount()), reading.states(matrix.rowCount()));
  }

  /** Where both sides are one axis, the names along one side serve for the other. */
  public static Matrix<BigRational> matched(
      Node array, Matrix<BigRational> matrix, Axis rows, Axis columns) {
    int[] down =
        rows.match(array, rows == columns ? array.down().or(array.across()) : array.down());
    int[] across =
        columns.match(array, rows == columns ? array.across().or(array.down()) : array.across());
    return array.down().labels().isEmpty() && array.across().labels().isEmpty()
        ? matrix
        : EXACT.matrix(Arrays.stream(down).mapToObj(i -> matrix.row(i).select(across)).toList());
  }

  private Vector<BigRational> vector(Node list) {
    try {
      Limits.requireHeap("", "a vector this long", (double) BYTES_PER_ENTRY * list.items().size());
      Cells.Binary binary = list.cells() == null ? null : list.cells().binary();
      return RationalVector.of(
          binary == null
              ? parse(list.items(), list.cells() == null ? pack(list.items()) : list.cells())
              : parser
                  .shortest(binary.values(), binary::text)
                  .orElseGet(() -> parse(list.items(), pack(list.items()))));
    } catch (InvalidInputException e) {
      throw e.place().isEmpty() ? list.error(e.reason()) : e;
    }
  }

  public Matrix<BigRational> matrix(Node array) {
    List<Vector<BigRational>> rows = new ArrayList<>();
    for (Node item : array.items()) {
      Node list = item.array(ExpectedArray.VECTOR);
      if (list.down().areNames()) {
        throw item.error("has labels, which a single row cannot keep; put the rows in one table");
      }
      Vector<BigRational> row = vector(list);
      if (!rows.isEmpty() && row.size() != rows.get(0).size()) {
        throw item.error(
            "has " + row.size() + " entries, but the first row has " + rows.get(0).size());
      }
      if (rows.isEmpty()) {
        requireRoom(array, RationalVector.from(row).numerators());
      }
      rows.add(row);
    }
    return EXACT.matrix(rows);
  }

  /** Judged by its first row. A model has two matrices, each exact, in doubles, and prepared. */
  private static void requireRoom(Node matrix, IntegerVector firstRow) {
    long filled = IntStream.range(0, firstRow.size()).filter(y -> firstRow.signum(y) != 0).count();
    double rowBytes = 2 * filled * Limits.bytesOfEntry(firstRow.bits()) + 32.0 * firstRow.size();
    try {
      Limits.requireHeap("", "a model of this size", 2 * rowBytes * matrix.items().size());
    } catch (LimitExceededException e) {
      throw matrix.error(e.reason());
    }
  }

  private Fractions parse(List<Node> items, Cells cells) {
    for (int i = 0; i < cells.size(); i++) {
      if (!Node.isNumeric(cells.kind(i))) {
        items.get(i).number();
      }
    }
    return parser.parse(
        cells.joined(), cells.ends(), (i, problem) -> items.get(i).error(problem.reason()));
  }

  private static Cells pack(List<Node> items) {
    Cells cells = new Cells();
    for (Node item : items) {
      cells.add(item.kind(), item.line(), Node.isNumeric(item.kind()) ? item.text() : "");
    }
    return cells;
  }
}
