package exactrl.analysis.finite;

import exactrl.meanfield.Bandit;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * An estimate of the long run of N arms, from {@link #RUNS} independent runs. Nothing in it is
 * proved. The seed decides it, and the number of threads does not.
 *
 * @param steps those that were averaged, in all runs together
 * @param start the counts at time 0
 * @param mass the mean share of the arms in each state
 * @param earnings present if the bandit has rewards
 * @param doubt why the standard errors may be too small, if the runs give a reason
 */
public record Simulation(
    int arms,
    int budget,
    List<Integer> classArms,
    long seed,
    long steps,
    List<Integer> start,
    List<Estimate> mass,
    Optional<Earnings> earnings,
    Optional<Doubt> doubt)
    implements FiniteResult {

  public static final int RUNS = 32;

  static final int MAX_ARMS = 1_000_000;

  static final long MAX_STEPS = 1_000_000_000_000L;

  /** The mean over the runs, and its standard error. */
  public record Estimate(double value, double standardError) {}

  /** Per arm and step. The gap is the LP bound less the reward, and has its standard error. */
  public record Earnings(double reward, double gap, double standardError) {}

  /** A sign that the runs were too short for the long run to show. */
  public enum Doubt {
    /** Within a run, one long stretch of steps still resembles the one before. */
    SLOW_MIXING,
    /** Runs from other starts had not joined these when the averaging began. */
    START_MATTERS,
    /** The runs differ by so few events that their spread says little. */
    RARE_EVENTS
  }

  public Simulation {
    classArms = List.copyOf(classArms);
    start = List.copyOf(start);
    mass = List.copyOf(mass);
  }

  /** Runs for a fraction of a second, and up to 8 times as long while there is a doubt. */
  public static Simulation of(Bandit bandit, int arms, long seed) {
    return new Simulator(Population.of(bandit), arms, seed).run(OptionalLong.empty());
  }

  /** Averages at least this many steps. */
  public static Simulation of(Bandit bandit, int arms, long seed, long steps) {
    return new Simulator(Population.of(bandit), arms, seed).run(OptionalLong.of(steps));
  }

  @Override
  public Method method() {
    return Method.SIMULATED;
  }
}
