package exactrl.io;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.numeral.VectorParser;
import java.util.ArrayList;
import java.util.List;

/** Turns the nodes of one array into exact numbers. */
final class ArrayReader {
  private final VectorParser parser = new VectorParser();

  Vector<BigRational> vector(Node node, Shape shape) {
    Node list = ArraySource.resolve(node, shape);
    List<Node> items = list.items();
    Cells cells = list.cells() == null ? pack(items) : list.cells();
    for (int i = 0; i < cells.size(); i++) {
      if (!Node.isNumeric(cells.kind(i))) {
        items.get(i).number();
      }
    }
    try {
      return RationalVector.of(
          parser.parse(
              cells.joined(), cells.ends(), (i, problem) -> items.get(i).error(problem.reason())));
    } catch (InvalidInputException e) {
      throw e.place().isEmpty() ? list.error(e.reason()) : e;
    }
  }

  Matrix<BigRational> matrix(Node node, Shape shape) {
    List<Vector<BigRational>> rows = new ArrayList<>();
    for (Node item : ArraySource.resolve(node, shape).items()) {
      Vector<BigRational> row = vector(item, Shape.VECTOR);
      if (!rows.isEmpty() && row.size() != rows.get(0).size()) {
        throw item.error(
            "has " + row.size() + " entries, but the first row has " + rows.get(0).size());
      }
      rows.add(row);
    }
    return EXACT.matrix(rows);
  }

  private static Cells pack(List<Node> items) {
    Cells cells = new Cells();
    for (Node item : items) {
      cells.add(item.kind(), item.line(), Node.isNumeric(item.kind()) ? item.text() : "");
    }
    return cells;
  }
}
