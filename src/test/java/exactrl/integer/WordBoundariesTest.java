package exactrl.integer;

import static java.math.BigInteger.ONE;
import static java.util.Collections.nCopies;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Arithmetic in longs gives way to BigInteger before it overflows. */
class WordBoundariesTest {
  /** The extremes of each width near that of an int or a long, in both signs. */
  private static final List<BigInteger> EDGES =
      IntStream.of(1, 2, 30, 31, 32, 33, 60, 61, 62, 63, 64)
          .mapToObj(ONE::shiftLeft)
          .flatMap(power -> Stream.of(power, power.subtract(ONE)))
          .flatMap(magnitude -> Stream.of(magnitude, magnitude.negate()))
          .toList();

  @Test
  void scalars() {
    for (BigInteger a : EDGES) {
      for (BigInteger b : EDGES) {
        assertEquals(a.multiply(b), Integers.multiply(a, b));
        assertEquals(a.divide(b), Integers.divide(a, b));
        assertEquals(a.gcd(b), Integers.gcd(a, b));
        assertEquals(
            a.multiply(b).abs(), Denominator.of(a.abs()).times(Denominator.of(b.abs())).value());
      }
    }
  }

  @Test
  void gcdsOfOneAndTwoWords() {
    // Pairs of these differ in one word only, or share a factor of any length up to two words.
    List<BigInteger> numbers =
        IntStream.of(0, 1, 31, 61, 62, 63, 64, 65, 123, 124, 125, 126, 127, 128)
            .mapToObj(ONE::shiftLeft)
            .flatMap(power -> Stream.of(power, power.subtract(ONE), power.add(ONE)))
            .flatMap(number -> Stream.of(number, times(-3, number), times(7, number)))
            .toList();
    for (BigInteger a : numbers) {
      for (BigInteger b : numbers) {
        assertEquals(a.gcd(b), Integers.gcd(a, b));
        assertEquals(a.gcd(b.abs().add(ONE)), IntegerVector.filled(2, a).gcdWith(b.abs().add(ONE)));
      }
    }
  }

  @Test
  void vectors() {
    for (BigInteger a : EDGES) {
      IntegerVector u = IntegerVector.filled(1, a);
      for (BigInteger b : EDGES) {
        IntegerVector v = IntegerVector.of(1, i -> b);
        assertEquals(a.add(b), u.entrywise(Pairing.PLUS, v).get(0));
        assertEquals(a.subtract(b), u.minus(v).get(0));
        assertEquals(a.multiply(b), u.timesEach(v).get(0));
        assertEquals(a.multiply(b), u.scale(b).get(0));
        assertEquals(a.divide(b), u.dividedBy(b).get(0));
        assertEquals(a.abs().divide(a.gcd(b)).multiply(b.abs()), lcm(a.abs(), b.abs()));
        for (int factor : new int[] {1, 2, 3, Integer.MAX_VALUE}) {
          if (u.sumsStaySmall(factor) && v.isSmall()) {

            assertEquals(
                times(factor, a).min(b.max(BigInteger.ZERO)),
                u.takenBy(b.longValue(), factor, new int[1], new int[1]).get(0));
          }
        }
      }
      // A long shifts by the count modulo 64.
      assertEquals(a.shiftRight(64), u.shiftRight(64).get(0));
    }
  }

  @Test
  void aSplitProductIsRightOrDeclined() {
    int given = 0;
    for (BigInteger whole : EDGES) {
      for (BigInteger part : EDGES) {
        for (int factor : new int[] {1, 3, Integer.MAX_VALUE}) {
          for (long entry : new long[] {1, 7, Integer.MAX_VALUE}) {
            // With rows of opposite signs, nothing cancels: the sum is entry·(factor·whole −
            // 2·part).
            IntegerVector up = IntegerVector.wrap(new long[] {entry});
            IntegerVector down = IntegerVector.wrap(new long[] {-entry});
            IntegerVector sums =
                new IntegerMatrix(List.of(up, down), 1)
                    .splitTimes(
                        IntegerVector.filled(1, whole), factor, IntegerVector.filled(1, part));
            if (sums != null) {
              given++;
              assertEquals(
                  times(factor, whole).subtract(times(2, part)).multiply(BigInteger.valueOf(entry)),
                  sums.get(0));
            }
          }
        }
      }
    }
    assertTrue(given > 1000);
  }

