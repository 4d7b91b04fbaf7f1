package exactrl.lean;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.certificate.Convergence;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.meanfield.Bandit;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The rounded squares by which Lean checks a certificate of the method {@code linear}. */
final class LinearProof {
  /** More than our own checker keeps, so that these squares are never below its. */
  private static final int GUARD_BITS = 16;

  private LinearProof() {}

  /** Adds the data to the file, and returns the proof of the rate. */
  static String write(Bandit model, Convergence bound, LeanFile file) {
    int states = model.states();
    boolean allActive = EXACT.equal(model.alpha(), BigRational.ONE);
    BigRational gap = EXACT.subtract(BigRational.ONE, bound.rho());
    BigInteger unit =
        BigInteger.ONE.shiftLeft(
            Rationals.ceiling(EXACT.divide(EXACT.of(states), gap)).bitLength() + GUARD_BITS);
    CheckingCost each = CheckingCost.ofFractions(Math.pow(states, 3)).requireFeasible();

    List<Matrix<BigRational>> squares = new ArrayList<>();
    Matrix<BigRational> power = allActive ? model.p1() : model.p0();
    for (BigRational needed = gap; !overlaps(power, needed); needed = EXACT.add(needed, needed)) {
      if (EXACT.less(BigRational.ONE, needed)) {
        throw new Refusal("no power of its matrix shows its rate");
      }
      power = roundedDown(power.times(power), unit);
      squares.add(power);
    }
    file.charge(each.times(squares.size() + 1));
    file.declare(
        "Lower bounds on the matrix to the powers 2, 4, 8, ...",
        "def squares : List (Fin %d → Fin %1$d → Rat) := %s"
            .formatted(states, Syntax.list(squares, Syntax::matrix)));
    return "converges_of_mixing %s squares (point_isDist K) (point_fixed K) (by decide +kernel)"
        .formatted(allActive ? "P1" : "P0");
  }

  private static boolean overlaps(Matrix<BigRational> matrix, BigRational needed) {
    for (int x = 0; x < matrix.rowCount(); x++) {
      for (int z = 0; z < x; z++) {
        if (EXACT.less(matrix.row(x).min(matrix.row(z)).sum(), needed)) {
          return false;
        }
      }
    }
    return true;
  }

  private static Matrix<BigRational> roundedDown(Matrix<BigRational> matrix, BigInteger unit) {
    return EXACT.matrix(
        matrix.rows().stream()
            .map(
                row ->
                    EXACT.vector(
                        row.size(),
                        y -> Rationals.of(Rationals.floor(row.get(y).multiply(unit)), unit)))
            .toList());
  }
}
