package exactrl.analysis;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Deadline;
import exactrl.Hint;
import exactrl.InvalidInputException;
import exactrl.LimitExceededException;
import exactrl.Work;
import exactrl.analysis.arm.Arm;
import exactrl.analysis.attractor.Cycle;
import exactrl.analysis.attractor.Dynamics;
import exactrl.analysis.attractor.LargeDynamics;
import exactrl.analysis.enclosed.ModelSize;
import exactrl.analysis.finite.FiniteAnalysis;
import exactrl.analysis.index.IndexAnalysis;
import exactrl.analysis.index.LpBound;
import exactrl.analysis.index.Priority;
import exactrl.analysis.limit.Omission;
import exactrl.linalg.StochasticRow.Rescaled;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Accuracy;
import exactrl.numeral.Approximation;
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

  /** The {@link ModelSize#solveWork} past which an exact fixed point takes minutes. */
  private static final long MOST_SOLVE_WORK = 1L << 32;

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
    List<Rescaled> rescaled = new ArrayList<>();
    Bandit stochastic = Arm.stochastic(given, options.normalize(), rescaled::add);
    if (given.priority().isPresent()) {
      refuseTies(Priority.choose(stochastic, options.breakTies()));
    }

    Accuracy accuracy =
        ModelSize.of(stochastic).solveWork() > MOST_SOLVE_WORK
            ? options.accuracy().pastExactLimits()
            : options.accuracy();
    IndexAnalysis indices =
        IndexAnalysis.of(stochastic, options.discount(), options.breakTies(), accuracy);
    Bandit bandit = stochastic.withPriority(indices.priority().values());
    List<Omission> omissions = new ArrayList<>(indices.omissions());
    boolean isSearchWanted =
        options.budget().isPresent() || indices.accuracy().method() == Accuracy.Method.EXACT;
    Dynamics dynamics =
        isSearchWanted
            ? search(bandit, options)
            : LargeDynamics.of(
                bandit, indices.accuracy(), options.epsilon(), () -> search(bandit, options));
    omissions.addAll(dynamics.omissions());
    FiniteAnalysis finite =
        FiniteAnalysis.of(bandit, indices.lpBound().map(LpBound::approximation), options.arms());
    omissions.addAll(finite.omissions());
    return new BanditAnalysis(bandit, rescaled, indices, dynamics, finite, omissions);
  }

  private static Dynamics search(Bandit bandit, AnalysisOptions options) {
    long budget = options.budget().orElse(Dynamics.defaultBudget(bandit.states()));
    try {
      return Work.ifInTime(() -> Dynamics.of(bandit, budget, options.epsilon()))
          .orElseGet(() -> Dynamics.stopped(Deadline.REASON));
    } catch (LimitExceededException e) {
      return Dynamics.stopped(e.reason());
    }
  }

  /** The accuracy that applied to this model. */
  public Accuracy accuracy() {
    return indices.accuracy();
  }

  /** The LP bound on the reward per arm and step, if the bandit has rewards. */
  public Optional<BigRational> lpBound() {
    return indices.lpBound().map(LpBound::value);
  }

  /** The LP bound less a cycle's reward. */
  public Optional<Approximation> loss(Cycle cycle) {
    return cycle.reward().map(Approximation::exactly).flatMap(this::loss);
  }

  /** The LP bound less a reward. */
  public Optional<Approximation> loss(Approximation reward) {
    return indices
        .lpBound()
        .map(
            bound ->
                new Approximation(
                    EXACT.subtract(bound.value(), reward.centre()),
                    EXACT.add(bound.radius(), reward.radius())));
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
