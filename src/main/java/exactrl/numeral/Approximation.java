package exactrl.numeral;

import ch.obermuhlner.math.big.BigRational;
import java.util.List;

/**
 * A number that is proved to lie within a radius of a centre. Both are in lowest terms.
 *
 * @param radius 0 if the centre is the number itself
 */
public record Approximation(BigRational centre, BigRational radius) {
  public Approximation {
    if (radius.signum() < 0) {
      throw new IllegalArgumentException("a radius cannot be negative");
    }
  }

  public static Approximation exactly(BigRational value) {
    return new Approximation(value, BigRational.ZERO);
  }

  /** Numbers that share a radius. */
  public static List<Approximation> each(List<BigRational> centres, BigRational radius) {
    return centres.stream().map(centre -> new Approximation(centre, radius)).toList();
  }

  public boolean isExact() {
    return radius.isZero();
  }
}
