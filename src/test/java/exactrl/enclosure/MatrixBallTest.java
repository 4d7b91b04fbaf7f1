package exactrl.enclosure;

import static exactrl.field.Fields.EXACT;
import static exactrl.field.RationalVector.rowsOf;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.lessThan;
import static org.hamcrest.Matchers.lessThanOrEqualTo;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Doubles;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MatrixBallTest {
  /**
   * A large matrix times its inverse is the identity, with the error of the large entries. Each
   * later product, on either side, has to carry that error along.
   */
  @Property(seed = "1", tries = 100)
  void errorFromCancellationIsCarriedThroughProducts(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    BigRational large = Rationals.of(random.nextLong(1L << random.nextInt(10, 50)), 997);
    MatrixBall identity =
        MatrixBall.around(rowsOf(shift(2, large)))
            .times(MatrixBall.around(rowsOf(shift(2, large.negate()))));
    Matrix<BigRational> other = matrix(entry(random), entry(random));
    assertEncloses(other, identity.times(MatrixBall.around(rowsOf(other))), random);
    assertEncloses(other, MatrixBall.around(rowsOf(other)).times(identity), random);
    assertEncloses(Identity.matrix(EXACT, 2), identity.times(identity), random);
    assertEncloses(other, MatrixBall.around(rowsOf(other)), random);
    assertEncloses(shift(2, large), MatrixBall.around(rowsOf(shift(2, large))), random);
  }

  @Test
  void boundsAreTightWhereNothingCancels() {
    MatrixBall step = MatrixBall.around(rowsOf(matrix(Rationals.of(2, 3), Rationals.of(1, 3))));
    MatrixBall square = step.times(step);
    assertThat(square.spreadBound(List.of(square.size())), closeTo(1.0 / 9, 1e-13));
    assertThat(square.addTo(new double[2], 1, 8, new double[] {1, -1}), lessThan(1e-12));
  }

  /** A sum of n products can be off by n·2⁻⁵³ of their magnitudes, though few inputs show it. */
  @Test
  void theAllowanceCoversTheWorstRoundingOfALongSum() {
    int n = 100;
    MatrixBall product =
        MatrixBall.around(rowsOf(shift(n, Rationals.of(500))))
            .times(MatrixBall.around(rowsOf(shift(n, Rationals.of(-500)))));
    assertThat(
        product.addTo(new double[n], 1, 1, new double[n]), greaterThan(n * 0x1p-53 * 1001 * 1001));
    MatrixBall identity = MatrixBall.around(rowsOf(Identity.matrix(EXACT, 2)));
    assertThat(identity.addTo(new double[2], n, 1, new double[2]), greaterThan(n * 0x1p-53));
  }

  private static void assertEncloses(
      Matrix<BigRational> exact, MatrixBall ball, SplittableRandom random) {
    BigRational spread = EXACT.subtract(exact.get(0, 0), exact.get(1, 0)).abs();
    assertThat(spread, lessThanOrEqualTo(Doubles.exactly(ball.spreadBound(List.of(ball.size())))));
    Vector<BigRational> column = EXACT.vector(2, y -> Rationals.of(random.nextInt(-7, 8), 7));
    int weight = 1 << random.nextInt(30);
    double[] sum = new double[2];
    double error = ball.addTo(sum, 1, weight, Doubles.nearest(column));
    assertThat(
        exact
            .timesColumn(column.scale(Rationals.of(weight)))
            .distance(Doubles.exactly(Doubles.vector(sum))),
        lessThanOrEqualTo(Doubles.exactly(error)));
  }

  private static BigRational entry(SplittableRandom random) {
    return Rationals.of(random.nextInt(-1 << 20, 1 << 20), 997);
  }

  /** Moves this much mass from state 1 to state 0. Its norm is twice the amount, plus 1. */
  private static Matrix<BigRational> shift(int states, BigRational amount) {
    Vector<BigRational> moved =
        EXACT.vector(states, y -> Rationals.of(y == 0 ? 1 : y == 1 ? -1 : 0)).scale(amount);
    return EXACT.matrix(Identity.matrix(EXACT, states).rows().stream().map(moved::plus).toList());
  }

  /** From its first column; the rows sum to 1. */
  private static Matrix<BigRational> matrix(BigRational top, BigRational bottom) {
    Vector<BigRational> first = EXACT.vector(List.of(top, bottom));
    return EXACT.matrix(List.of(first, first.subtractedFrom(BigRational.ONE))).transpose();
  }
}
