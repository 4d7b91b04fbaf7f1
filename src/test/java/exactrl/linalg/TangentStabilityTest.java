package exactrl.linalg;

import static exactrl.field.Fields.EXACT;
import static exactrl.field.PeerFields.COMMONS;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.instanceOf;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.Fields;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TangentStabilityTest {
  private static final List<String> INSIDE =
      List.of("0", "1/2", "-9/10", "0.999", "0.99999999999999999999", "-1/3");
  private static final List<String> NOT_INSIDE =
      List.of("1", "-1", "1.00000000000000000001", "-1.001", "3");

  /**
   * K acts on zero-sum vectors as a matrix similar to a triangular one, whose diagonal we chose.
   */
  @Property(seed = "10", tries = 400)
  void theVerdictIsThatOfTheChosenEigenvalues(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int n = random.nextInt(1, 5);
    int outside = random.nextBoolean() ? -1 : random.nextInt(n);
    Matrix<BigRational> triangular =
        square(
            n,
            (x, y) -> {
              List<String> choices = x == outside ? NOT_INSIDE : INSIDE;
              return x.equals(y)
                  ? Rationals.parse(choices.get(random.nextInt(choices.size())))
                  : Rationals.of(x < y ? random.nextInt(-3, 4) : 0);
            });
    Matrix<BigRational> r = shear(n, 1).times(triangular).times(shear(n, -1));
    Vector<BigRational> last = EXACT.vector(n + 1, y -> Rationals.of(random.nextInt(-5, 6), 3));
    List<Vector<BigRational>> rows = new ArrayList<>();
    r.rows()
        .forEach(row -> rows.add(row.concat(EXACT.vector(List.of(row.sum().negate()))).plus(last)));
    rows.add(last);
    assertVerdict(EXACT.matrix(rows), outside < 0);
  }

  @Property(seed = "11", tries = 400)
  void certificatesAgreeWithSchurCohnOnAnotherLibrary(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int n = random.nextInt(2, 6);
    Matrix<BigRational> k = square(n, (x, y) -> Rationals.of(random.nextInt(-3, 4), n + 1));
    assertVerdict(k, TangentStability.holds(COMMONS.matrixOf(k)));
    Matrix<BigRational> sparse =
        EXACT.matrix(
            IntStream.range(0, n)
                .mapToObj(
                    x ->
                        unit(n, random.nextInt(n))
                            .plus(
                                unit(n, random.nextInt(3) == 0 ? random.nextInt(n) : (x + 1) % n)))
                .map(
                    row ->
                        random.nextBoolean()
                            ? row.scale(Rationals.of(1, 2))
                            : unit(n, random.nextInt(n)))
                .toList());
    assertVerdict(sparse, TangentStability.holds(COMMONS.matrixOf(sparse)));
  }

  @Test
  void eachNoHasItsReason() {
    assertThat(
        TangentStability.decide(EXACT.matrixOf("1 0 0", "1/4 1/2 1/4", "0 0 1")),
        is(new Stability.TwoClosedClasses(List.of(0), List.of(2))));
    assertThat(
        TangentStability.decide(EXACT.matrixOf("0 1 0", "0 0 1", "0 1 0")),
        is(new Stability.Periodic(List.of(1, 2), 2)));
    assertThat(
        TangentStability.decide(EXACT.matrixOf("-3 0", "0 0")),
        instanceOf(Stability.LargeTrace.class));
    assertThat(
        TangentStability.decide(EXACT.matrixOf("3/5 4/5", "-4/5 3/5")),
        is(
            new Stability.RootNotInside(
                EXACT.vectorOf("1", "-6/5", "1"), new SchurCohn.Failure<>(2, BigRational.ONE))));
  }

  @Test
  void aRadiusBelowOneByLessThanTheCheapPrecisionStillGetsItsConstants() {
    assertVerdict(EXACT.matrixOf("-0." + "9".repeat(70) + " 0", "0 0"), true);
    assertVerdict(EXACT.matrixOf("-1." + "0".repeat(70) + "1 0", "0 0"), false);
  }

  @Test
  void oneStateOrNoneIsStableWhateverItsEntry() {
    assertVerdict(EXACT.matrixOf("7"), true);
    assertVerdict(EXACT.matrixOf(), true);
    assertThat(TangentStability.holds(Fields.DOUBLE.matrixOf("7")), is(true));
  }

  @Test
  void theCharacteristicPolynomialOfACompanionMatrixIsItsLastRow() {
    assertThat(
        SchurCohn.characteristicPolynomial(EXACT.matrixOf("0 1 0", "0 0 1", "-5 2/3 -7")),
        is(EXACT.vectorOf("1", "7", "-2/3", "5")));
  }

  @Test
  void aPolynomialTooLargeToComputeIsRefused() {
    Matrix<Double> large =
        Fields.DOUBLE.matrixOf(square(SchurCohn.MAX_SIZE + 1, (x, y) -> Rationals.of(x)));
    assertThat(
        assertThrows(InvalidInputException.class, () -> TangentStability.holds(large)).getMessage(),
        containsString("the limit is 300"));
  }

  @Test
  void anExactTestOnNumbersTooLongIsRefused() {
    // The radius is 1 + 2^-70000, and the test is charged 2 · 2² · 70,001 bits.
    BigInteger unit = BigInteger.ONE.shiftLeft(70_000);
    BigRational entry = Rationals.of(unit.add(BigInteger.ONE).negate(), unit);
    Matrix<BigRational> k = square(2, (x, y) -> x + y == 0 ? entry : BigRational.ZERO);
    assertThat(
        assertThrows(InvalidInputException.class, () -> TangentStability.holds(k)).getMessage(),
        containsString("is 560,008; the limit is 524,288"));
  }

  @Test
  void aStateWithNoSuccessorIsAClosedClass() {
    assertThat(
        ChainGraph.of(EXACT.matrixOf("0 1", "0 0")).closedClasses(), is(List.of(List.of(1))));
  }

  private static void assertVerdict(Matrix<BigRational> k, boolean stable) {
    Stability verdict = TangentStability.decide(k);
    assertThat(TangentStability.holds(k), is(stable));
    assertThat(verdict.isStable(), is(stable));
    if (verdict instanceof Stability.Stable constants) {
      assertBound(k, constants);
    }
    if (verdict instanceof Stability.LargeTrace large && large.power().bitLength() < 8) {
      Matrix<BigRational> power = SchurCohn.reachedPart(k);
      for (int i = 1; i < large.power().bitLength(); i++) {
        power = power.times(power);
      }
      Matrix<BigRational> reached = power;
      BigRational trace = EXACT.vector(power.rowCount(), x -> reached.get(x, x)).sum().abs();
      assertThat(EXACT.lessOrEqual(BigRational.valueOf(large.atLeast()), trace), is(true));
      assertThat(large.atLeast().compareTo(BigInteger.valueOf(power.rowCount())) >= 0, is(true));
    }
  }

  /** The definition's own inequality, for every vector of 0s and ±1s that sums to 0. */
  private static void assertBound(Matrix<BigRational> k, Stability.Stable constants) {
    assertThat(
        constants.rho().signum() >= 0 && EXACT.less(constants.rho(), BigRational.ONE), is(true));
    int n = k.rowCount();
    for (int code = 0; n > 0 && code < Math.pow(3, n); code++) {
      int digits = code;
      Vector<BigRational> v =
          EXACT.vector(n, x -> Rationals.of(digits / (int) Math.pow(3, x) % 3 - 1));
      BigRational bound = EXACT.multiply(constants.c(), v.abs().largest());
      for (int t = 0; t < 12 && (t > 0 || v.sum().isZero()); t++) {
        assertThat(v.abs().largest().compareTo(bound) <= 0, is(true));
        v = v.times(k);
        bound = bound.multiply(constants.rho());
      }
    }
  }

  private static Vector<BigRational> unit(int size, int one) {
    return EXACT.vector(size, y -> Rationals.of(y == one ? 1 : 0));
  }

  /** The identity with {@code amount} down its first column; the opposite amount inverts it. */
  private static Matrix<BigRational> shear(int n, int amount) {
    return square(n, (x, y) -> Rationals.of(x.equals(y) ? 1 : y == 0 ? amount : 0));
  }

  private static Matrix<BigRational> square(
      int n, BiFunction<Integer, Integer, BigRational> entry) {
    return EXACT.matrix(
        IntStream.range(0, n).mapToObj(x -> EXACT.vector(n, y -> entry.apply(x, y))).toList());
  }
}
