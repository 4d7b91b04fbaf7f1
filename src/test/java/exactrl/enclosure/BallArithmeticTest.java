package exactrl.enclosure;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.greaterThanOrEqualTo;
import static org.hamcrest.Matchers.lessThan;
import static org.hamcrest.Matchers.lessThanOrEqualTo;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.BallArithmetic.Ball;
import exactrl.enclosure.BallArithmetic.Products;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class BallArithmeticTest {
  @Property(seed = "1", tries = 150)
  void eachResultHoldsTheExactOneAndIsSharp(@ForAll long seed, @ForAll boolean isQuick) {
    SplittableRandom random = new SplittableRandom(seed);
    BallArithmetic arithmetic = BallArithmetic.forBits(isQuick ? 50 : 100);
    int rows = random.nextInt(1, 30);
    int columns = random.nextInt(1, 80);
    int sparsity = random.nextBoolean() ? 1 : 12;
    Matrix<BigRational> matrix =
        EXACT.matrix(
            Stream.generate(() -> EXACT.vector(columns, y -> entry(random, sparsity)))
                .limit(rows)
                .toList());
    Products products = arithmetic.matrix(RationalVector.rowsOf(matrix));
    double[] row = multipliers(random, rows);
    double[] column = multipliers(random, columns);
    double factor = multipliers(random, 1)[0];
    BigRational share = entry(random, 1);
    double sharp = isQuick ? 0x1p-70 : 0x1p-170;

    assertHolds(products.timesRow(row), exactly(row).times(matrix), sharp);
    Vector<BigRational> product = matrix.timesColumn(exactly(column));
    assertHolds(products.timesColumn(column, 0), product, sharp);
    assertHolds(products.timesColumn(column, 1e-11), product, 1e-11);
    assertHolds(
        arithmetic
            .ball(matrix.column(0).toList())
            .plus(factor, products.timesColumn(column, 0).times(share))
            .plus(-1, arithmetic.ball(row)),
        matrix
            .column(0)
            .plus(product.scale(share).scale(Doubles.exactly(factor)))
            .minus(exactly(row)),
        sharp);
  }

  private static void assertHolds(Ball ball, Vector<BigRational> exact, double sharp) {
    assertThat(ball.radius(), lessThan(sharp));
    for (int i = 0; i < exact.size(); i++) {
      assertThat(ball.get(i, 0).lower(), lessThanOrEqualTo(exact.get(i)));
      assertThat(ball.get(i, 0).upper(), greaterThanOrEqualTo(exact.get(i)));
      assertThat(Doubles.exactly(ball.range(i, 0).lo()), lessThanOrEqualTo(exact.get(i)));
      assertThat(Doubles.exactly(ball.range(i, 0).hi()), greaterThanOrEqualTo(exact.get(i)));
    }
  }

  private static BigRational entry(SplittableRandom random, int sparsity) {
    return random.nextInt(sparsity) > 0
        ? BigRational.ZERO
        : Rationals.of(random.nextLong(1L << 60), (1L << 60) + 33);
  }

  /** Of both signs, and some far smaller than the others. */
  private static double[] multipliers(SplittableRandom random, int count) {
    return random
        .doubles(count, -1, 1)
        .map(value -> Math.scalb(value, random.nextInt(4) == 0 ? random.nextInt(-1080, 0) : 4))
        .toArray();
  }

  private static Vector<BigRational> exactly(double[] values) {
    return Doubles.exactly(Doubles.vector(values));
  }
}
