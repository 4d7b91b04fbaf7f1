package exactrl.linalg;

import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.integer.IntegerVector;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Calls {@link Dixon} itself, since {@link LinearSystems} would hide its faults by falling back.
 */
class DixonTest {
  // Around one digit, two digits and a long.
  private static final int[] ENTRY_BITS = {1, 3, 28, 29, 30, 31, 58, 62, 63, 64, 200};

  @Property(seed = "2", tries = 400)
  void agreesWithEliminationAtAnyShapeRankAndSize(@ForAll long seed) throws Dixon.UnluckyPrime {
    Random random = new Random(seed);
    int rows = random.nextInt(1, 9);
    int columns = random.nextBoolean() ? rows : random.nextInt(1, 9);
    Matrix<BigRational> a = matrix(random, rows, columns);
    if (random.nextInt(3) == 0) {
      int rank = random.nextInt(1, rows + 1);
      a = matrix(random, rows, rank).times(matrix(random, rank, columns));
    }
    Vector<BigRational> b =
        random.nextBoolean()
            ? matrix(random, 1, rows).row(0)
            : a.timesColumn(matrix(random, 1, columns).row(0));
    IntegerSystem system = IntegerSystem.of(a, b);
    assertEquals(new Bareiss(system).solutions(), new Dixon(system, 0).solutions());
  }

  /** The sizes at which the prime changes, with entries as large as one digit can be. */
  @ParameterizedTest
  @ValueSource(ints = {29, 30, 62, 63, 124, 125})
  void sumsOfTheLargestDigitsFitALong(int size) throws Dixon.UnluckyPrime {
    int largest = WordPrime.forSums(size, 20).value() / 2;
    Matrix<BigRational> a = square(size, (i, j) -> Rationals.of(i.equals(j) ? 1 : 0));
    a = EXACT.matrix(a.rows().stream().map(row -> row.subtractedFrom(EXACT.of(largest))).toList());
    Vector<BigRational> x = EXACT.vector(size, j -> EXACT.of(largest));
    assertEquals(
        x, new Dixon(IntegerSystem.of(a, a.timesColumn(x)), 0).solutions().orElseThrow().point());
  }

  /** Rows whose magnitudes sum to either side of 2^63, against the largest digits there are. */
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 8, 9, 16, 17})
  void rowsThatOverflowALongAreLifted(int size) throws Dixon.UnluckyPrime {
    long digit = WordPrime.forSums(size, 1).value() / 2;
    for (int bits = 58; bits <= 62; bits++) {
      long largest = (1L << bits) - 1;
      Matrix<BigRational> a = square(size, (i, j) -> Rationals.of(largest - (i.equals(j) ? 1 : 0)));
      for (long entry : new long[] {digit, -digit}) {
        Vector<BigRational> x = EXACT.vector(size, j -> Rationals.of(entry));
        IntegerSystem system = IntegerSystem.of(a, a.timesColumn(x));
        assertEquals(x, new Dixon(system, 0).solutions().orElseThrow().point());
      }
    }
  }

  @Test
  void aProductOfManyOfTheLargestDigitsIsCarriedInTime() {
    WordPrime prime = WordPrime.forSums(1, 1);
    int count = 5 * prime.productsInALong();
    BigInteger modulus = prime.radix().power(count);
    BigInteger largest = modulus.shiftRight(1);
    long[][] digits = PrimeDigits.of(IntegerVector.filled(1, largest), prime);
    BigInteger product =
        prime.radix().join(PrimeDigits.times(digits, count, largest, prime), 0, count);
    assertEquals(largest.pow(2).mod(modulus), product.mod(modulus));
  }

  @Test
  void solvesAHilbertMatrixAgainstAVeryLongRightSide() throws Dixon.UnluckyPrime {
    Matrix<BigRational> hilbert = square(20, (i, j) -> Rationals.of(1, i + j + 1L));
    Vector<BigRational> x =
        EXACT.vector(20, j -> Rationals.of(BigInteger.valueOf(-3).pow(5000 + j), BigInteger.TEN));
    IntegerSystem system = IntegerSystem.of(hilbert, hilbert.timesColumn(x));
    assertEquals(x, new Dixon(system, 0).solutions().orElseThrow().point());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aDeterminantThatThePrimesDivideIsNotTakenForZero(int primes) {
    int size = 8;
    BigInteger determinant =
        Stream.iterate(WordPrime.forSums(size, 200), WordPrime::previous)
            .limit(primes)
            .map(prime -> BigInteger.valueOf(prime.value()))
            .reduce(BigInteger.ONE, BigInteger::multiply);
    // The longest entry decides which primes are tried.
    BigRational longest = Rationals.of(BigInteger.ONE.shiftLeft(199), BigInteger.ONE);
    Vector<BigRational> diagonal =
        EXACT.vector(size, i -> i == 0 ? Rationals.of(determinant, BigInteger.ONE) : longest);
    Matrix<BigRational> a = square(size, (i, j) -> i.equals(j) ? diagonal.get(i) : EXACT.zero());
    Vector<BigRational> ones = EXACT.vector(size, i -> EXACT.one());
    assertThrows(
        Dixon.UnluckyPrime.class,
        () -> new Dixon(IntegerSystem.of(a, ones), primes - 1).solutions());
    assertEquals(
        Optional.of(EXACT.vector(size, i -> EXACT.divide(EXACT.one(), diagonal.get(i)))),
        LinearSystems.solve(a, ones));
  }

  private static Matrix<BigRational> square(
      int size, BiFunction<Integer, Integer, BigRational> entry) {
    return EXACT.matrix(
        IntStream.range(0, size)
            .mapToObj(i -> EXACT.vector(size, j -> entry.apply(i, j)))
            .toList());
  }

  private static Matrix<BigRational> matrix(Random random, int rows, int columns) {
    int bits = ENTRY_BITS[random.nextInt(ENTRY_BITS.length)];
    int denominators = random.nextBoolean() ? 1 : 9;
    double density = random.nextBoolean() ? 1 : 0.4;
    List<Vector<BigRational>> entries =
        Stream.generate(
                () ->
                    EXACT.vector(
                        columns,
                        j ->
                            random.nextDouble() < density
                                ? Rationals.of(
                                    new BigInteger(bits, random)
                                        .subtract(new BigInteger(bits, random)),
                                    BigInteger.valueOf(1L + random.nextInt(denominators)))
                                : EXACT.zero()))
            .limit(rows)
            .toList();
    return EXACT.matrix(entries);
  }
}
