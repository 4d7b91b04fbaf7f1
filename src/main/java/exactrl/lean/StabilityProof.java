package exactrl.lean;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.linalg.LinearSystems;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds a certificate for or against {@code IsStableOnTangent}, in the form that Stability.lean
 * explains and checks.
 *
 * @param rule Lean's rewrite rule for the matrix
 * @param stable if not, the rule needs an Archimedean field
 */
record StabilityProof(String rule, boolean stable, CheckingCost cost) {
  /** Stein's equation has an unknown for each pair of states. */
  static final int MAX_STATES = 20;

  static StabilityProof of(Matrix<BigRational> matrix) {
    int states = matrix.rowCount();
    if (states > MAX_STATES) {
      throw Refusal.of("the stability of a matrix of more than " + MAX_STATES + " states");
    }
    boolean equalSums = matrix.rows().stream().map(Vector::sum).distinct().count() == 1;
    Vector<BigRational> row = equalSums ? matrix.row(0) : zeros(states);
    Matrix<BigRational> a =
        EXACT.matrix(matrix.rows().stream().map(each -> each.minus(row)).toList());

    // Stein's equation A·Q·Aᵀ = Q + c·I has a solution for c = 1, or else one other than 0 for c =
    // 0.
    List<Pair> pairs = new ArrayList<>();
    IntStream.range(0, states)
        .forEach(x -> IntStream.rangeClosed(0, x).forEach(z -> pairs.add(new Pair(x, z))));
    Matrix<BigRational> stein =
        EXACT.matrix(
            pairs.stream()
                .map(entry -> EXACT.vector(pairs.size(), i -> entry.coefficient(a, pairs.get(i))))
                .toList());
    Vector<BigRational> identity =
        EXACT.vector(pairs.size(), i -> EXACT.of(pairs.get(i).x == pairs.get(i).z ? 1 : 0));
    Optional<Vector<BigRational>> strict =
        states == 0 ? Optional.of(identity) : LinearSystems.solve(stein, identity);
    Vector<BigRational> solution = strict.orElseGet(() -> nullVector(stein));

    Matrix<BigRational> form = symmetric(solution, states);
    Matrix<BigRational> opposite = symmetric(solution.scale(EXACT.of(-1)), states);
    Signs signs = Signs.of(form);
    boolean stable = strict.isPresent() && signs.positive().isEmpty();
    String evidence;
    if (stable) {
      evidence = Syntax.matrix(opposite) + " " + asSquares(opposite, signs.negative());
    } else if (signs.positive().isPresent()) {
      evidence = rising(form, strict.isPresent() ? 1 : 0, signs.positive().get(), a);
    } else {
      evidence = rising(opposite, 0, signs.negative().get(0), a);
    }
    return new StabilityProof(
        "%s (K := K) (n := %d) %s %s"
            .formatted(stable ? "stable_by" : "unstable_by", states, Syntax.vector(row), evidence),
        stable,
        CheckingCost.ofFractions(4 * Math.pow(states, 3)));
  }

  private static Vector<BigRational> nullVector(Matrix<BigRational> singular) {
    return LinearSystems.solutions(singular, zeros(singular.rowCount()))
        .orElseThrow()
        .directions()
        .get(0);
  }

  /** The weights and the linear forms that make a definite form, from a basis that it separates. */
  private static String asSquares(Matrix<BigRational> form, List<Vector<BigRational>> basis) {
    List<Vector<BigRational>> forms = basis.stream().map(each -> each.times(form)).toList();
    Vector<BigRational> weights =
        EXACT.vector(basis.size(), k -> EXACT.divide(EXACT.one(), forms.get(k).dot(basis.get(k))));
    return Syntax.vector(weights) + " " + Syntax.matrix(EXACT.matrix(forms));
  }

  private static String rising(
      Matrix<BigRational> form, int c, Vector<BigRational> positive, Matrix<BigRational> a) {
    return Syntax.matrix(form) + " " + c + " " + reachedFromZeroSums(positive, a);
  }

  /** A place in a symmetric matrix, with z ≤ x. */
  private record Pair(int x, int z) {
    /** How much of Q's entry at the other place is in this entry of A·Q·Aᵀ − Q. */
    BigRational coefficient(Matrix<BigRational> a, Pair other) {
      BigRational total = EXACT.multiply(a.get(x, other.x), a.get(z, other.z));
      if (other.x != other.z) {
        total = EXACT.add(total, EXACT.multiply(a.get(x, other.z), a.get(z, other.x)));
      }
      return equals(other) ? EXACT.subtract(total, BigRational.ONE) : total;
    }
  }

  private static Matrix<BigRational> symmetric(Vector<BigRational> triangle, int states) {
    return EXACT.matrix(
        IntStream.range(0, states)
            .mapToObj(
                x ->
                    EXACT.vector(
                        states,
                        z ->
                            triangle.get(
                                Math.max(x, z) * (Math.max(x, z) + 1) / 2 + Math.min(x, z))))
            .toList());
  }

  /**
   * Lagrange's method, which splits off negative directions until a positive one shows.
   *
   * @param negative directions between any two of which the form is 0
   */
  private record Signs(List<Vector<BigRational>> negative, Optional<Vector<BigRational>> positive) {
    static Signs of(Matrix<BigRational> form) {
      List<Vector<BigRational>> negative = new ArrayList<>();
      List<Vector<BigRational>> basis =
          new ArrayList<>(Identity.matrix(EXACT, form.rowCount()).rows());
      while (!basis.isEmpty()) {
        Vector<BigRational> pivot = basis.remove(0);
        Vector<BigRational> image = pivot.times(form);
        BigRational value = image.dot(pivot);
        if (value.signum() > 0) {
          return new Signs(negative, Optional.of(pivot));
        } else if (value.signum() < 0) {
          negative.add(pivot);
          basis.replaceAll(
              other -> other.minus(pivot.scale(EXACT.divide(image.dot(other), value))));
        }
        for (Vector<BigRational> other : basis) {
          if (image.dot(other).signum() != 0) {
            // The form is 0 at the pivot, so it is linear along it, and can be brought to 1.
            BigRational lacking = EXACT.subtract(BigRational.ONE, other.times(form).dot(other));
            BigRational slope = EXACT.multiply(EXACT.of(2), image.dot(other));
            return new Signs(
                negative, Optional.of(other.plus(pivot.scale(EXACT.divide(lacking, slope)))));
          }
        }
      }
      return new Signs(negative, Optional.empty());
    }
  }

  /** Two vectors a and b that sum to 0, for which a + b·A is the point or its image. */
  private static String reachedFromZeroSums(Vector<BigRational> point, Matrix<BigRational> a) {
    int states = point.size();
    for (int x = 1; x < states; x++) {
      Vector<BigRational> b = Identity.row(EXACT, states, x).minus(Identity.row(EXACT, states, 0));
      BigRational leak = b.times(a).sum();
      if (leak.signum() != 0) {
        b = b.scale(EXACT.divide(point.sum(), leak));
        return Syntax.vector(point.minus(b.times(a))) + " " + Syntax.vector(b);
      }
    }
    // All rows sum to 0, and so does every image.
    return Syntax.vector(point.times(a)) + " " + Syntax.vector(zeros(states));
  }

  private static Vector<BigRational> zeros(int size) {
    return EXACT.vector(size, i -> BigRational.ZERO);
  }
}
