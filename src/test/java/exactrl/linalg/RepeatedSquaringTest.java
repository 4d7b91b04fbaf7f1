package exactrl.linalg;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThanOrEqualTo;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import java.math.BigInteger;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RepeatedSquaringTest {
  /** With so few bits, rounding is large enough to break a claim that does not allow for it. */
  @Property(seed = "1", tries = 600)
  void whatIsCertifiedAtLowPrecisionIsTrueOfTheExactPower(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int n = random.nextInt(1, 4);
    Matrix<BigRational> r =
        EXACT.matrix(
            IntStream.range(0, n)
                .mapToObj(x -> EXACT.fractions(random.longs(n, -110, 111).toArray(), 67 + 30 * n))
                .toList());
    Stability verdict = RepeatedSquaring.certify(r, random.nextInt(2, 9)).orElse(null);
    if (verdict instanceof Stability.Stable stable) {
      Matrix<BigRational> power = power(r, stable.rho().getDenominatorBigInteger().shiftRight(1));
      assertThat(
          EXACT.vector(n, x -> power.row(x).abs().sum()).largest(),
          lessThanOrEqualTo(Rationals.of(1, 2)));
    } else if (verdict instanceof Stability.LargeTrace large) {
      Matrix<BigRational> power = power(r, large.power());
      assertThat(BigInteger.valueOf(n), lessThanOrEqualTo(large.atLeast()));
      assertThat(
          BigRational.valueOf(large.atLeast()),
          lessThanOrEqualTo(EXACT.vector(n, x -> power.get(x, x)).sum().abs()));
    }
  }

  @Test
  void theConstantCoversTheHumpBeforeTheFall() {
    // R has norm 5, and a little for rounding; R² = 0. So m = 2, and C is just past 2 · 2 · 5.
    assertThat(
        RepeatedSquaring.certify(EXACT.matrixOf("0 -5", "0 0"), 20),
        is(Optional.of(new Stability.Stable(Rationals.of(21), Rationals.of(3, 4)))));
  }

  @Test
  void aTraceOfTheDimensionIsEnough() {
    assertThat(
        RepeatedSquaring.certify(EXACT.matrixOf("-3/2 0", "0 -1"), 20),
        is(Optional.of(new Stability.LargeTrace(BigInteger.ONE, BigInteger.TWO, 2))));
  }

  /** For an exponent that is a power of two. */
  private static Matrix<BigRational> power(Matrix<BigRational> r, BigInteger exponent) {
    Matrix<BigRational> power = r;
    for (int i = 1; i < exponent.bitLength(); i++) {
      power = power.times(power);
    }
    return power;
  }
}
