package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.certificate.Convergence;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Map;
import java.util.TreeMap;

/** Fits C·ρᵗ above the distances that a proof bounds, with short constants. */
final class Envelope {
  /** Added to a logarithm, to allow for its rounding error. */
  private static final double MARGIN = 1e-6;

  private final Map<Integer, Double> distances = new TreeMap<>();

  /** At this step the bound must be at least this distance. */
  void cover(int step, double distance) {
    distances.merge(step, distance, Math::max);
  }

  /** ln (C/2), for ρ = exp(−decay). C is at least 2, the diameter of the simplex. */
  double logOvershoot(double decay) {
    return distances.entrySet().stream()
        .mapToDouble(at -> StrictMath.log(at.getValue() / 2) + at.getKey() * decay + MARGIN)
        .reduce(0, Math::max);
  }

  /** The bound for a decay, with both constants rounded the safe way. */
  Convergence toward(Vector<BigRational> fixedPoint, double decay, BigRational epsilon) {
    BigDecimal gap =
        new BigDecimal(-0.999 * StrictMath.expm1(-decay))
            .round(new MathContext(2, RoundingMode.DOWN));
    double logOvershoot = logOvershoot(-StrictMath.log1p(-gap.doubleValue()));
    BigDecimal c =
        new BigDecimal(Math.min(2 * StrictMath.exp(logOvershoot), Double.MAX_VALUE))
            .round(new MathContext(2, RoundingMode.UP));
    BigRational rho = EXACT.subtract(BigRational.ONE, Rationals.parse(gap.toString()));
    return Convergence.of(fixedPoint, Rationals.parse(c.toString()), rho, epsilon);
  }
}
