package exactrl.learn;

import static exactrl.field.Fields.DOUBLE;

import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.imed.Settings;
import exactrl.mdp.Mdp;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Everything that decides a {@link Learning}. Run i depends on the seed and on i, but not on the
 * number of runs; a longer run begins as the shorter one does.
 */
public record Experiment(Mdp mdp, Settings<Double> agent, long steps, int runs, long seed) {
  /** Steps in one run. */
  public static final long STEP_LIMIT = 10_000_000_000L;

  private static final int RUN_LIMIT = 100_000;

  private static final int CHECKPOINTS_PER_SCALE = 32;

  public Experiment {
    if (steps < 0) {
      throw new InvalidInputException("steps", "cannot be negative");
    }
    if (runs < 1) {
      throw new InvalidInputException("runs", "must be at least 1");
    }
    Limits.require("steps", "the length of a run", steps, STEP_LIMIT);
    Limits.require("runs", "the number of runs", runs, RUN_LIMIT);
  }

  /** One run of the default agent, with seed 0. */
  public static Experiment of(Mdp mdp, long steps) {
    return new Experiment(mdp, Settings.of(DOUBLE, mdp.states(), mdp.actions(0)), steps, 1, 0);
  }

  public Experiment withAgent(Settings<Double> other) {
    return new Experiment(mdp, other, steps, runs, seed);
  }

  public Experiment withRuns(int other) {
    return new Experiment(mdp, agent, steps, other, seed);
  }

  public Experiment withSeed(long other) {
    return new Experiment(mdp, agent, steps, runs, other);
  }

  /** Ascending steps that end with the last, evenly spread on a linear and on a log scale. */
  long[] checkpoints() {
    return IntStream.rangeClosed(1, CHECKPOINTS_PER_SCALE)
        .mapToObj(k -> (double) k / CHECKPOINTS_PER_SCALE)
        .flatMapToLong(
            part ->
                LongStream.of(
                    Math.round(steps * part), Math.round(StrictMath.pow((double) steps, part))))
        .filter(step -> step > 0 || steps == 0)
        .sorted()
        .distinct()
        .toArray();
  }
}
