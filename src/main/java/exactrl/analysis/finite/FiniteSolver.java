package exactrl.analysis.finite;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.LimitExceededException;
import exactrl.Limits;
import exactrl.analysis.finite.FiniteSystem.Earnings;
import exactrl.analysis.index.Arm;
import exactrl.analysis.index.LpBound;
import exactrl.analysis.index.Priority;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.field.Ranking;
import exactrl.field.RationalVector;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.integer.IntegerVector;
import exactrl.linalg.StochasticRow;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.Placements;
import exactrl.meanfield.Policy;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/** Finds the {@link FiniteSystem} of one bandit for any number of arms. */
final class FiniteSolver {
  private record Payoff(Vector<BigRational> rewards, BigRational bound) {}

  private final Bandit bandit;
  private final Matrix<BigRational> transitions;
  private final BigRational alpha;
  private final Vector<BigRational> priority;
  private final Optional<Payoff> payoff;

  FiniteSolver(Bandit bandit) {
    this.bandit = bandit;
    transitions = Arm.transitionsOf(bandit);
    alpha = Arm.activeShare(bandit);
    priority = Priority.choose(bandit, false).values();
    payoff =
        bandit
            .rewards()
            .map(given -> new Payoff(Arm.of(bandit).rewards(), LpBound.of(bandit).value()));
  }

  FiniteSystem solve(int arms, long exactWork, LongConsumer progress) {
    requireRoom(bandit.states(), arms);
    Placements space = new Placements(bandit.states(), arms);
    int budget = floor(EXACT.multiply(alpha, EXACT.of(arms)));
    CountChain chain = new CountChain(space, transitions, new Policy.Index<>(priority, budget));
    ClosedClasses classes = new ClosedClasses(chain);
    Optional<int[]> start =
        classes.members().size() > 1 ? Optional.of(startingCounts(arms)) : Optional.empty();
    int origin = start.map(space::numberOf).orElse(0);
    ExactLaw exact = new ExactLaw(chain, classes);
    Optional<BoundedLaw> bounded =
        exact.work() <= exactWork
            ? Optional.empty()
            : Optional.of(new BoundedLaw(chain, classes, origin, progress));
    RationalVector law =
        RationalVector.from(
            bounded
                .map(guess -> Doubles.exactly(Doubles.vector(guess.law())))
                .orElseGet(() -> exact.from(origin)));
    double lawError = bounded.map(BoundedLaw::error).orElse(0.0);
    int[] support =
        IntStream.range(0, space.size()).filter(x -> law.numerators().signum(x) != 0).toArray();
    return new FiniteSystem(
        arms,
        budget,
        classes.members().size(),
        start.map(FiniteSolver::boxed),
        Arrays.stream(support).mapToObj(x -> boxed(space.counts(x))).toList(),
        law.select(support),
        lawError,
        payoff.map(known -> earnings(known, chain, law, lawError)));
  }

  private static void requireRoom(int states, int arms) {
    if (arms < 1) {
      throw new InvalidInputException("arms", "is " + arms + ", but must be at least 1");
    }
    Limits.require("arms", "the number of arms", arms, FiniteSystem.MAX_ARMS);
    BigInteger size = Placements.count(states, arms);
    if (size.bitLength() >= Long.SIZE) {
      throw new LimitExceededException(
          "arms", arms + " arms have more than 10^18 placements on " + states + " states");
    }
    Limits.require(
        "arms",
        "the number of placements of " + arms + " arms on " + states + " states",
        size.longValue(),
        FiniteSystem.MAX_COUNTS / states);
  }

  /** N arms in proportion to the bandit's mass, by largest remainder, then the lower state. */
  private int[] startingCounts(int arms) {
    Vector<BigRational> ideal =
        StochasticRow.accept("mass", bandit.mass(), true, row -> {}).scale(EXACT.of(arms));
    int[] counts = ideal.toList().stream().mapToInt(FiniteSolver::floor).toArray();
    Ranking remainders =
        Ranking.of(ideal.minus(EXACT.vector(counts.length, x -> EXACT.of(counts[x]))));
    for (int rank = arms - Arrays.stream(counts).sum() - 1; rank >= 0; rank--) {
      counts[remainders.indexAt(rank)]++;
    }
    return counts;
  }

  private static Earnings earnings(
      Payoff payoff, CountChain chain, Vector<BigRational> law, double lawError) {
    RationalVector rewards = RationalVector.from(payoff.rewards());
    IntegerVector totals =
        IntegerVector.of(
            law.size(),
            placement -> {
              BigInteger total = BigInteger.ZERO;
              for (int pair = 0; pair < rewards.size(); pair++) {
                BigInteger arms = BigInteger.valueOf(chain.occupancy(placement, pair));
                total = total.add(rewards.numerators().get(pair).multiply(arms));
              }
              return total;
            });
    BigInteger arms = BigInteger.valueOf(chain.space().arms());
    BigRational reward = law.dot(RationalVector.of(totals, rewards.denominator().multiply(arms)));
    BigRational gap = EXACT.subtract(payoff.bound(), reward);
    if (lawError == 0) {
      return new Earnings(reward, gap, 0);
    }
    // Both are below 3 times the largest reward, so 4 of its ULPs cover their rounding to doubles.
    double largest = Math.nextUp(Doubles.nearest(rewards.abs().largest()));
    return new Earnings(reward, gap, Math.nextUp(largest * lawError + 4 * Math.ulp(largest)));
  }

  private static int floor(BigRational value) {
    return Rationals.floor(value).intValueExact();
  }

  private static List<Integer> boxed(int[] counts) {
    return Arrays.stream(counts).boxed().toList();
  }
}
