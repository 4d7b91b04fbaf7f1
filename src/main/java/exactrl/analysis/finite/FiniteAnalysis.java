package exactrl.analysis.finite;

import exactrl.LimitExceededException;
import exactrl.Work;
import exactrl.analysis.limit.Omission;
import exactrl.analysis.limit.Omission.Part;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Approximation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The long run of each number of arms that was asked for, by the best method that reaches it.
 *
 * @param results in the order of the sizes
 * @param last the result for the last size, unless that is omitted
 * @param omissions one for each size without a result
 */
public record FiniteAnalysis(
    List<FiniteResult> results, Optional<FiniteResult> last, List<Omission> omissions) {

  /** The work in a step of the chain up to which a proof takes a second or two. */
  private static final long QUICK_STEP_WORK = 60_000_000;

  public FiniteAnalysis {
    results = List.copyOf(results);
    omissions = List.copyOf(omissions);
  }

  /**
   * A single size is proved if it can be at all, and each of several if that is quick.
   *
   * @param lpBound without it, no reward or gap is found
   */
  public static FiniteAnalysis of(
      Bandit bandit, Optional<Approximation> lpBound, ArmsOptions options) {
    List<FiniteResult> results = new ArrayList<>();
    Optional<FiniteResult> last = Optional.empty();
    List<Omission> omissions = new ArrayList<>();
    if (!options.sizes().isEmpty()) {
      Population population = Population.of(bandit, lpBound);
      for (int arms : options.sizes()) {
        List<Omission> why = new ArrayList<>();
        last = Part.ARMS.attempt(why, () -> result(population, arms, options));
        last.ifPresent(results::add);
        why.forEach(
            it -> omissions.add(new Omission(it.part(), "at " + arms + ", " + it.reason())));
      }
    }
    return new FiniteAnalysis(results, last, omissions);
  }

  private static FiniteResult result(Population population, int arms, ArmsOptions options) {
    Work.checkTime();
    long stepWork = options.sizes().size() == 1 ? FiniteSystem.MAX_STEP_WORK : QUICK_STEP_WORK;
    Optional<FiniteResult> proved =
        options.simulate() ? Optional.empty() : proved(population, arms, stepWork);
    return proved.orElseGet(
        () -> new Simulator(population, arms, options.seed()).run(options.steps()));
  }

  private static Optional<FiniteResult> proved(Population population, int arms, long stepWork) {
    try {
      return Optional.of(
          FiniteSolver.solve(population, arms, FiniteSystem.MAX_EXACT_WORK, stepWork));
    } catch (LimitExceededException outOfReach) {
      return Optional.empty();
    }
  }
}
