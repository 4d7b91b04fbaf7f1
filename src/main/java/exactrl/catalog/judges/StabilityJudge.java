package exactrl.catalog.judges;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Judge;
import exactrl.catalog.Judgement;
import exactrl.catalog.Value;
import exactrl.enclosure.Rounding;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.MeanField;
import java.util.List;
import java.util.Optional;

/** Judges stability in doubles, where most code asks an eigenvalue routine. */
public final class StabilityJudge implements Judge {
  /** No method in doubles is excused an error of this much in the spectral radius. */
  private static final double WIDEST_MARGIN = 0.5;

  @Override
  public Optional<Judgement> judge(Attempt attempt) {
    Matrix<BigRational> k = attempt.arguments().matrix("K");
    if (!attempt.inDoubles() || !(attempt.actual() instanceof Value.Flag) || k.rowCount() < 2) {
      return Optional.empty();
    } else if (isRadiusNearOne(k, eigenvalueError(k))) {
      return Optional.of(
          Judgement.fragile("the spectral radius is 1 to within the error bound of an eigenvalue"));
    }
    // The general bound on a characteristic polynomial is so wide that it would excuse anything.
    return hasExactRowSums(k) && !isRadiusNearOne(k, WIDEST_MARGIN)
        ? Optional.of(Judgement.wrong("the spectral radius is far from 1"))
        : Optional.empty();
  }

  /** Rounding a matrix makes equal row sums unequal, which changes the eigenvalues that count. */
  @Override
  public boolean allowsRoundedArguments() {
    return false;
  }

  /**
   * An eigenvalue routine returns the spectrum of some K + E with ‖E‖ a few roundings of ‖K‖. By
   * Elsner's theorem that moves an eigenvalue by at most (2‖K‖)^(1 − 1/d)·‖E‖^(1/d).
   */
  private static double eigenvalueError(Matrix<BigRational> k) {
    int d = k.rowCount();
    double norm = k.rows().stream().mapToDouble(row -> Doubles.nearest(row.abs().sum())).sum();
    double shift = 2 * norm * StrictMath.pow(8.0 * d * Rounding.UNIT, 1.0 / d);
    return Math.min(Math.scalb(2.0, Math.getExponent(shift)), WIDEST_MARGIN);
  }

  /** Multiples of 2⁻⁴⁰ that total less than 2¹³ have partial sums of at most 53 bits. */
  private static boolean hasExactRowSums(Matrix<BigRational> k) {
    return k.rows().stream()
        .allMatch(
            row ->
                EXACT.less(row.abs().sum(), EXACT.of(1 << 13))
                    && row.scale(Rationals.of(1L << 40)).toList().stream()
                        .allMatch(BigRational::isInteger));
  }

  private static boolean isRadiusNearOne(Matrix<BigRational> k, double margin) {
    BigRational exact = Doubles.exactly(margin);
    return isRadiusBelow(k, EXACT.add(EXACT.one(), exact))
        && !isRadiusBelow(k, EXACT.subtract(EXACT.one(), exact));
  }

  private static boolean isRadiusBelow(Matrix<BigRational> k, BigRational radius) {
    List<Vector<BigRational>> rows = k.rows().stream().map(row -> row.dividedBy(radius)).toList();
    return MeanField.isStableOnTangent(EXACT.matrix(rows));
  }
}
