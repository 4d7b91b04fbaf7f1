package exactrl.bench;

import static exactrl.field.Fields.EXACT;
import static java.util.stream.Collectors.joining;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.linalg.TangentStability;
import exactrl.meanfield.Bandit;
import java.util.List;
import java.util.Objects;

/** The program of src/bench/c, which the variable FLINT_PEER names, loaded with one workload. */
final class Flint implements AutoCloseable {
  private final Child child =
      new Child(Objects.requireNonNull(System.getenv("FLINT_PEER"), "set FLINT_PEER"));

  /** Fails unless FLINT's result is the expected one: both sides must do the same work. */
  private Flint(
      String workload, int steps, List<Matrix<BigRational>> inputs, List<BigRational> expected) {
    String request =
        inputs.stream().map(Flint::text).collect(joining(" ", workload + " " + steps + " ", " -1"));
    if (!child.ask(request).equals(text(expected))) {
      throw new IllegalStateException("FLINT and exactrl disagree on " + workload);
    }
  }

  static Flint orbits(Bandit bandit, List<Vector<BigRational>> starts, int steps) {
    Matrix<BigRational> alpha = EXACT.matrix(List.of(EXACT.vector(List.of(bandit.alpha()))));
    List<BigRational> ends =
        starts.stream()
            .flatMap(start -> bandit.map(EXACT).iterate(start, steps).toList().stream())
            .toList();
    return new Flint(
        "orbits",
        steps,
        List.of(bandit.p0().above(bandit.p1()), EXACT.matrix(starts), alpha),
        ends);
  }

  static Flint solve(Matrix<BigRational> a, Vector<BigRational> b, Vector<BigRational> solution) {
    return new Flint(
        "solve", 0, List.of(a, EXACT.matrix(List.of(b)).transpose()), solution.toList());
  }

  static Flint stability(Matrix<BigRational> k) {
    return new Flint(
        "stability", 0, List.of(k), List.of(Rationals.of(TangentStability.holds(k) ? 1 : 0)));
  }

  String run(int times) {
    return child.ask(Integer.toString(times));
  }

  String runAndPrint() {
    return run(-1);
  }

  @Override
  public void close() {
    child.close();
  }

  private static String text(Matrix<BigRational> matrix) {
    return matrix.rows().stream()
        .map(row -> text(row.toList()))
        .collect(joining(" ", matrix.rowCount() + " " + matrix.columnCount() + " ", ""));
  }

  private static String text(List<BigRational> numbers) {
    return numbers.stream().map(Rationals::format).collect(joining(" "));
  }
}
