package exactrl.analysis.finite;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.index.Arm;
import exactrl.analysis.index.LpBound;
import exactrl.analysis.index.Priority;
import exactrl.field.Matrix;
import exactrl.field.Ranking;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.linalg.StochasticRow;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.Policy;
import exactrl.numeral.Approximation;
import java.util.Arrays;
import java.util.Optional;

/**
 * A bandit as any number of arms run it, whether they are solved for or simulated.
 *
 * @param transitions P0 above P1, both stochastic
 * @param mass in proportion to which the arms start
 */
record Population(
    Matrix<BigRational> transitions,
    BigRational alpha,
    Vector<BigRational> priority,
    Vector<BigRational> mass,
    Optional<Payoff> payoff) {

  /** R0 followed by R1, and the LP bound. */
  record Payoff(Vector<BigRational> rewards, Approximation bound) {}

  static Population of(Bandit bandit) {
    return of(bandit, bandit.rewards().map(given -> LpBound.of(bandit).approximation()));
  }

  /** Earnings include the gap, so without the LP bound there are none. */
  static Population of(Bandit bandit, Optional<Approximation> lpBound) {
    return new Population(
        Arm.transitionsOf(bandit),
        Arm.activeShare(bandit),
        Priority.choose(bandit, false).values(),
        bandit.mass(),
        lpBound.map(bound -> new Payoff(Arm.of(bandit).rewards(), bound)));
  }

  int states() {
    return transitions.columnCount();
  }

  /** The index policy with a budget of ⌊αN⌋. */
  Policy.Index<BigRational> policy(int arms) {
    return new Policy.Index<>(priority, floor(EXACT.multiply(alpha, EXACT.of(arms))));
  }

  /** N arms in proportion to the mass, by largest remainder, then the lower state. */
  int[] startingCounts(int arms) {
    Vector<BigRational> ideal =
        StochasticRow.accept("mass", mass, true, row -> {}).scale(EXACT.of(arms));
    int[] counts = ideal.toList().stream().mapToInt(Population::floor).toArray();
    Ranking remainders =
        Ranking.of(ideal.minus(EXACT.vector(counts.length, x -> EXACT.of(counts[x]))));
    for (int rank = arms - Arrays.stream(counts).sum() - 1; rank >= 0; rank--) {
      counts[remainders.indexAt(rank)]++;
    }
    return counts;
  }

  private static int floor(BigRational value) {
    return Rationals.floor(value).intValueExact();
  }
}