  @Test
  void eliminationDividesExactly() {
    for (BigInteger a : EDGES) {
      for (BigInteger b : EDGES) {
        for (BigInteger divisor : EDGES) {
          // The cleared entry is (a·divisor + b·divisor) / divisor.
          IntegerVector top = IntegerVector.wrap(new BigInteger[] {divisor, divisor.negate()});
          IntegerVector row = IntegerVector.wrap(new BigInteger[] {b, a});
          IntegerVector cleared = new PivotRow(top, 0, divisor).clearFrom(row);
          assertEquals(0, cleared.signum(0));
          assertEquals(a.add(b), cleared.get(1));
        }
      }
    }
  }

  @Test
  void sumsOfManyTerms() {
    int[] inOrder = IntStream.range(0, 15).toArray();
    for (BigInteger a : EDGES) {
      IntegerVector u = IntegerVector.filled(15, a);
      assertEquals(times(15, a), u.sum());
      assertEquals(times(14, a), u.sumsAhead(inOrder, inOrder).get(14));
    }
  }

  @Test
  void productsWithEveryTermAtItsLargest() {
    // One short of a power of two, a count of terms leaves no spare bit.
    for (int size : new int[] {3, 15}) {
      // At 1,500 bits an entry has more pieces than one limb can add up.
      for (int bits : IntStream.concat(IntStream.range(1, 170), IntStream.of(1500)).toArray()) {
        BigInteger entry = ONE.shiftLeft(bits).subtract(ONE);
        IntegerMatrix matrix =
            new IntegerMatrix(nCopies(size, IntegerVector.filled(size, entry)), size);
        for (int weightBits : new int[] {Math.max(1, 60 - bits), Math.max(1, 62 - bits), 1500}) {
          BigInteger weight = ONE.shiftLeft(weightBits).subtract(ONE);
          IntegerVector weights = IntegerVector.filled(size, weight);
          assertEquals(times(size, entry.multiply(weight)), matrix.timesRow(weights).get(0));
          assertEquals(times(size, entry.multiply(weight)), matrix.timesColumn(weights).get(0));
        }
      }
    }
  }

  @Test
  void aLongTensorIsContractedSliceBySlice() {
    // A matrix this large would multiply a single row by limbs.
    BigInteger large = ONE.shiftLeft(100);
    IntegerMatrix ones = new IntegerMatrix(nCopies(12, IntegerVector.filled(12, ONE)), 12);
    assertEquals(12, ones.rows().size());
    IntegerVector sums = ones.contract(IntegerVector.of(24, i -> times(1 + i % 2, large)), 2);
    assertEquals(List.of(times(12, large), times(24, large)), List.of(sums.get(0), sums.get(23)));
  }

  @Test
  void theNormIsNeverUnderestimated() {
    assertEquals(Math.log(5) / Math.log(2), Integers.normBits(threeFour(ONE)), 1e-12);
    // Every bit that is dropped from these entries is 1, or nearly.
    double excess =
        Integers.normBits(threeFour(ONE.shiftLeft(100).subtract(ONE)))
            - (100 + Math.log(5) / Math.log(2));
    assertEquals(1e-8, excess, 1e-8 + 1e-13);
  }

  @Test
  void everyMagnitudeIsBelowThePowerOfItsBits() {
    for (BigInteger a : EDGES) {
      assertTrue(a.abs().bitLength() <= IntegerVector.of(1, i -> a).bits());
    }
  }

  private static BigInteger lcm(BigInteger a, BigInteger b) {
    Denominator x = Denominator.of(a);
    Denominator y = Denominator.of(b);
    return (x.isWord() && y.isWord() ? x.lcm(y) : x.times(x.missingFrom(y))).value();
  }

  private static IntegerVector threeFour(BigInteger unit) {
    return IntegerVector.of(2, i -> times(3 + i, unit));
  }

  private static BigInteger times(int count, BigInteger value) {
    return value.multiply(BigInteger.valueOf(count));
  }
}
