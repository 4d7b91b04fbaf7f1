package exactrl.field;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThanOrEqualTo;

import ch.obermuhlner.math.big.BigRational;
import java.math.BigInteger;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FixedPointFieldTest {
  private static Vector<BigRational> entries(SplittableRandom random, int size) {
    long most = random.nextBoolean() ? 2 : 21L * FixedPointField.RANGE;
    return EXACT.fractions(random.longs(size, -most, most).toArray(), 21);
  }

  private static Vector<BigRational> exactly(Vector<BigInteger> vector) {
    return FixedPointVector.from(vector).exactly();
  }

  @Property(tries = 100, seed = "1")
  void allButProductsAreExact(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    FixedPointField field = new FixedPointField(random.nextInt(1, 9));
    int size = random.nextInt(1, 6);
    FixedPointVector a = field.vectorOf(entries(random, size));
    FixedPointVector b = field.vectorOf(entries(random, size));
    Vector<BigRational> x = exactly(a);
    Vector<BigRational> y = exactly(b);
    Ranking ranking = Ranking.of(entries(random, size));
    assertThat(exactly(a.minus(b)), is(x.minus(y)));
    assertThat(exactly(a.min(b)), is(x.min(y)));
    assertThat(exactly(a.concat(b)), is(x.concat(y)));
    assertThat(exactly(a.positivePart()), is(x.positivePart()));
    assertThat(exactly(a.sumsAhead(ranking)), is(x.sumsAhead(ranking)));
    assertThat(exactly(a.subtractedFrom(b.get(0))), is(x.subtractedFrom(y.get(0))));
    assertThat(exactly(a.summingToOne()).sum(), is(EXACT.one()));
    double nearest = Doubles.nearest(x.get(0));
    assertThat(a.scaled(0, 0), closeTo(nearest, Math.ulp(nearest)));
  }

  @Property(tries = 40, seed = "2")
  void aProductIsWithinTheErrorsOfItsTerms(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    FixedPointField field = new FixedPointField(random.nextInt(2, 12));
    int rows = random.nextBoolean() ? random.nextInt(1, 6) : 300;
    Matrix<BigRational> matrix =
        EXACT.matrix(Stream.generate(() -> entries(random, 2)).limit(rows).toList());
    FixedPointVector row = field.vectorOf(entries(random, rows));
    BigRational error =
        exactly(row.times(field.matrixOf(matrix))).distance(exactly(row).times(matrix));
    assertThat(
        Math.scalb(Doubles.nearest(error), field.bits()),
        lessThanOrEqualTo(rows * field.errorOfTerm()));
  }
}
