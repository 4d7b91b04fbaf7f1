package exactrl.field;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DoublesTest {
  @Property(seed = "8", tries = 1500)
  void roundsToNearestWithTiesToEven(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    // A third are subnormal or nearly so, where fewer bits are kept.
    long bits =
        random.nextLong(
            random.nextInt(3) == 0
                ? 1L << random.nextInt(1, 56)
                : Double.doubleToLongBits(Double.MAX_VALUE));
    double below = Double.longBitsToDouble(bits);
    double above = Math.nextUp(below);
    BigRational stored = Doubles.exactly(below);
    assertThat(stored, is(BigRational.valueOf(new BigDecimal(below)).reduce()));
    assertThat(Doubles.exactly(-below), is(stored.negate()));
    assertThat(Doubles.nearest(stored), is(below));
    BigRational gap = EXACT.subtract(Doubles.exactly(above), stored);
    BigRational middle = EXACT.add(stored, gap.divide(2));
    BigRational hair = gap.divide(BigInteger.valueOf(3).pow(1 + random.nextInt(60)));
    assertThat(Doubles.nearest(middle), is(bits % 2 == 0 ? below : above));
    assertThat(Doubles.nearest(middle.subtract(hair)), is(below));
    assertThat(Doubles.nearest(middle.add(hair).negate()), is(-above));
  }

  @Property(seed = "9", tries = 500)
  void agreesWithTheJdkOnDecimalsAndHexFloats(@ForAll long digits, @ForAll byte exponent) {
    String text = digits + "e" + 3 * exponent;
    double expected = Double.parseDouble(text);
    assertThat(Doubles.nearest(Rationals.parse(text)), is(expected));
    if (Double.isFinite(expected)) {
      assertThat(Rationals.parse(Double.toHexString(expected)), is(Doubles.exactly(expected)));
    }
  }

  @Test
  void overflowStartsHalfAnUlpPastTheLargestDouble() {
    BigRational edge =
        Doubles.exactly(Double.MAX_VALUE).add(Doubles.exactly(Math.ulp(Double.MAX_VALUE) / 2));
    assertThat(Doubles.nearest(edge), is(Double.POSITIVE_INFINITY));
    assertThat(Doubles.nearest(edge.decrement()), is(Double.MAX_VALUE));
  }

  @Test
  void termsJustTooLongForADoubleAreNotRoundedFirst() {
    // (2^53 + 1) / 3 is the integer 3002399751580331; rounding the numerator first loses a third.
    assertThat(
        Doubles.nearest(BigInteger.valueOf((1L << 53) + 1), BigInteger.valueOf(3)),
        is(3002399751580331.0));
  }

  @Test
  void hugeTermsWithASmallQuotient() {
    BigInteger power = BigInteger.valueOf(3).pow(700);
    assertThat(Doubles.nearest(power.add(BigInteger.ONE), power.shiftLeft(1)), is(0.5));
  }

  @Test
  void vectorsAndMatricesConvertEntryByEntry() {
    assertThat(
        Doubles.exactly(Fields.DOUBLE.matrixOf("0.1 -2")),
        is(EXACT.matrixOf("0x1.999999999999ap-4 -2")));
    assertThat(
        Doubles.vector(Doubles.toArray(Fields.DOUBLE.vectorOf("1/3"))).toList(),
        is(List.of(1.0 / 3)));
  }

  @Test
  void whatIsNotFiniteHasNoExactValue() {
    assertThrows(ArithmeticException.class, () -> Doubles.exactly(Double.NaN));
    assertThrows(ArithmeticException.class, () -> Doubles.exactly(Double.NEGATIVE_INFINITY));
  }
}
