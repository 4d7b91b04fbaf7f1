package exactrl.linalg;

import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.integer.IntegerVector;
import exactrl.linalg.LinearSystems.Solutions;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Calls {@link Cramer} itself, since {@link LinearSystems} falls back where it gives no answer. */
class CramerTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7})
  void agreesWithEliminationAtEveryWidthOfAWord(int size) {
    Random random = new Random(size);
    for (int bits = 0; bits <= 62; bits++) {
      int entryBits = bits;
      for (int rightBits : new int[] {1, Math.min(bits, 61), 61, random.nextInt(62)}) {
        Matrix<BigRational> a =
            EXACT.matrix(Stream.generate(() -> row(random, size, entryBits)).limit(size).toList());
        Vector<BigRational> b = row(random, size, rightBits);
        assertEquals(
            new Bareiss(IntegerSystem.of(a, b))
                .solutions()
                .filter(all -> all.directions().isEmpty())
                .map(Solutions::point),
            Cramer.solve(a, b));
      }
    }
  }

  @Test
  void leavesALongerEntryToTheOtherMethods() {
    Vector<BigRational> word = EXACT.vectorOf("1");
    Vector<BigRational> longer = word.scale(Rationals.of(1L << 62));
    assertEquals(Optional.empty(), Cramer.solve(EXACT.matrix(List.of(longer)), word));
    assertEquals(Optional.empty(), Cramer.solve(EXACT.matrix(List.of(word)), longer));
  }

  /** Most entries are as large as they can be, so that the minors are too. */
  private static Vector<BigRational> row(Random random, int size, int bits) {
    long largest = (1L << bits) - 1;
    long[] entries = new long[size];
    for (int j = 0; j < size; j++) {
      long magnitude = random.nextInt(4) == 0 ? random.nextLong() & largest : largest;
      entries[j] = random.nextBoolean() ? magnitude : -magnitude;
    }
    return RationalVector.of(IntegerVector.wrap(entries), BigInteger.ONE);
  }
}
