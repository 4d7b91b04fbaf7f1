package exactrl.field;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.both;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThan;
import static org.hamcrest.Matchers.lessThanOrEqualTo;

import ch.obermuhlner.math.big.BigDecimalMath;
import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Real.Order;
import exactrl.logarithm.DoubleMeanLog;
import exactrl.logarithm.LogTable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LogarithmsTest {
  /** Far more digits than any enclosure here, so that the oracle's last digits do not matter. */
  private static final MathContext DIGITS = new MathContext(150);

  @Property(seed = "1", tries = 60)
  void logarithmsAreEnclosed(
      @ForAll @LongRange(min = 1) long numerator,
      @ForAll @LongRange(min = 1) long denominator,
      @ForAll @IntRange(min = 0, max = 300) int bits) {
    BigRational x = Rationals.of(numerator, denominator);
    assertEncloses(EXACT.logarithms().ln(x), lnOf(x), bits);
  }

  /** For a variable on {0, 1} the maximum is the Bernoulli divergence, with a pole at the end. */
  @ParameterizedTest
  @CsvSource({"1/3, 1/2", "1e-40, 1/2", "1/2, 0.99999999999999999999", "0.499999999999, 1/2"})
  void theBernoulliDivergenceIsEnclosed(String chance, String target) {
    BigRational p = Rationals.parse(chance);
    BigRational mean = Rationals.parse(target);
    BigRational notP = EXACT.subtract(EXACT.one(), p);
    BigDecimal divergence =
        lnOf(EXACT.divide(p, mean))
            .multiply(p.toBigDecimal(DIGITS))
            .add(
                lnOf(EXACT.divide(notP, EXACT.subtract(EXACT.one(), mean)))
                    .multiply(notP.toBigDecimal(DIGITS)));
    assertEncloses(bernoulli(EXACT, p, mean), divergence, 200);
    if (Doubles.nearest(mean) < 1) {
      assertThat(
          bernoulli(DOUBLE, p, mean).approximate(), closeTo(divergence.doubleValue(), 1e-15));
    }
  }

  @Test
  void equalSumsOfLogarithmsAreRecognised() {
    assertThat(ln("12").plus(ln("18")).compare(ln("6").times(3)), is(Order.EQUAL));
    // Twice the divergence of 1/2 from 3/4 is ln(2/3) + ln 2, at an inner maximiser.
    Real<BigRational> divergence = bernoulli(EXACT, Rationals.of(1, 2), Rationals.of(3, 4));
    assertThat(divergence.times(2).compare(ln("4/3")), is(Order.EQUAL));
    assertThat(divergence.times(2).compare(ln("1." + "3".repeat(200))), is(Order.GREATER));
  }

  @Test
  void numbersPastThePrecisionAreUndecidedAndNeverCalledEqual() {
    assertThat(ln("1." + "0".repeat(700) + "1").compare(ln("1")), is(Order.UNDECIDED));
  }

  @Property(seed = "2", tries = 2000)
  void quickBoundsOnDoublesHoldTheValue(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Law<Double> x = law(random);
    Law<Double> y = law(random);
    double mean = x.values().dot(x.probabilities()) + y.values().dot(y.probabilities());
    double bound = x.values().largest() + y.values().largest() + random.nextInt(2) * 0.1;
    double target = mean + (bound - mean) * Math.pow(random.nextDouble(), random.nextInt(1, 9));
    DoubleMeanLog maximum =
        DoubleLogarithms.maximum(x, y, target, bound, random.nextBoolean() ? 1 : 0.99);
    assertThat(maximum.lowerBound(), lessThanOrEqualTo(maximum.value()));
    assertThat(maximum.rough(), closeTo(maximum.value(), DoubleMeanLog.ROUGH_ERROR));
  }

  @Property(seed = "3")
  void chordsLieJustBelowTheLogarithm(@ForAll long seed) {
    double x = Math.exp(new SplittableRandom(seed).nextDouble(-700, 700));
    assertThat(
        StrictMath.log(x) - LogTable.chord(x), both(greaterThan(-1e-12)).and(lessThan(1.2e-7)));
  }

  private static Law<Double> law(SplittableRandom random) {
    int size = random.nextInt(2, 6);
    Vector<Double> weights = DOUBLE.vector(size, i -> Math.exp(random.nextDouble(-12, 0)));
    return new Law<>(
        DOUBLE.vector(size, i -> Math.exp(random.nextDouble(-3, 5))),
        weights.dividedBy(weights.sum()));
  }

  private static <T> Real<T> bernoulli(Field<T> field, BigRational p, BigRational mean) {
    Vector<BigRational> chances = EXACT.vector(List.of(EXACT.subtract(EXACT.one(), p), p));
    return field
        .logarithms()
        .largestMeanLog(
            new Law<>(field.vectorOf("0", "1"), field.vectorOf(chances)),
            new Law<>(field.vectorOf("0"), field.vectorOf("1")),
            field.of(mean),
            field.one(),
            field.one());
  }

  private static Real<BigRational> ln(String x) {
    return EXACT.logarithms().ln(Rationals.parse(x));
  }

  private static BigDecimal lnOf(BigRational x) {
    return BigDecimalMath.log(x.toBigDecimal(DIGITS), DIGITS);
  }

  private static void assertEncloses(Real<BigRational> number, BigDecimal truth, int bits) {
    Real.Bounds<BigRational> bounds = number.enclose(bits).orElseThrow();
    assertThat(bounds.lo().toBigDecimal(DIGITS), lessThanOrEqualTo(truth));
    assertThat(truth, lessThanOrEqualTo(bounds.hi().toBigDecimal(DIGITS)));
    assertThat(
        EXACT.subtract(bounds.hi(), bounds.lo()),
        lessThanOrEqualTo(Rationals.of(BigInteger.ONE, BigInteger.ONE.shiftLeft(bits))));
  }
}
