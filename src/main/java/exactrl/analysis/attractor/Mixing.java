package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.certificate.Convergence;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.linalg.Stability;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * After 2^squarings steps of a stable chain, any two starts in one class have this many hundredths
 * of their mass in common, with one to spare for rounding.
 */
record Mixing(int squarings, int hundredths) {
  /** Past this many, probabilities that underflow in doubles could affect the result. */
  private static final int MAX_SQUARINGS = 900;

  static Mixing of(Matrix<BigRational> chain, Simplices domain, Stability.Stable stable) {
    double[][] power = Dense.of(chain.rows());
    for (int squarings = 0; squarings <= MAX_SQUARINGS; squarings++) {
      double common = 1 - domain.spread(power);
      if (common >= 0.5) {
        return new Mixing(squarings, (int) (100 * common) - 1);
      }
      // Rows that miss a sum of 1 would drift, by a factor that doubles each time.
      power =
          Arrays.stream(Dense.times(power, power))
              .map(row -> Dense.scaled(row, 1 / Arrays.stream(row).sum()))
              .toArray(double[][]::new);
    }
    // Rows of the n-th power are at most d·c·ρⁿ apart in ℓ¹, and ρⁿ ≤ 2^(−n(1 − ρ)).
    int halvings = Rationals.ceiling(stable.c().multiply(chain.rowCount())).bitLength();
    BigRational steps =
        EXACT.divide(EXACT.of(halvings), EXACT.subtract(BigRational.ONE, stable.rho()));
    return new Mixing(Rationals.ceiling(steps).bitLength(), 49);
  }

  /**
   * With n steps and common mass s, ρ = 1 − s/n, and C covers the n − 1 steps before contraction.
   */
  Convergence toward(Vector<BigRational> fixedPoint, BigRational epsilon) {
    if (fixedPoint.size() == 1) {
      return Convergence.of(fixedPoint, BigRational.ZERO, BigRational.ZERO, epsilon);
    }
    BigRational common = Rationals.of(hundredths, 100);
    BigRational gap = EXACT.divide(common, whole(BigInteger.ONE.shiftLeft(squarings)));
    BigRational left = EXACT.add(EXACT.subtract(BigRational.ONE, common), gap);
    BigRational c = whole(Rationals.ceiling(EXACT.divide(EXACT.of(2), left)));
    return Convergence.of(fixedPoint, c, EXACT.subtract(BigRational.ONE, gap), epsilon);
  }

  private static BigRational whole(BigInteger value) {
    return Rationals.of(value, BigInteger.ONE);
  }
}
