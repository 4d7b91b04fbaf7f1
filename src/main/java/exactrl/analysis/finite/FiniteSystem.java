package exactrl.analysis.finite;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import java.util.List;
import java.util.Optional;

/**
 * N arms under the index policy with budget ⌊αN⌋, in the long run. The law is the limit of the time
 * averages, which periodic chains have too.
 *
 * @param closedClasses how many recurrent classes the chain of counts has
 * @param start the counts at time 0, present if there are several classes
 * @param counts the placements that the law is over; it gives 0 to every other one
 * @param law the probability of each of those
 * @param lawError 0 if the law is exact; otherwise its entries are doubles, and this is a proved
 *     bound on the sum of their errors
 * @param earnings present if the bandit has rewards
 */
public record FiniteSystem(
    int arms,
    int budget,
    List<Integer> classArms,
    int closedClasses,
    Optional<List<Integer>> start,
    List<List<Integer>> counts,
    Vector<BigRational> law,
    double lawError,
    Optional<Earnings> earnings)
    implements FiniteResult {

  static final int MAX_ARMS = 10_000;

  /** Placements times states. */
  static final int MAX_COUNTS = 1 << 21;

  /** Multiplications in one step of the chain of counts. */
  static final long MAX_STEP_WORK = 500_000_000;

  /** The law is exact if that takes about this many 64-bit multiplications at most. */
  static final long MAX_EXACT_WORK = 400_000_000;

  /**
   * Per arm and step.
   *
   * @param gap the LP bound at α less the reward; it can be negative if the policy does not
   *     activate exactly αN arms, or if the classes' shares of N are rounded
   * @param error a proved bound on the error of either number, and of its nearest double; 0 if the
   *     numbers are exact
   */
  public record Earnings(BigRational reward, BigRational gap, double error) {}

  public FiniteSystem {
    classArms = List.copyOf(classArms);
    start = start.map(List::copyOf);
    counts = counts.stream().map(List::copyOf).toList();
  }

  /**
   * Exact up to {@link #MAX_EXACT_WORK}, and in doubles beyond. The priority is that of {@link
   * exactrl.analysis.index.Priority#choose}, and the start is the bandit's mass, rounded.
   *
   * @throws exactrl.InvalidInputException past the other limits, before any solving; a {@link
   *     Simulation} goes further
   */
  public static FiniteSystem of(Bandit bandit, int arms) {
    return FiniteSolver.solve(Population.of(bandit), arms, MAX_EXACT_WORK, MAX_STEP_WORK);
  }

  /** In doubles at any size, which is much faster near the end of the exact range. */
  public static FiniteSystem inDoubles(Bandit bandit, int arms) {
    return FiniteSolver.solve(Population.of(bandit), arms, 0, MAX_STEP_WORK);
  }

  @Override
  public Method method() {
    return isExact() ? Method.EXACT : Method.BOUNDED;
  }

  public boolean isExact() {
    return lawError == 0;
  }
}
