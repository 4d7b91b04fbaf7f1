package exactrl.certificate;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.certificate.UgapCertificate.Evidence;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;

/** Short ways to write a model and its evidence, and to hear the checker's answer. */
final class Evidences {
  static final String HOLDS = "holds";

  /** Moves less than any double can show. */
  static final BigRational HAIR = Rationals.parse("1e-40");

  private Evidences() {}

  /** Lower states have priority. */
  static Bandit bandit(Matrix<BigRational> p0, Matrix<BigRational> p1, String alpha) {
    return Bandit.of(p0, p1, Rationals.parse(alpha))
        .withPriority(EXACT.vector(p0.rowCount(), x -> Rationals.of(-x)));
  }

  static Vector<BigRational> vector(String entries) {
    return EXACT.matrixOf(entries).row(0);
  }

  static Convergence bound(String fixedPoint, BigRational c, BigRational rho) {
    return Convergence.of(vector(fixedPoint), c, rho, Rationals.of(1, 1000));
  }

  static BigRational justBelow(BigRational positive) {
    return EXACT.multiply(positive, EXACT.subtract(BigRational.ONE, HAIR));
  }

  static String answer(Bandit model, Evidence evidence) {
    return UgapChecker.check(new UgapCertificate(model, evidence))
        .map(Object::toString)
        .orElse(HOLDS);
  }
}
