package exactrl.linalg;

import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.linalg.LinearProgram.NoOptimum;
import exactrl.linalg.LinearProgram.Optimum;
import java.math.BigInteger;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LinearProgramTest {
  /** The program is built around a feasible point and a feasible dual, so it has an optimum. */
  @Property(seed = "13", tries = 400)
  void theOptimumComesWithADualThatProvesIt(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int rows = random.nextInt(1, 7);
    int variables = random.nextInt(1, 12);
    long range = random.nextBoolean() ? 2 : 1L << 60;
    Matrix<BigRational> columns =
        EXACT.matrix(Stream.generate(() -> vector(random, rows, range)).limit(variables).toList());
    Vector<BigRational> target = vector(random, variables, range).positivePart().times(columns);
    Vector<BigRational> costs =
        columns
            .timesColumn(vector(random, rows, range))
            .minus(vector(random, variables, range).abs());

    Optimum optimum =
        assertInstanceOf(Optimum.class, LinearProgram.maximize(columns.rows(), target, costs));
    assertEquals(target, optimum.point().times(columns));
    assertTrue(optimum.point().smallest().signum() >= 0);
    assertTrue(optimum.reducedCosts().largest().signum() <= 0);
    Vector<BigRational> dual =
        LinearSystems.solutions(columns, costs.minus(optimum.reducedCosts())).orElseThrow().point();
    assertEquals(optimum.point().dot(costs), optimum.value());
    assertEquals(dual.dot(target), optimum.value());
  }

  private static Vector<BigRational> vector(SplittableRandom random, int size, long range) {
    return EXACT.vector(
        size, i -> Rationals.of(random.nextLong(1 - range, range), random.nextLong(1, range + 1)));
  }

  @Test
  void tellsInfeasibleFromUnbounded() {
    assertEquals(NoOptimum.INFEASIBLE, solve("-1", "0 0", "1", "2"));
    assertEquals(NoOptimum.INFEASIBLE, solve("1 3", "0 0", "1 2", "2 4"));
    assertEquals(NoOptimum.UNBOUNDED, solve("1", "1 0", "1", "-1"));
  }

  @Test
  void bealesProgramDoesNotCycle() {
    LinearProgram.Result result =
        solve(
            "0 0 1",
            "0 0 0 3/4 -20 1/2 -6",
            "1 0 0",
            "0 1 0",
            "0 0 1",
            "1/4 1/2 0",
            "-8 -12 0",
            "-1 -1/2 1",
            "9 3 0");
    assertEquals(Rationals.of(5, 4), assertInstanceOf(Optimum.class, result).value());
  }

  @Test
  void aPivotThatAModulusDividesIsStillExact() {
    BigInteger unlucky =
        BigInteger.valueOf(
            (long) TableauImage.FIRST.value() * TableauImage.FIRST.previous().value());
    Tableau tableau = new Tableau(EXACT.matrixOf("1 0", "5 " + unlucky, "0 1").rows(), List.of());
    tableau.pivot(0, 0);
    tableau.pivot(1, 1);
    assertEquals(Rationals.of(BigInteger.ONE, unlucky), tableau.get(1, 2));
    assertEquals(Rationals.of(BigInteger.valueOf(-5), unlucky), tableau.get(0, 2));
  }

  @Test
  void aLongRunOfPivotsSolvesASystem() {
    SplittableRandom random = new SplittableRandom(14);
    int size = 12;
    Matrix<BigRational> columns =
        EXACT.matrix(
            Stream.generate(() -> vector(random, size, 1L << 60)).limit(2 * size + 1).toList());
    Tableau tableau = new Tableau(columns.rows(), List.of());
    for (int pivot = 0; pivot < 1500; pivot++) {
      tableau.pivot(pivot % size, pivot % (2 * size));
    }
    Matrix<BigRational> basis =
        EXACT.matrix(
            IntStream.range(0, size).mapToObj(row -> columns.row(tableau.basicIn(row))).toList());
    assertEquals(
        columns.row(2 * size), EXACT.vector(size, row -> tableau.get(row, 2 * size)).times(basis));
  }

  @Test
  void numbersTooLongAreRefused() {
    BigRational huge = BigRational.valueOf(BigInteger.ONE.shiftLeft((int) Tableau.MAX_BITS));
    List<Vector<BigRational>> columns = List.of(EXACT.vector(List.of(huge)));
    assertThrows(InvalidInputException.class, () -> new Tableau(columns, List.of()));
  }

  private static LinearProgram.Result solve(String target, String costs, String... columns) {
    return LinearProgram.maximize(
        EXACT.matrixOf(columns).rows(),
        EXACT.matrixOf(target).row(0),
        EXACT.matrixOf(costs).row(0));
  }
}
