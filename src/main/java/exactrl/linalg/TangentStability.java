package exactrl.linalg;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import exactrl.enclosure.MatrixBall;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import java.util.List;
import java.util.Optional;

/**
 * Decides {@link Stability} exactly: cheap certificates first, and Schur–Cohn on doubt.
 *
 * <p>If K's row sums differ, the zero-sum vectors and their images span everything, which is why R
 * is then K. The definition in every field is the Schur–Cohn test on R's characteristic polynomial.
 * Three proofs are cheaper. A stochastic K is stable exactly when it has one closed class, and that
 * class is aperiodic. An R without negative entries goes to {@link NonNegativeStability}. Otherwise
 * a fixed-point copy of R is squared again and again, with a proved bound on its error: a norm of
 * at most 1/2 gives C and ρ, and a trace as large as R's dimension shows an eigenvalue of modulus 1
 * or more.
 */
public final class TangentStability {
  /** The most bits that the numbers of an exact Schur–Cohn test may reach. */
  public static final long MAX_TEST_BITS = 1L << 19;

  private static final int WIDE_PRECISION = 160;

  private TangentStability() {}

  /**
   * Whether v·Kᵗ tends to 0 for every v whose entries sum to 0, for a square matrix over any field.
   * The verdict alone can be much cheaper than the constants of a yes.
   */
  public static <T> boolean holds(Matrix<T> k) {
    return k.rowCount() <= 1
        || k.asRationals().map(TangentStability::holdsExactly).orElseGet(() -> passesSchurCohn(k));
  }

  private static <T> boolean passesSchurCohn(Matrix<T> k) {
    return SchurCohn.test(SchurCohn.characteristicPolynomial(SchurCohn.reachedPart(k))).isEmpty();
  }

  private static boolean holdsExactly(Matrix<BigRational> k) {
    if (isStochastic(k)) {
      return obstacleInChain(k).isEmpty();
    }
    Matrix<BigRational> reached = SchurCohn.reachedPart(k);
    return cheapCertificate(reached)
        .or(() -> rootNotInside(reached))
        .map(Stability::isStable)
        .orElse(true);
  }

  /** The verdict for a square matrix, with its proof. */
  public static Stability decide(Matrix<BigRational> given) {
    if (given.rowCount() <= 1) {
      return new Stability.Stable(BigRational.ZERO, BigRational.ZERO);
    }
    Matrix<BigRational> k = EXACT.matrixOf(given);
    Matrix<BigRational> reached = SchurCohn.reachedPart(k);
    Optional<Stability> verdict =
        isStochastic(k)
            ? obstacleInChain(k).or(() -> cheapCertificate(reached))
            : cheapCertificate(reached).or(() -> rootNotInside(reached));
    // Still open means stable, so enough precision is sure to find the constants.
    for (int precision = 2 * WIDE_PRECISION; verdict.isEmpty(); precision *= 2) {
      verdict = RepeatedSquaring.certify(reached, precision);
    }
    return verdict.get();
  }

  /**
   * The verdict for every matrix in a ball around R, as {@link Stability} defines it, if it is
   * plain.
   */
  public static Optional<Stability> certify(MatrixBall reached) {
    return RepeatedSquaring.certify(reached);
  }

  private static Optional<Stability> cheapCertificate(Matrix<BigRational> reached) {
    if (isNonNegative(reached)) {
      return Optional.of(NonNegativeStability.decide(reached));
    }
    return RepeatedSquaring.certify(reached, RepeatedSquaring.precisionInLongs(reached.rowCount()))
        .or(() -> RepeatedSquaring.certify(reached, WIDE_PRECISION));
  }

  /** A chain forgets its start exactly when it has one closed class, and that one is aperiodic. */
  private static Optional<Stability> obstacleInChain(Matrix<BigRational> k) {
    ChainGraph graph = ChainGraph.of(k);
    List<List<Integer>> closed = graph.closedClasses();
    if (closed.size() > 1) {
      return Optional.of(new Stability.TwoClosedClasses(closed.get(0), closed.get(1)));
    }
    int period = graph.period(closed.get(0));
    return period > 1
        ? Optional.of(new Stability.Periodic(closed.get(0), period))
        : Optional.empty();
  }

  private static Optional<Stability> rootNotInside(Matrix<BigRational> reached) {
    Limits.require(
        "",
        "the spectral radius is 1 or too near it for a cheap proof, and the size in bits of the numbers in the exact test",
        2L * reached.rowCount() * reached.rowCount() * reached.bitsPerProduct(),
        MAX_TEST_BITS);
    Vector<BigRational> polynomial = SchurCohn.characteristicPolynomial(reached);
    return SchurCohn.test(polynomial)
        .map(failure -> new Stability.RootNotInside(polynomial, failure));
  }

  private static boolean isStochastic(Matrix<BigRational> k) {
    return isNonNegative(k)
        && k.rows().stream()
            .map(RationalVector::from)
            .allMatch(row -> row.numerators().sum().equals(row.denominator()));
  }

  private static boolean isNonNegative(Matrix<BigRational> k) {
    return k.rows().stream()
        .allMatch(row -> RationalVector.from(row).numerators().indexOfNegative() < 0);
  }
}
