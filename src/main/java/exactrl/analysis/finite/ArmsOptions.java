package exactrl.analysis.finite;

import exactrl.InvalidInputException;
import exactrl.Limits;
import java.util.List;
import java.util.OptionalLong;

/**
 * Which numbers of arms to analyse, and how to simulate those that no proved method reaches.
 *
 * @param simulate whether to simulate the others too
 * @param steps the least number to average in a simulation; the default depends on their cost
 */
public record ArmsOptions(List<Integer> sizes, boolean simulate, long seed, OptionalLong steps) {
  public static final long DEFAULT_SEED = 1;

  private static final int MAX_SIZES = 1_000;

  public ArmsOptions {
    sizes = List.copyOf(sizes);
    Limits.require("arms", "the number of sizes", sizes.size(), MAX_SIZES);
    sizes.forEach(arms -> requireArms(arms, Integer.MAX_VALUE));
    steps.ifPresent(ArmsOptions::requireSteps);
  }

  public static ArmsOptions of(List<Integer> sizes) {
    return new ArmsOptions(sizes, false, DEFAULT_SEED, OptionalLong.empty());
  }

  static void requireArms(int arms, int most) {
    if (arms < 1) {
      throw new InvalidInputException("arms", "is " + arms + ", but must be at least 1");
    }
    Limits.require("arms", "the number of arms", arms, most);
  }

  static void requireSteps(long steps) {
    if (steps < 1) {
      throw new InvalidInputException("steps", "must be at least 1");
    }
    Limits.require("steps", "the number of steps", steps, Simulation.MAX_STEPS);
  }
}
