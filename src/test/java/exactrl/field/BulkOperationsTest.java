package exactrl.field;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static exactrl.field.PeerFields.COMMONS;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThan;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.integer.IntegerMatrix;
import exactrl.integer.IntegerVector;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Each field's own vectors give what the scalar definitions in {@link Vector} give. */
class BulkOperationsTest {
  @Property(seed = "5", tries = 1000)
  void exactVectorsMatchScalarArithmeticOnCommons(@ForAll long seed) {
    List<BigRational> expected = results(COMMONS, seed).stream().map(PeerFields::exact).toList();
    assertThat(results(EXACT, seed), is(expected));
    assertThat(
        results(Fields.UNREDUCED, seed).stream().map(Rationals::reduce).toList(), is(expected));
  }

  @Property(seed = "6", tries = 300)
  void doubleVectorsMatchScalarArithmeticBitForBit(@ForAll long seed) {
    List<Double> expected =
        results(new ShadowField(flip -> {}), seed).stream().map(Shadow::approximate).toList();
    assertThat(results(DOUBLE, seed), is(expected));
  }

  @Property(seed = "7", tries = 400)
  void largeIntegerProductsMatchBigInteger(@ForAll long seed) {
    Samples samples = new Samples(seed);
    int rows = 5 + samples.below(28);
    int columns = 5 + samples.below(10);
    int entryBits = samples.bits();
    int rowBits = samples.bits();
    // The extreme case has every product at its largest, with one sign.
    boolean extreme = samples.below(3) == 0;
    Function<Integer, BigInteger> next =
        bits ->
            extreme
                ? BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE)
                : samples.integer(bits);
    List<IntegerVector> matrix =
        IntStream.range(0, rows)
            .mapToObj(x -> IntegerVector.of(columns, y -> next.apply(entryBits)))
            .toList();
    IntegerVector row = IntegerVector.of(rows, x -> next.apply(rowBits));
    IntegerVector product = new IntegerMatrix(matrix, columns).timesRow(row);
    int places = samples.bits();
    for (int y = 0; y < columns; y++) {
      BigInteger expected = BigInteger.ZERO;
      for (int x = 0; x < rows; x++) {
        expected = expected.add(row.get(x).multiply(matrix.get(x).get(y)));
      }
      assertThat(product.get(y), is(expected));
      assertThat(product.shiftRight(places).get(y), is(expected.shiftRight(places)));
    }
  }

  @Test
  void aConstantOrbitDoesNotGrow() {
    Matrix<BigRational> mixing = EXACT.matrixOf("0.3 0.7", "0.7 0.3");
    Vector<BigRational> mass = EXACT.vectorOf("1/2", "1/2");
    for (int t = 0; t < 200; t++) {
      mass = mass.times(mixing);
    }
    assertThat(RationalVector.from(mass).denominator().bitLength(), lessThan(40));
    assertThat(RationalVector.from(mass).reduced().denominator(), is(BigInteger.TWO));
    assertThat(mass, is(EXACT.vectorOf("0.5", "0.5")));
    assertThat(mass.toString(), is("[1/2, 1/2]"));
  }

  @Test
  void zeroTimesInfinityIsNotSkipped() {
    Matrix<Double> overflowed = DOUBLE.matrixOf("1e999", "1");
    assertThat(DOUBLE.vectorOf("0", "1").times(overflowed).get(0), is(Double.NaN));
  }

  @Test
  void rankingPutsTheLowerIndexFirstAmongEquals() {
    Ranking ranking = Ranking.of(EXACT.vectorOf("1", "5", "1", "-2", "5"));
    assertThat(
        IntStream.range(0, 5).mapToObj(ranking::indexAt).toList(), is(List.of(1, 4, 0, 2, 3)));
    assertThat(
        IntStream.range(0, 5).mapToObj(ranking::countAhead).toList(), is(List.of(2, 0, 2, 4, 0)));
  }

  @Test
  void mismatchedSizesAreRefusedInEveryField() {
    List.of(EXACT, DOUBLE, COMMONS).forEach(field -> refusesMismatches(field));
  }

  @Test
  void aLongFactorIsCancelledAtOnce() {
    Matrix<BigRational> mixing =
        EXACT.matrixOf("1e-20 0.99999999999999999999", "0.99999999999999999999 1e-20");
    Vector<BigRational> mass = EXACT.vectorOf("1/2", "1/2").times(mixing).times(mixing);
    assertThat(RationalVector.from(mass).denominator(), is(BigInteger.TWO));
  }

  private static <T> void refusesMismatches(Field<T> field) {
    Vector<T> two = field.vectorOf("1", "2");
    Vector<T> three = field.vectorOf("1", "2", "3");
    Matrix<T> wide = field.matrix(List.of(three, three));
    List<Runnable> calls =
        List.of(
            () -> two.plus(three),
            () -> two.minus(three),
            () -> two.min(three),
            () -> two.timesEach(three),
            () -> two.dot(three),
            () -> two.distance(three),
            () -> new AffineForm<>(field.one(), field.one(), new int[3], two),
            () -> new Law<>(two, three),
            () -> three.sumsAhead(Ranking.of(two)),
            () -> three.takenBy(field.one(), Ranking.of(two)),
            () -> two.splitTimes(three, wide.above(wide)),
            () -> two.splitTimes(two, wide),
            () -> three.times(wide),
            () -> three.timesAlongFirstAxis(wide),
            () -> wide.timesColumn(two.concat(two)),
            () -> field.matrix(List.of(two, three)));
    calls.forEach(call -> assertThrows(IllegalArgumentException.class, call::run));
  }

  /** Every operation, on inputs that depend on the seed alone. */
  private static <T> List<T> results(Field<T> field, long seed) {
    Samples samples = new Samples(seed);
    int size = 1 + samples.below(5);
    Vector<T> u = field.vectorOf(samples.vector(size));
    Vector<T> v = field.vectorOf(samples.vector(size));
    BigRational exactScalar = samples.rational();
    T scalar = field.of(exactScalar);
    Matrix<T> matrix = field.matrixOf(samples.matrix(size, 1 + samples.below(3)));
    Ranking ranking = Ranking.of(EXACT.vector(size, i -> Rationals.of(samples.below(3))));
    Matrix<T> tall = field.matrixOf(samples.matrix(2 * size, 2));
    int[] indices = IntStream.range(0, 4).map(i -> samples.below(size + 1) - 1).toArray();
    List<AffineForm<T>> forms =
        List.of(
            AffineForm.of(scalar, v),
            new AffineForm<>(v.get(0), scalar, new int[] {size - 1}, u.slice(0, 1)));
    List<T> results =
        new ArrayList<>(List.of(u.sum(), u.dot(v), u.largest(), u.smallest(), u.distance(v)));
    List.of(
            u.plus(v),
            u.minus(v),
            u.timesEach(v),
            u.min(v),
            u.positivePart(),
            u.abs(),
            u.aboveSmallest(),
            field.fractions(new long[] {size, -7}, 1 + samples.below(9)),
            AffineForm.values(forms, u),
            AffineForm.maxima(List.of(forms, forms.subList(1, 2)), u),
            u.subtractedFrom(scalar),
            u.takenBy(scalar, ranking),
            u.splitTimes(v, tall),
            u.splitTimes(u.takenBy(scalar, ranking), tall),
            u.scale(scalar),
            u.dividedBy(exactScalar.isZero() ? field.one() : scalar),
            u.sumsAhead(ranking),
            u.select(indices),
            u.concat(v),
            u.times(matrix),
            u.concat(v).timesAlongFirstAxis(matrix),
            matrix.transpose().timesColumn(v),
            u.plus(u).plus(u.plus(u)))
        .forEach(vector -> results.addAll(vector.toList()));
    return results;
  }
}
