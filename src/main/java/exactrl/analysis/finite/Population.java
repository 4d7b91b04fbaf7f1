package exactrl.analysis.finite;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.arm.Arm;
import exactrl.analysis.index.LpBound;
import exactrl.analysis.index.Priority;
import exactrl.field.Matrix;
import exactrl.field.Ranking;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.linalg.StochasticRow;
import exactrl.meanfield.ArmClasses;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.Policy;
import exactrl.numeral.Approximation;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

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
    ArmClasses classes,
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
        bandit.classes(),
        lpBound.map(bound -> new Payoff(Arm.of(bandit).rewards(), bound)));
  }

  int states() {
    return transitions.columnCount();
  }

  /** The index policy with a budget of ⌊αN⌋. */
  Policy.Index<BigRational> policy(int arms) {
    return new Policy.Index<>(priority, floor(EXACT.multiply(alpha, EXACT.of(arms))));
  }

  /** The arms of each class, in proportion to its share. */
  int[] classArms(int arms) {
    return apportion(arms, classes.shares());
  }

  /** Whether counts give each class these arms. */
  boolean hasClassArms(int[] counts, int[] classArms) {
    return IntStream.range(0, classArms.length)
        .allMatch(
            c -> Arrays.stream(counts, classes.start(c), classes.end(c)).sum() == classArms[c]);
  }

  /** Each class's arms in proportion to its mass. */
  int[] startingCounts(int arms) {
    Vector<BigRational> accepted = StochasticRow.accept("mass", mass, true, row -> {});
    int[] classArms = classArms(arms);
    return IntStream.range(0, classArms.length)
        .flatMap(c -> Arrays.stream(apportion(classArms[c], classes.part(c, accepted))))
        .toArray();
  }

  /** By largest remainder, then the lower index. */
  private static int[] apportion(int arms, Vector<BigRational> weights) {
    Vector<BigRational> ideal = weights.scale(EXACT.divide(EXACT.of(arms), weights.sum()));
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
