package exactrl.field;

import static exactrl.Refusals.assertRefused;
import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static exactrl.field.Fields.UNREDUCED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.integer.IntegerVector;
import exactrl.linalg.TangentStability;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each operation on numbers worked out on paper. Comparing fields with one another cannot catch a
 * fault in the code that they share.
 */
class VectorExamplesTest {
  static Stream<Field<?>> fields() {
    return Stream.of(EXACT, DOUBLE, PeerFields.COMMONS);
  }

  @ParameterizedTest
  @MethodSource("fields")
  <T> void entryByEntry(Field<T> field) {
    Vector<T> u = field.vectorOf("3", "-1/2", "5");
    Vector<T> v = field.vectorOf("1", "2", "8");
    assertEntries("4 3/2 13", u.plus(v));
    assertEntries("2 -5/2 -3", u.minus(v));
    assertEntries("3 -1 40", u.timesEach(v));
    assertEntries("1 -1/2 5", u.min(v));
    assertEntries("3 0 5", u.positivePart());
    assertEntries("3 1/2 5", u.abs());
    assertEntries("-1 5/2 -3", u.subtractedFrom(field.of(2)));
    assertEntries("6 -1 10", u.scale(field.of(2)));
    assertEntries("3/2 -1/4 5/2", u.dividedBy(field.of(2)));
    assertEntries("7/2 0 11/2", u.aboveSmallest());
    assertEntries("3/4 -2", field.fractions(new long[] {3, -8}, 4));
  }

  @ParameterizedTest
  @MethodSource("fields")
  <T> void summaries(Field<T> field) {
    Vector<T> u = field.vectorOf("3", "-1/2", "5");
    Vector<T> v = field.vectorOf("1", "2", "8");
    assertEntries(
        "15/2 42 5 -1/2 3",
        field.vector(List.of(u.sum(), u.dot(v), u.largest(), u.smallest(), u.distance(v))));
    assertTrue(u.isCloserThan(field.of(4), v));
    assertFalse(u.isCloserThan(field.of(3), v));
    assertEntries("9/2 5 0", u.sumsAhead(Ranking.of(v)));
    assertEntries("5 5 0", u.sumsAhead(Ranking.of(field.vectorOf("1", "1", "2"))));
    // Tied entries each see the whole of what is left.
    assertEntries("1 -1/2 5", u.takenBy(field.of(6), Ranking.of(field.vectorOf("1", "1", "2"))));
  }

  @ParameterizedTest
  @MethodSource("fields")
  <T> void rearrangements(Field<T> field) {
    Vector<T> u = field.vectorOf("3", "4", "5");
    assertEntries("5 0 3", u.select(new int[] {2, Vector.NONE, 0}));
    assertEntries("4 5", u.slice(1, 3));
    assertEntries("3 4 5 1/2", u.concat(field.vectorOf("1/2")));
    // 2·1 + 3·10 + 5·100 stays, and 1·1000 + 1·10000 moves.
    Matrix<T> places = field.matrixOf("1", "10", "100", "1000", "10000", "100000");
    assertEntries("11532", u.splitTimes(field.vectorOf("1", "1", "0"), places));
  }

  @ParameterizedTest
  @MethodSource("fields")
  <T> void products(Field<T> field) {
    Matrix<T> wide = field.matrixOf("1 2 3", "4 5 6");
    assertEntries("41 52 63", field.vectorOf("1", "10").times(wide));
    assertEntries("321 654", wide.timesColumn(field.vectorOf("1", "10", "100")));
    assertEntries(
        "41 52 63 82 104 126", field.vectorOf("1", "2", "10", "20").timesAlongFirstAxis(wide));
    assertEquals(field.matrixOf("14 32", "32 77"), wide.times(wide.transpose()));
    assertEquals(field.matrixOf("1 2 3", "4 5 6", "7 8 9"), wide.above(field.matrixOf("7 8 9")));
    assertTrue(TangentStability.holds(field.matrixOf("1/2 1/2", "1 0")));
    assertFalse(TangentStability.holds(field.matrixOf("0 1", "1 0")));
    assertEquals(field.matrixOf("1 0", "0 1"), Identity.matrix(field, 2));
    assertEquals(0, field.matrixOf().columnCount());
    assertRefused("row 1 has 1 entries, expected 2", () -> field.matrixOf("1 2", "3"));
  }

