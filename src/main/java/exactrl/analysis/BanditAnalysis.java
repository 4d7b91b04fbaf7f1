package exactrl.analysis;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Hint;
import exactrl.InvalidInputException;
import exactrl.analysis.attractor.Cycle;
import exactrl.analysis.attractor.Dynamics;
import exactrl.analysis.finite.FiniteAnalysis;
import exactrl.analysis.index.Arm;
import exactrl.analysis.index.IndexAnalysis;
import exactrl.analysis.index.LpBound;
import exactrl.analysis.index.Priority;
import exactrl.analysis.limit.Omission;
import exactrl.linalg.StochasticRow.Rescaled;
import exactrl.meanfield.Bandit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Everything that {@code analyze} says about a restless bandit.
 *
 * @param bandit the one that was analysed: its rows rescaled, and with the priority that was used
 * @param finite the systems of N arms that the options ask for
 * @param omissions the parts that reached a limit; the others hold without them
 */
public record BanditAnalysis(
    Bandit bandit,
    List<Rescaled> rescaledRows,
    IndexAnalysis indices,
    Dynamics dynamics,
    FiniteAnalysis finite,
    List<Omission> omissions) {

  public BanditAnalysis {
    rescaledRows = List.copyOf(rescaledRows);
    omissions = List.copyOf(omissions);
  }

  public static BanditAnalysis of(Bandit bandit) {
    return of(bandit, AnalysisOptions.DEFAULT);
  }

  /**
   * Finds the indices, the LP bound, the fixed points, cycles and the verdict on the attractor.
   *
   * @throws InvalidInputException for a row that is no distribution, an α outside [0, 1], or ties
   *     in a given priority that the options do not break
   */
  public static BanditAnalysis of(Bandit given, AnalysisOptions options) {
    Arm.activeShare(given);
    if (given.states() == 0) {
      throw new InvalidInputException("P0", "has no states");
    }
    List<Rescaled> rescaled = new ArrayList<>();
    Bandit stochastic = Arm.stochastic(given, options.normalize(), rescaled::add);
    if (given.priority().isPresent()) {
      refuseTies(Priority.choose(stochastic, options.breakTies()));
    }
    IndexAnalysis indices = IndexAnalysis.of(stochastic, options.discount(), options.breakTies());
    Bandit bandit = stochastic.withPriority(indices.priority().values());
    List<Omission> omissions = new ArrayList<>(indices.omissions());
    long budget = options.budget().orElse(Dynamics.defaultBudget(bandit.states()));
    Dynamics dynamics = Dynamics.of(bandit, budget, options.epsilon());
    omissions.addAll(dynamics.omissions());
    FiniteAnalysis finite =
        FiniteAnalysis.of(bandit, indices.lpBound().map(LpBound::value), options.arms());
    omissions.addAll(finite.omissions());
    return new BanditAnalysis(bandit, rescaled, indices, dynamics, finite, omissions);
  }

  /** The LP bound on the reward per arm and step, if the bandit has rewards. */
  public Optional<BigRational> lpBound() {
    return indices.lpBound().map(LpBound::value);
  }

  /** The LP bound less a cycle's reward. */
  public Optional<BigRational> loss(Cycle cycle) {
    return lpBound().flatMap(bound -> cycle.reward().map(earned -> EXACT.subtract(bound, earned)));
  }

  private static void refuseTies(Priority priority) {
    if (priority.overspends()) {
      throw new InvalidInputException(
          "priority",
          "states "
              + priority.ties().stream().map(List::toString).collect(Collectors.joining(" and "))
              + " tie, so the map can overspend its budget",
          Hint.BREAK_TIES);
    }
  }
}
