package exactrl.analysis.finite;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.LimitExceededException;
import exactrl.Limits;
import exactrl.Stage;
import exactrl.Work;
import exactrl.analysis.finite.FiniteSystem.Earnings;
import exactrl.analysis.finite.Population.Payoff;
import exactrl.enclosure.Interval;
import exactrl.enclosure.Rounding;
import exactrl.field.Doubles;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.integer.IntegerVector;
import exactrl.meanfield.Placements;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/** Finds a {@link FiniteSystem}. */
final class FiniteSolver {
  private FiniteSolver() {}

  /**
   * @param exactWork up to which the law is exact
   * @param stepWork in one step of the chain, past which the size is refused
   */
  static FiniteSystem solve(Population population, int arms, long exactWork, long stepWork) {
    requireRoom(population.states(), arms, stepWork);
    try (Stage progress = Work.stage(arms + " arms", 100)) {
      Placements space = new Placements(population.states(), arms);
      CountChain chain = new CountChain(space, population.transitions(), population.policy(arms));
      requireWork(arms, chain.work(), stepWork);
      return solve(population, chain, exactWork, progress);
    }
  }

  private static FiniteSystem solve(
      Population population, CountChain chain, long exactWork, LongConsumer progress) {
    Placements space = chain.space();
    int arms = space.arms();
    int[] classArms = population.classArms(arms);
    ClosedClasses classes =
        new ClosedClasses(chain, x -> population.hasClassArms(space.counts(x), classArms));
    Optional<int[]> start =
        classes.members().size() > 1
            ? Optional.of(population.startingCounts(arms))
            : Optional.empty();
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
        population.policy(arms).budget(),
        boxed(classArms),
        classes.members().size(),
        start.map(FiniteSolver::boxed),
        Arrays.stream(support).mapToObj(x -> boxed(space.counts(x))).toList(),
        law.select(support),
        lawError,
        population.payoff().map(known -> earnings(known, chain, law, lawError)));
  }

  private static void requireRoom(int states, int arms, long stepWork) {
    ArmsOptions.requireArms(arms, FiniteSystem.MAX_ARMS);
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
    // Moving the arms of just one placement takes this much, which saves building the chain.
    requireWork(arms, size.longValue() * arms, stepWork);
  }

  private static void requireWork(int arms, long work, long most) {
    Limits.require(
        "arms", "the number of multiplications in one step of " + arms + " arms", work, most);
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
    BigRational gap = EXACT.subtract(payoff.bound().centre(), reward);
    if (lawError == 0 && payoff.bound().isExact()) {
      return new Earnings(reward, gap, 0);
    }
    // Both are below 3 times the largest reward, so 4 of its ULPs cover their rounding to doubles.
    double largest = Math.nextUp(Doubles.nearest(rewards.abs().largest()));
    double error = Math.nextUp(largest * lawError + 4 * Math.ulp(largest));
    return new Earnings(
        reward, gap, Rounding.addUp(error, Interval.of(payoff.bound().radius()).hi()));
  }

  private static List<Integer> boxed(int[] counts) {
    return Arrays.stream(counts).boxed().toList();
  }
}
