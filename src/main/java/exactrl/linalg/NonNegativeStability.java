package exactrl.linalg;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A matrix R without negative entries has spectral radius below 1 exactly when (I − R)·x = 1 has a
 * positive solution. One solve thus settles rows that miss a sum of 1 by rounding alone, whose
 * radius is too near 1 for any cheap bound.
 */
final class NonNegativeStability {
  private NonNegativeStability() {}

  static Stability decide(Matrix<BigRational> r) {
    int n = r.rowCount();
    Vector<BigRational> ones = EXACT.vector(n, x -> BigRational.ONE);
    Matrix<BigRational> complement =
        EXACT.matrix(
            IntStream.range(0, n)
                .mapToObj(x -> Identity.row(EXACT, n, x).minus(r.row(x)))
                .toList());
    Optional<Vector<BigRational>> solution =
        LinearSystems.solve(complement, ones).filter(x -> x.smallest().signum() > 0);
    return solution
        .map(NonNegativeStability::constants)
        .orElseGet(Stability.NoPositiveSolution::new);
  }

  /**
   * R·x = x − 1 ≤ ρ·x for ρ = 1 − 1/max x, so no row of Rᵗ sums to more than ρᵗ·max x / min x.
   * Going from the sup norm to ℓ¹ coordinates and back costs a factor n.
   */
  private static Stability constants(Vector<BigRational> x) {
    BigInteger largest = Rationals.ceiling(x.largest());
    BigInteger c = Rationals.ceiling(x.largest().divide(x.smallest()).multiply(x.size()));
    return new Stability.Stable(
        Rationals.of(c, BigInteger.ONE), Rationals.of(largest.subtract(BigInteger.ONE), largest));
  }
}
