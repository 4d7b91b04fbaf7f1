package exactrl.analysis.enclosed;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What exact results cost for a model.
 *
 * @param bits of each state's longest denominator, summed: about the length of an exact gain
 */
public record ModelSize(int states, long bits) {
  /** From each state's rows. */
  public static ModelSize of(List<Matrix<BigRational>> transitions) {
    return new ModelSize(
        transitions.size(), transitions.stream().mapToLong(rows -> longest(rows.rows())).sum());
  }

  /** Of a chain, from its rows. */
  public static ModelSize ofRows(List<Vector<BigRational>> rows) {
    return new ModelSize(rows.size(), rows.stream().mapToLong(row -> longest(List.of(row))).sum());
  }

  public static ModelSize of(Bandit bandit) {
    return new ModelSize(
        bandit.states(),
        IntStream.range(0, bandit.states())
            .mapToLong(x -> longest(List.of(bandit.p0().row(x), bandit.p1().row(x))))
            .sum());
  }

  /** Solving one system exactly takes a pass over its matrix for every few bits of the result. */
  public long solveWork() {
    return (long) states * states * bits;
  }

  private static long longest(List<Vector<BigRational>> rows) {
    return rows.stream()
        .mapToLong(row -> RationalVector.from(row).denominator().bitLength())
        .max()
        .orElse(0);
  }
}
