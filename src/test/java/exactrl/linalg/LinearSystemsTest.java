package exactrl.linalg;

import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.linalg.LinearSystems.Solutions;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LinearSystemsTest {
  @Test
  void solvesASystemThatNeedsARowExchange() {
    assertEquals(
        Optional.of(EXACT.vectorOf("-1/9", "2/3")),
        LinearSystems.solve(EXACT.matrixOf("0 1/2", "3 2"), EXACT.vectorOf("1/3", "1")));
  }

  @Test
  void aSingularSystemHasALineOfSolutionsOrNone() {
    Matrix<BigRational> a = EXACT.matrixOf("1 2", "2 4");
    assertEquals(Optional.empty(), LinearSystems.solve(a, EXACT.vectorOf("1", "2")));
    assertEquals(Optional.empty(), LinearSystems.solutions(a, EXACT.vectorOf("1", "3")));
    assertEquals(
        Optional.of(new Solutions(EXACT.vectorOf("1", "0"), List.of(EXACT.vectorOf("-2", "1")))),
        LinearSystems.solutions(a, EXACT.vectorOf("1", "2")));
  }

  @Test
  void theEmptySystemHasTheEmptySolution() {
    assertEquals(
        Optional.of(EXACT.vectorOf()), LinearSystems.solve(EXACT.matrixOf(), EXACT.vectorOf()));
  }

  @Test
  void refusesShapesThatDoNotMatch() {
    assertThrows(
        IllegalArgumentException.class,
        () -> LinearSystems.solve(EXACT.matrixOf("1 2"), EXACT.vectorOf("1")));
    assertThrows(
        IllegalArgumentException.class,
        () -> LinearSystems.solutions(EXACT.matrixOf("1 2"), EXACT.vectorOf("1", "2")));
  }

  @Property(seed = "1", tries = 300)
  void solutionsOfAnyShapeSatisfyTheSystem(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int columns = random.nextInt(1, 6);
    Matrix<BigRational> a =
        EXACT.matrix(
            Stream.generate(() -> tiny(random, columns)).limit(random.nextInt(6)).toList(),
            columns);
    Vector<BigRational> planted = tiny(random, columns);
    Solutions all = LinearSystems.solutions(a, a.timesColumn(planted)).orElseThrow();
    assertEquals(a.timesColumn(planted), a.timesColumn(all.point()));
    for (Vector<BigRational> direction : all.directions()) {
      assertEquals(0, a.timesColumn(direction).abs().sum().signum());
    }
    // The directions are independent, and reach the planted solution.
    Matrix<BigRational> basis = EXACT.matrix(all.directions(), columns).transpose();
    Solutions weights = LinearSystems.solutions(basis, planted.minus(all.point())).orElseThrow();
    assertEquals(List.of(), weights.directions());
    assertEquals(planted, all.point().plus(basis.timesColumn(weights.point())));
  }

  private static Vector<BigRational> tiny(SplittableRandom random, int size) {
    return EXACT.vector(size, i -> Rationals.of(random.nextInt(-1, 2), random.nextInt(1, 4)));
  }
}
