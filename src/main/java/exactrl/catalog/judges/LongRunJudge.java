package exactrl.catalog.judges;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Judge;
import exactrl.catalog.Judgement;
import exactrl.catalog.Leaves;
import exactrl.catalog.Value;
import exactrl.enclosure.Rounding;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.field.Ranking;
import exactrl.field.Vector;
import exactrl.meanfield.Allocation;
import exactrl.meanfield.MeanField;
import exactrl.numeral.Numerals;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * Judges long runs in doubles. The general bound grows by a large factor at every step, and soon
 * excuses anything; these grow only as fast as the steps can stretch an error.
 */
public final class LongRunJudge {
  /** Up to here the general bound, which holds each entry to its own size, is the sharper one. */
  private static final int FEW_STEPS = 4;

  private LongRunJudge() {}

  public static Optional<Judgement> ofOrbit(Judge.Attempt attempt) {
    return judge(attempt, LongRunJudge::orbitError);
  }

  public static Optional<Judgement> ofLaw(Judge.Attempt attempt) {
    return judge(attempt, LongRunJudge::lawError);
  }

  private static Optional<Judgement> judge(
      Judge.Attempt attempt, ToDoubleFunction<Arguments<BigRational>> errorBound) {
    Arguments<BigRational> a = attempt.arguments();
    if (!attempt.inDoubles() || !a.has("steps") || a.whole("steps") <= FEW_STEPS) {
      return Optional.empty();
    }
    double bound = errorBound.applyAsDouble(a);
    if (!Leaves.areWithin(bound, attempt.expected(), attempt.actual())) {
      return Optional.of(Judgement.wrong("rounding explains at most " + Numerals.rough(bound)));
    }
    return Optional.of(Leaves.withinBound(a, attempt.expected(), attempt.actual()));
  }

  /**
   * Let e bound the ℓ¹ error of the mass, and let ρ be the largest ℓ¹ norm of a row of P0 or P1.
   * act(x) is one of m(x), 0 and α − HPM(x). With the first two, the error of m(x) moves by one
   * row, which gives ρe in all. Where the third is within reach, the error of HPM(x), at most e,
   * also moves from the row P0[x] to the row P1[x].
   */
  private static double orbitError(Arguments<BigRational> a) {
    Matrix<BigRational> p0 = a.matrix("P0");
    Matrix<BigRational> p1 = a.matrix("P1");
    Vector<BigRational> priority = a.vector("priority");
    BigRational alpha = a.scalar("alpha");
    Vector<BigRational> mass = a.vector("mass");
    int d = mass.size();
    double rho = Math.max(largestRow(p0), largestRow(p1));
    double error = 0;
    for (int step = 0; step < a.whole("steps"); step++) {
      // Each of the d states has three products, of a row with a number no larger than |α| + ‖m‖,
      // and each meets at most 4d + 4 roundings. Twice that covers the rounding of this bound.
      double size = Math.abs(Doubles.nearest(alpha)) + norm(mass) + error + Double.MIN_NORMAL;
      double rounding = 2 * 3 * d * (4 * d + 4) * Rounding.UNIT * size;
      double reach = 2 * (error + rounding);
      double stretch = rho;
      Vector<BigRational> left =
          Allocation.higherPriorityMass(Ranking.of(priority), mass).subtractedFrom(alpha);
      for (int x = 0; x < d; x++) {
        double budget = Doubles.nearest(left.get(x));
        if (-reach <= budget && budget <= Doubles.nearest(mass.get(x)) + reach) {
          stretch += norm(p1.row(x).minus(p0.row(x)));
        }
      }
      error = stretch * error + rho * rounding + Double.MIN_NORMAL;
      mass = MeanField.meanFieldMap(p0, p1, priority, alpha, mass, 1);
    }
    return error;
  }

  /**
   * The law is a sum of products whose absolute values total at most gᵗ, where g = ‖π‖·ρ^arms
   * bounds a row of one step. In each step a product meets a rounding for each joint state and
   * joint action that it is summed with, and a few for each arm and state: k in all. The error is
   * at most (e^(ktu) − 1)·gᵗ, and twice that covers the rounding of this bound.
   */
  private static double lawError(Arguments<BigRational> a) {
    int arms = a.jointState("from").size();
    int d = a.matrix("P0").rowCount();
    int steps = a.whole("steps");
    double rho = Math.max(largestRow(a.matrix("P0")), largestRow(a.matrix("P1")));
    double policy =
        a.get("policy") instanceof Value.Table<BigRational> table ? largestRow(table.matrix()) : 1;
    double k = StrictMath.pow(d, arms) + StrictMath.pow(2, arms) + (d + 8.0) * (arms + 1);
    double total = StrictMath.pow(policy * StrictMath.pow(rho, arms), steps);
    return 2 * StrictMath.expm1(k * steps * Rounding.UNIT) * total + Double.MIN_NORMAL;
  }

  private static double largestRow(Matrix<BigRational> matrix) {
    return matrix.rows().stream().mapToDouble(LongRunJudge::norm).max().orElse(0);
  }

  private static double norm(Vector<BigRational> vector) {
    return Doubles.nearest(vector.abs().sum());
  }
}
