package exactrl.linalg;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import java.util.List;
import java.util.Optional;

/**
 * Exact solutions of A·x = b, where x and b are read as columns. Small systems go by Cramer's rule
 * where it applies, and otherwise by Bareiss's elimination. Larger ones go by Dixon's lifting, and
 * by elimination only if every prime that is tried divides a minor.
 */
public final class LinearSystems {
  /** Below this many equations or unknowns, elimination is the faster method. */
  private static final int FEWEST_TO_LIFT = 8;

  /** It is the faster too while most minors fit a word: up to this order times entry length. */
  private static final int MOST_BITS_TO_ELIMINATE = 80;

  private static final int PRIMES_TO_TRY = 3;

  private LinearSystems() {}

  /**
   * Every solution: the point plus any combination of the directions.
   *
   * @param directions a basis of the null space; empty if the point is the only solution
   */
  public record Solutions(Vector<BigRational> point, List<Vector<BigRational>> directions) {
    public Solutions {
      directions = List.copyOf(directions);
    }
  }

  /** The x with A·x = b for a square A; empty if A is singular. */
  public static Optional<Vector<BigRational>> solve(Matrix<BigRational> a, Vector<BigRational> b) {
    if (a.rowCount() != a.columnCount()) {
      throw new IllegalArgumentException(
          "expected a square matrix, found " + a.rowCount() + " x " + a.columnCount());
    }
    return solutions(a, b).filter(all -> all.directions().isEmpty()).map(Solutions::point);
  }

  /** All x with A·x = b for an A of any shape; empty if there is none. */
  public static Optional<Solutions> solutions(Matrix<BigRational> a, Vector<BigRational> b) {
    if (a.rowCount() != b.size()) {
      throw new IllegalArgumentException(
          "expected " + a.rowCount() + " right-hand sides, found " + b.size());
    }
    Optional<Vector<BigRational>> only = Cramer.solve(a, b);
    if (only.isPresent()) {
      return Optional.of(new Solutions(only.get(), List.of()));
    }
    IntegerSystem system = IntegerSystem.of(a, b);
    int order = Math.min(a.rowCount(), a.columnCount());
    if (order >= FEWEST_TO_LIFT && (long) order * system.entryBits() > MOST_BITS_TO_ELIMINATE) {
      for (int attempt = 0; attempt < PRIMES_TO_TRY; attempt++) {
        try {
          return new Dixon(system, attempt).solutions();
        } catch (Dixon.UnluckyPrime e) {
          // The prime divides a minor of the system; the next one hardly will.
        }
      }
    }
    return new Bareiss(system).solutions();
  }
}
