package exactrl.enclosure;

import static exactrl.field.Doubles.exactly;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigDecimalMath;
import ch.obermuhlner.math.big.BigRational;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** How tight the enclosures are, and their logarithms. The laws of every field hold the rest. */
class RoundingTest {
  private static final double[] EDGES = {
    Double.MIN_VALUE,
    Double.MIN_NORMAL,
    0x1p-537,
    0x1p-53,
    Math.nextDown(1.0),
    1,
    3,
    Double.MAX_VALUE
  };

  @Property(seed = "1", tries = 1000)
  void eachOperationGivesTheNeighboursOfTheExactResult(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double a = draw(random);
    double b = draw(random);
    assertTight(exactly(a).add(exactly(b)), Interval.of(a).plus(Interval.of(b)));
    assertTight(exactly(a).multiply(exactly(b)), Interval.of(a).times(Interval.of(b)));
    assertTight(exactly(a).divide(exactly(b)), Interval.of(a).dividedBy(Interval.of(b)));
  }

  @Property(seed = "2", tries = 60)
  void logarithmsAreEnclosedClosely(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double x = Math.min(Math.abs(draw(random)), 1e300);
    double y = x * (1 + Math.scalb(1.0, -random.nextInt(60)));
    int precision = random.nextInt(64, 200);
    Interval quick = new Interval(x, y).ln();
    DyadicInterval precise =
        DyadicInterval.of(exactly(x), precision)
            .upTo(DyadicInterval.of(exactly(y), precision))
            .ln();
    assertJustBelow(exactly(quick.lo()), ln(x), -40);
    assertJustBelow(ln(y), exactly(quick.hi()), -40);
    assertJustBelow(precise.lower(), ln(x), 13 - precision);
    assertJustBelow(ln(y), precise.upper(), 13 - precision);
  }

  @Test
  void whatMayBeUndefinedGetsNoFiniteBound() {
    Interval aroundZero = new Interval(-1, 1);
    assertEquals(Interval.WHOLE, Interval.of(1).dividedBy(aroundZero));
    assertEquals(Interval.WHOLE, aroundZero.ln());
    assertEquals(Interval.WHOLE, Interval.WHOLE.times(aroundZero).minus(Interval.WHOLE));
    DyadicInterval one = DyadicInterval.of(BigRational.ONE, 8);
    assertThrows(ArithmeticException.class, () -> one.dividedBy(one.negate().upTo(one)));
    assertThrows(ArithmeticException.class, () -> one.minus(one).ln());
  }

  @Test
  void gammaIsRoundedUpAndVoidPastItsRange() {
    assertEquals(Math.nextUp(1.0 / 3), Rounding.gamma(0x1p51));
    assertEquals(Double.POSITIVE_INFINITY, Rounding.gamma(0x1p54));
  }

  private static void assertTight(BigRational exact, Interval result) {
    Interval converted = Interval.of(exact);
    assertTrue(converted.lo() == result.lo() && converted.hi() == result.hi(), result::toString);
    int fromLo = Double.isFinite(result.lo()) ? exactly(result.lo()).compareTo(exact) : -1;
    int fromHi = Double.isFinite(result.hi()) ? exactly(result.hi()).compareTo(exact) : 1;
    assertTrue(
        result.lo() == result.hi()
            ? fromLo == 0
            : fromLo < 0 && fromHi > 0 && Math.nextUp(result.lo()) == result.hi(),
        result::toString);
  }

  private static void assertJustBelow(BigRational lower, BigRational upper, int exponent) {
    BigRational gap = upper.subtract(lower).multiply(BigInteger.ONE.shiftLeft(-exponent));
    assertTrue(gap.signum() >= 0 && gap.compareTo(BigRational.ONE) < 0, gap::toString);
  }

  private static BigRational ln(double x) {
    MathContext digits = new MathContext(90);
    return BigRational.valueOf(BigDecimalMath.log(new BigDecimal(x, digits), digits));
  }

  private static double draw(SplittableRandom random) {
    double size =
        random.nextBoolean()
            ? EDGES[random.nextInt(EDGES.length)]
            : Math.scalb(
                random.nextDouble(1, 2),
                random.nextBoolean() ? random.nextInt(-1074, 1023) : random.nextInt(-3, 3));
    return random.nextBoolean() ? size : -size;
  }
}
