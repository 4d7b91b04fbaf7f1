package exactrl.certificate;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.enclosure.DyadicInterval;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * ‖Φᵗ(m) − m*‖₁ ≤ c·ρᵗ for every distribution m with the shares of the classes and every t, and
 * every orbit is within ε of m* from {@code steps} steps on. The first implies the second, unless a
 * proof by trapping shows it sooner.
 */
public record Convergence(
    Vector<BigRational> fixedPoint,
    BigRational c,
    BigRational rho,
    BigRational epsilon,
    BigInteger steps) {

  /** The bound, with the steps that it takes to fall to ε. */
  public static Convergence of(
      Vector<BigRational> fixedPoint, BigRational c, BigRational rho, BigRational epsilon) {
    return new Convergence(fixedPoint, c, rho, epsilon, stepsUntil(c, rho, epsilon));
  }

  /** The first t at which c·ρᵗ ≤ ε, exactly: a stored count owes nothing to how we round. */
  static BigInteger stepsUntil(BigRational c, BigRational rho, BigRational epsilon) {
    if (epsilon.signum() <= 0) {
      throw new InvalidInputException("epsilon", "must be positive");
    }
    if (rho.signum() < 0 || !EXACT.less(rho, BigRational.ONE)) {
      throw new InvalidInputException("rho", "must be at least 0 and below 1");
    }
    if (EXACT.lessOrEqual(c, epsilon)) {
      return BigInteger.ZERO;
    }
    BigRational ratio = EXACT.divide(c, epsilon);
    // These bits keep the rounded ρ below 1.
    for (int bits = 100 + rho.getDenominatorBigInteger().bitLength(); ; bits *= 2) {
      DyadicInterval one = DyadicInterval.of(BigRational.ONE, bits);
      DyadicInterval start = DyadicInterval.of(ratio, bits);
      DyadicInterval rate = DyadicInterval.of(rho, bits);
      BigInteger atMost = steps(start, rate, x -> !one.minus(x).isPositive());
      BigInteger atLeast = steps(start, rate, x -> x.minus(one).isPositive());
      if (atMost.equals(atLeast) || isTie(ratio, rho, atLeast)) {
        return atLeast;
      }
    }
  }

  /** Whether ratio·ρᵗ = 1, which no rounding can tell. The ratio then has at least t bits. */
  private static boolean isTie(BigRational ratio, BigRational rho, BigInteger t) {
    int bitsPerStep = Rationals.reduce(rho).getDenominatorBigInteger().bitLength() - 1;
    BigInteger bits = BigInteger.valueOf(ratio.getNumeratorBigInteger().bitLength());
    return t.multiply(BigInteger.valueOf(bitsPerStep)).compareTo(bits) <= 0
        && EXACT.equal(ratio.multiply(rho.pow(t.intValueExact())), BigRational.ONE);
  }

  /** The first t &gt; 0 at which ratio·ρᵗ is no longer above 1, by a sure or a doubtful test. */
  private static BigInteger steps(
      DyadicInterval ratio, DyadicInterval rho, Predicate<DyadicInterval> aboveOne) {
    List<DyadicInterval> squares = new ArrayList<>();
    for (DyadicInterval power = rho;
        aboveOne.test(ratio.times(power));
        power = power.times(power)) {
      squares.add(power);
    }
    DyadicInterval excess = ratio;
    BigInteger tooFew = BigInteger.ZERO;
    for (int bit = squares.size() - 1; bit >= 0; bit--) {
      DyadicInterval later = excess.times(squares.get(bit));
      if (aboveOne.test(later)) {
        excess = later;
        tooFew = tooFew.setBit(bit);
      }
    }
    return tooFew.add(BigInteger.ONE);
  }
}
