package exactrl.bench;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.Census;
import exactrl.analysis.finite.FiniteSystem;
import exactrl.analysis.finite.Simulation;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;

/** How often the shortest simulation is within two standard errors of the proved reward. */
public final class SimulationCoverage {
  private static final int SEEDS = 400;

  private SimulationCoverage() {}

  public static void main(String[] args) {
    measure("random dense, 3 states", 30, seed -> Census.model(1, 8 * seed));
    measure("random sparse, 4 states", 10, seed -> Census.model(1, 8 * seed + 5));
    for (String leak : new String[] {"1/10", "1/100", "1/10000"}) {
      BigRational leave = Rationals.parse(leak);
      String stay = Rationals.format(EXACT.subtract(EXACT.one(), leave));
      measure(
          "sticky, leaving with " + leak, 20, seed -> free(stay + " " + leak, leak + " " + stay));
    }
    measure("period 2, with noise", 20, seed -> free("0 0.3 0.7", "1 0 0", "1 0 0"));
    measure("nearly period 2", 20, seed -> free("0.01 0.99", "0.99 0.01"));
    measure(
        "period 5",
        7,
        seed -> free("0 1 0 0 0", "0 0 1 0 0", "0 0 0 1 0", "0 0 0 0 1", "1 0 0 0 0"));
    measure("two absorbing states", 20, seed -> free("0.5 0.2 0.3", "0 1 0", "0 0 1"));
  }

  private static void measure(String name, int arms, IntFunction<Bandit> models) {
    Map<Bandit, FiniteSystem.Earnings> solved = new HashMap<>();
    int doubted = 0;
    int covered = 0;
    int coveredUndoubted = 0;
    double worst = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      Bandit bandit = models.apply(seed);
      FiniteSystem.Earnings proved =
          solved.computeIfAbsent(
              bandit, same -> FiniteSystem.inDoubles(same, arms).earnings().orElseThrow());
      Simulation simulation = Simulation.of(bandit, arms, seed, 1);
      Simulation.Earnings estimate = simulation.earnings().orElseThrow();
      double miss = Math.abs(estimate.reward() - Doubles.nearest(proved.reward())) - proved.error();
      double errors = miss / estimate.standardError();
      boolean doubt = simulation.doubt().isPresent();
      doubted += doubt ? 1 : 0;
      covered += errors <= 2 ? 1 : 0;
      coveredUndoubted += errors <= 2 && !doubt ? 1 : 0;
      worst = doubt ? worst : Math.max(worst, errors);
    }
    System.out.printf(
        Locale.ROOT,
        "%s: %d of %d covered; without a doubt %d of %d, at worst %.1f standard errors off%n",
        name,
        covered,
        SEEDS,
        coveredUndoubted,
        SEEDS - doubted,
        worst);
  }

  /** Arms that ignore the action, all start in state 0, and earn their state's number. */
  private static Bandit free(String... rows) {
    Matrix<BigRational> chain =
        EXACT.matrix(Arrays.stream(rows).map(row -> EXACT.vectorOf(row.split(" ", -1))).toList());
    Vector<BigRational> rewards = EXACT.vector(rows.length, Rationals::of);
    return Bandit.of(chain, chain, EXACT.zero())
        .withRewards(rewards, rewards)
        .withPriority(rewards)
        .withMass(EXACT.vector(rows.length, x -> Rationals.of(x == 0 ? 1 : 0)));
  }
}
