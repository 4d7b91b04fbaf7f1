package exactrl.analysis.attractor;

import static exactrl.enclosure.DoubleArrays.distance;

import exactrl.Work;
import exactrl.certificate.Convergence;
import exactrl.certificate.UgapCertificate.Proof;
import exactrl.certificate.trap.RankedArm;
import exactrl.field.Doubles;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * What orbits in doubles suggest, when each starts with each class in one state. It proves nothing.
 *
 * @param starts how many orbits were followed; the first that does not settle is the last
 * @param settles whether they all came within {@link #DISTANCE} of the fixed point, in ℓ¹
 * @param steps that the slowest took, or after which it was given up
 */
public record Settling(int starts, boolean settles, int steps) {
  public static final double DISTANCE = 1e-6;

  private static final int MAX_STEPS = 20_000;
  private static final int SPREAD = 12;

  /** The longest memory worth trying. Orbits that do not settle give no measure of it. */
  int horizon() {
    return settles ? 4 * steps + 16 : 256;
  }

  /** What a proof's C and ρ promise for the same distance, whatever its own ε is. */
  static double stepsOf(Proof proof) {
    Convergence bound = proof.convergence();
    return StrictMath.log(DISTANCE / Doubles.nearest(bound.c()))
        / StrictMath.log1p(Doubles.nearest(bound.rho().subtract(1)));
  }

  /** Starts evenly along the ranks and along the states, with both ends of each. */
  static Settling of(PiecewiseMap phi, RankedArm arm, double[] fixedPoint) {
    double[] target = byRank(phi, fixedPoint);
    int[] ranks =
        IntStream.rangeClosed(0, SPREAD)
            .map(i -> i * (phi.size - 1) / SPREAD)
            .flatMap(i -> IntStream.of(i, phi.rank(i)))
            .distinct()
            .toArray();
    int slowest = 0;
    for (int start = 0; start < ranks.length; start++) {
      double[] mass = byRank(phi, phi.corner(ranks[start]));
      for (int steps = 0; distance(mass, target) > DISTANCE; steps++) {
        if (steps == MAX_STEPS) {
          return new Settling(start + 1, false, steps);
        }
        Work.checkTime();
        double[] next = arm.step(mass);
        // Masses that fade into subnormal numbers would slow every step.
        Arrays.setAll(mass, rank -> next[rank] < 1e-30 ? 0 : next[rank]);
        slowest = Math.max(slowest, steps + 1);
      }
    }
    return new Settling(ranks.length, true, slowest);
  }

  private static double[] byRank(PiecewiseMap phi, double[] mass) {
    return IntStream.range(0, phi.size).mapToDouble(rank -> mass[phi.state(rank)]).toArray();
  }
}
