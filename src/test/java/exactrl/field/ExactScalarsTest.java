package exactrl.field;

import static exactrl.field.Fields.EXACT;
import static exactrl.field.PeerFields.COMMONS;
import static exactrl.field.PeerFields.exact;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.integer.IntegerVector;
import exactrl.integer.Integers;
import exactrl.numeral.Numerals;
import java.math.BigInteger;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

/** Exact results equal another library's, structure and all, so they are in lowest terms. */
class ExactScalarsTest {
  @Property(seed = "3", tries = 3000)
  void operationsMatchCommons(@ForAll long seed) {
    Samples samples = new Samples(seed);
    BigRational a = samples.rational();
    BigRational b = samples.rational();
    BigFraction x = COMMONS.of(a);
    BigFraction y = COMMONS.of(b);
    assertThat(EXACT.of(a), is(exact(x)));
    assertThat(EXACT.add(a, b), is(exact(x.add(y))));
    assertThat(EXACT.add(a, a), is(exact(x.add(x))));
    assertThat(EXACT.subtract(a, b), is(exact(x.subtract(y))));
    assertThat(EXACT.multiply(a, b), is(exact(x.multiply(y))));
    assertThat(EXACT.min(a, b), is(exact(COMMONS.min(x, y))));
    assertThat(EXACT.max(a, b), is(exact(COMMONS.max(x, y))));
    assertThat(Integer.signum(Rationals.compare(a, b)), is(x.subtract(y).signum()));
    if (!b.isZero()) {
      assertThat(EXACT.divide(a, b), is(exact(x.divide(y))));
    }
    BigFraction below = x.subtract(Rationals.floor(a));
    BigFraction above = x.negate().add(Rationals.ceiling(a));
    assertThat(below.signum() >= 0 && below.compareTo(BigFraction.ONE) < 0, is(true));
    assertThat(above.signum() >= 0 && above.compareTo(BigFraction.ONE) < 0, is(true));
  }

  @Property(seed = "4", tries = 3000)
  void gcdMatchesBigInteger(@ForAll long seed) {
    Samples samples = new Samples(seed);
    BigInteger shared = samples.positive(samples.bits());
    BigInteger a = samples.integer(samples.bits() * (1 + samples.below(3))).multiply(shared);
    BigInteger b =
        new BigInteger(Math.max(0, a.bitLength() + samples.below(80) - 40), new Random(seed))
            .multiply(shared);
    assertThat(Integers.gcd(a, b), is(a.gcd(b)));
    assertThat(Integers.gcd(b, shared), is(b.gcd(shared)));
  }

  @Test
  void consecutiveFibonacciNumbersTakeTheMostStepsAndAreCoprime() {
    BigInteger a = BigInteger.ONE;
    BigInteger b = BigInteger.TWO;
    for (int i = 0; i < 600; i++) {
      b = a.add(b);
      a = b.subtract(a);
      assertThat(Integers.gcd(a, b), is(BigInteger.ONE));
    }
  }

  @Test
  void theLowestLongHasNoNegativeInALong() {
    assertThat(Rationals.format(Rationals.of(Long.MIN_VALUE, -2)), is("4611686018427387904"));
    assertThat(Rationals.format(Rationals.of(6, Long.MIN_VALUE)), is("-3/4611686018427387904"));
    assertThat(Rationals.format(Rationals.of(Integer.MIN_VALUE, -1)), is("2147483648"));
  }

  @Test
  void binomialsAndMultiples() {
    assertThat(Integers.binomial(100, 50), is(new BigInteger("100891344545564193334812497256")));
    assertThat(Integers.binomial(5, 5), is(BigInteger.ONE));
    assertThat(
        Integers.lcm(BigInteger.valueOf(4), BigInteger.valueOf(6)), is(BigInteger.valueOf(12)));
  }

  @Test
  void divisionByZeroThrows() {
    assertThrows(ArithmeticException.class, () -> EXACT.divide(BigRational.ONE, BigRational.ZERO));
    assertThrows(ArithmeticException.class, () -> Rationals.of(1, 0));
    assertThrows(
        IllegalArgumentException.class,
        () -> RationalVector.of(IntegerVector.of(0, i -> BigInteger.ONE), BigInteger.ZERO));
  }

  @Test
  void longNumbersAreShortenedAndMarked() {
    assertThat(Numerals.brief(Rationals.of(-2, 7)), is("-2/7"));
    // With its denominator of 1 this takes the 64 bits that are still written in full.
    assertThat(Numerals.brief(Rationals.of(Long.MAX_VALUE)), is("9223372036854775807"));
    assertThat(Numerals.brief(Rationals.parse("1e-30")), is("~1e-30"));
    assertThat(
        Numerals.brief(Rationals.parse("0.123456789012345678901")), is("~0.12345678901234568"));
  }

  @Test
  void aQuotientThatTheLeadingBitsGetWrongIsNotTaken() {
    // Found by search: a laxer form of Collins's condition gives 1 for this pair.
    BigInteger a =
        new BigInteger("133821805779943032376169595677105372088692605125353040264174689099081903");
    BigInteger b =
        new BigInteger("94491595502793686514696480794115059327044168528349478613111240928916217");
    assertThat(Integers.gcd(a, b), is(a.gcd(b)));
  }
}