  @ParameterizedTest
  @MethodSource("fields")
  <T> void affineForms(Field<T> field) {
    Vector<T> x = field.vectorOf("1", "2", "4");
    AffineForm<T> dense = AffineForm.of(field.of(100), field.vectorOf("3", "0", "5"));
    AffineForm<T> sparse =
        new AffineForm<>(field.one(), field.of(2), new int[] {1}, field.vectorOf("10"));
    assertEquals(field.of(100), dense.constant());
    assertEntries("123 35", AffineForm.values(List.of(dense, sparse), x));
    assertEntries("123 35", AffineForm.maxima(List.of(List.of(sparse, dense), List.of(sparse)), x));
  }

  @ParameterizedTest
  @MethodSource("fields")
  <T> void vectorsAndMatricesOfAnotherClassAreAccepted(Field<T> field) {
    Vector<T> u = field.vectorOf("1", "10");
    Vector<T> plain = new ListVector<>(field, u.toList());
    assertEntries("2 20", u.plus(plain));
    assertEntries("11 110", u.times(new Matrix<>(field, List.of(plain, plain), 2)));
  }

  @Test
  void equalityIsByEntries() {
    assertEquals(EXACT.vectorOf("2/4").hashCode(), List.of(Rationals.of(1, 2)).hashCode());
    assertNotEquals(EXACT.vectorOf("1", "2"), EXACT.vectorOf("1", "3"));
    assertEquals(EXACT.matrixOf("2/4").hashCode(), List.of(EXACT.vectorOf("0.5")).hashCode());
    assertNotEquals(EXACT.matrixOf("1 2"), EXACT.matrixOf("1 3"));
    assertNotEquals(EXACT.matrix(List.of(), 1), EXACT.matrix(List.of(), 2));
    assertEquals("[[1.0, 0.5]]", DOUBLE.matrixOf("1 1/2").toString());
    assertEquals("[1, 0]", Ranking.of(EXACT.vectorOf("1", "2")).toString());
  }

  @Test
  void entriesComeOutInLowestTermsUnlessTheFieldSaysOtherwise() {
    BigInteger large = BigInteger.ONE.shiftLeft(70);
    Vector<BigRational> half = RationalVector.of(IntegerVector.of(1, i -> large), large.add(large));
    assertEquals(List.of(Rationals.of(1, 2)), half.toList());
    assertEquals(large, UNREDUCED.vectorOf(half).toList().get(0).getNumeratorBigInteger());
    assertSame(UNREDUCED, UNREDUCED.fractions(new long[] {1}, 2).field());
  }

  @Test
  void aProductAddsTheBitsOfTheDenominatorAndOfTheLargestRowSum() {
    assertEquals(3, EXACT.matrixOf("1/2 1/2", "1/3 2/3").bitsPerProduct());
    // The second row's magnitudes sum to 8 + 1/3, which is 3 doublings.
    assertEquals(3 + 3, EXACT.matrixOf("1/2 1/2", "1/3 -8").bitsPerProduct());
    assertEquals(0, DOUBLE.matrixOf("1/3").bitsPerProduct());
  }

  @Test
  void theSharedDenominatorIsTheLeast() {
    assertEquals(
        BigInteger.valueOf(12), RationalVector.from(EXACT.vectorOf("1/4", "1/6")).denominator());
  }

  @Test
  void anIterateTooLongIsRefused() {
    Vector<BigRational> x =
        RationalVector.of(
            IntegerVector.filled(1, BigInteger.ONE), BigInteger.ONE.shiftLeft(1 << 20));
    assertRefused(
        "the number of bits in an exact iterate is 1,048,577; the limit is 1,048,576",
        () -> AffineForm.values(List.of(), x));
  }

  private static <T> void assertEntries(String expected, Vector<T> actual) {
    assertEquals(actual.field().matrixOf(expected).row(0).toList(), actual.toList());
  }
}
