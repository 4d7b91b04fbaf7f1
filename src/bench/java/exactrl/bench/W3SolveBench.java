package exactrl.bench;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Field;
import exactrl.field.Fields;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.linalg.LinearSystems;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A dense 50 × 50 system of 8-digit decimals, solved in lowest terms. */
public class W3SolveBench extends FlintWorkload {
  private static final int SIZE = 50;

  private final Inputs inputs = new Inputs();
  private final Matrix<BigRational> a = Inputs.rows(SIZE, x -> inputs.decimals(SIZE));
  private final Vector<BigRational> b = inputs.decimals(SIZE);

  @Override
  Supplier<?> ours() {
    return () -> LinearSystems.solve(Fields.EXACT.matrix(a.rows()), b).orElseThrow().toList();
  }

  @Override
  <T> Supplier<?> textbook(Field<T> field) {
    List<Vector<T>> rows =
        IntStream.range(0, SIZE)
            .mapToObj(x -> field.vectorOf(a.row(x).concat(b.slice(x, x + 1))))
            .toList();
    return () -> eliminate(field, new ArrayList<>(rows));
  }

  /** Gaussian elimination; no pivot of this random system is 0. */
  private static <T> List<T> eliminate(Field<T> field, List<Vector<T>> rows) {
    for (int pivot = 0; pivot < SIZE; pivot++) {
      Vector<T> unit = rows.get(pivot).slice(1, SIZE + 1 - pivot).dividedBy(rows.get(pivot).get(0));
      rows.set(pivot, unit);
      for (int x = pivot + 1; x < SIZE; x++) {
        rows.set(x, rows.get(x).slice(1, SIZE + 1 - pivot).minus(unit.scale(rows.get(x).get(0))));
      }
    }
    List<T> solution = new ArrayList<>();
    for (int x = SIZE - 1; x >= 0; x--) {
      Vector<T> row = rows.get(x);
      solution.add(
          0,
          field.subtract(
              row.get(solution.size()), row.slice(0, solution.size()).dot(field.vector(solution))));
    }
    return solution;
  }

  @Override
  Flint start() {
    return Flint.solve(a, b, LinearSystems.solve(a, b).orElseThrow());
  }
}
