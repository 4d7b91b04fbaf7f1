package exactrl.certificate;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/**
 * ‖Φᵗ(m) − m*‖₁ ≤ c·ρᵗ for every distribution m and every t, so that every orbit is within ε of m*
 * from {@code steps} steps on.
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

  /** The first t at which c·ρᵗ, with every product rounded up, is at most ε. */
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
    // These digits keep the rounded ρ below 1.
    int digits = 30 + rho.getDenominatorBigInteger().bitLength() / 3;
    MathContext up = new MathContext(digits, RoundingMode.CEILING);
    BigRational ratio = EXACT.divide(c, epsilon);
    BigDecimal excess = ratio.getNumerator().divide(ratio.getDenominator(), up);
    List<BigDecimal> squares = new ArrayList<>();
    for (BigDecimal power = rho.getNumerator().divide(rho.getDenominator(), up);
        excess.multiply(power).compareTo(BigDecimal.ONE) > 0;
        power = power.multiply(power, up)) {
      squares.add(power);
    }
    BigInteger tooFew = BigInteger.ZERO;
    for (int bit = squares.size() - 1; bit >= 0; bit--) {
      BigDecimal later = excess.multiply(squares.get(bit), up);
      if (later.compareTo(BigDecimal.ONE) > 0) {
        excess = later;
        tooFew = tooFew.setBit(bit);
      }
    }
    return tooFew.add(BigInteger.ONE);
  }
}
