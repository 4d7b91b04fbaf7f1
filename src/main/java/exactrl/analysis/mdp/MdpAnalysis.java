package exactrl.analysis.mdp;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import exactrl.Work;
import exactrl.analysis.enclosed.EnclosuresFirst;
import exactrl.analysis.enclosed.ModelSize;
import exactrl.certificate.MdpCertificate;
import exactrl.field.Vector;
import exactrl.imed.Settings;
import exactrl.imed.ValueIteration;
import exactrl.linalg.ChainGraph;
import exactrl.mdp.Mdp;
import exactrl.numeral.Accuracy;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The solution of an MDP under the long-run average reward, beside value iteration's approximation
 * of it. The numbers are exact, unless an {@link Accuracy} allows a {@link #radius}. They are those
 * of the {@link Mdp#ownStates own states}.
 *
 * @param valueIteration in doubles on the true model, from phi = 0, with the agent's defaults
 * @param accuracy the one that applied to this model
 */
public record MdpAnalysis(
    Mdp mdp, MdpSolution solution, ValueIteration<Double> valueIteration, Accuracy accuracy) {
  /** States in a model that is solved exactly. */
  private static final int STATE_LIMIT = 2_000;

  /** States in a model that is solved by enclosures. */
  private static final int ENCLOSED_STATE_LIMIT = 4_096;

  /** The {@link ModelSize#bits} of a model that is solved exactly. */
  static final int BIT_LIMIT = 1 << 17;

  /** States that the policy never leaves once it is among them. */
  public record RecurrentClass(List<Integer> states, int period) {}

  public static MdpAnalysis of(Mdp mdp) {
    return of(mdp, Accuracy.EXACT);
  }

  public static MdpAnalysis of(Mdp mdp, Accuracy accuracy) {
    return of(mdp, accuracy, progress -> {});
  }

  /** The same, telling {@code reached} of what will stand if the time runs out after it. */
  public static MdpAnalysis of(Mdp mdp, Accuracy accuracy, Consumer<MdpProgress> reached) {
    return of(mdp, accuracy, reached, false);
  }

  /**
   * @param isGuess whether value iteration is needed only for the policy that it suggests
   */
  static MdpAnalysis of(
      Mdp mdp, Accuracy accuracy, Consumer<MdpProgress> reached, boolean isGuess) {
    return accuracy.settle(
        settled -> Work.stage("analyze", () -> analyse(mdp, settled, reached, isGuess)));
  }

  private static MdpAnalysis analyse(
      Mdp mdp, Accuracy accuracy, Consumer<MdpProgress> reached, boolean isGuess) {
    ModelSize size = ModelSize.of(mdp.transitions());
    if (accuracy.method() == Accuracy.Method.EXACT) {
      requireExactReach(size);
    }
    Limits.require("P", "the number of states", mdp.states(), ENCLOSED_STATE_LIMIT);
    RoundedMdp rounded = new RoundedMdp(mdp);
    Settings<Double> defaults = Settings.of(DOUBLE, 1, 1);
    ValueIteration<Double> iteration =
        isGuess
            ? rounded.iterateToPolicy(defaults.epsilon(), defaults.maxIter())
            : rounded.iterate(defaults.epsilon(), defaults.maxIter());
    List<Integer> greedy = rounded.greedy(iteration.phi());
    reached.accept(new MdpProgress(iteration, greedy, Optional.empty()));
    MdpSolution solution =
        EnclosuresFirst.compute(
            accuracy,
            size,
            true,
            precision -> EnclosedMdp.solve(rounded, greedy, precision),
            () -> {
              requireExactReach(size);
              return MdpSolution.of(
                  PolicyIteration.solve(
                      mdp,
                      PolicyIteration.guess(rounded),
                      (policy, earnings) ->
                          reached.accept(
                              new MdpProgress(iteration, policy, Optional.of(earnings)))));
            });
    return new MdpAnalysis(mdp, solution, iteration, accuracy);
  }

  private static void requireExactReach(ModelSize size) {
    Limits.require("P", "the number of states", size.states(), STATE_LIMIT);
    Limits.require("P", "the expected length of the exact gain, in bits,", size.bits(), BIT_LIMIT);
  }

  /** The solution with its proof, which has been checked. Only an exact solution has one. */
  public MdpCertificate certificate() {
    return solution
        .certificate()
        .orElseThrow(() -> new IllegalStateException("proved digits have no certificate"));
  }

  /** Proved to hold each gain, bias and gap around the value given; 0 if they are exact. */
  public BigRational radius() {
    return solution.radius();
  }

  /** For each state, the actions that lose neither gain nor bias in one step. */
  public List<List<Integer>> optimalActions() {
    return own(solution.optimalActions());
  }

  /**
   * gain(s) + bias(s) − r(s, a) − p(s, a)·bias for each state s and action a. With a {@link
   * #commonGain} this is the optimality gap, which is never negative.
   */
  public List<Vector<BigRational>> gaps() {
    return own(solution.gaps());
  }

  /** The largest long-run reward per step from each state. */
  public Vector<BigRational> gain() {
    return own(solution.gain());
  }

  /** The gain, if it is the same in every state. */
  public Optional<BigRational> commonGain() {
    return Optional.of(gain().largest()).filter(most -> EXACT.equal(most, gain().smallest()));
  }

  /** The bias of {@link #policy}, shifted to minimum 0. */
  public Vector<BigRational> bias() {
    return own(solution.bias()).aboveSmallest();
  }

  /** Where episodes stop and every gain is 0, the largest expected total reward from each state. */
  public Optional<Vector<BigRational>> total() {
    int end = mdp.ownStates();
    // An enclosed policy has one closed class, which is then the end.
    boolean isFinite =
        end < mdp.states() && (!radius().isZero() || gain().abs().largest().isZero());
    return isFinite
        ? Optional.of(
            own(solution.bias())
                .subtractedFrom(solution.bias().get(end))
                .subtractedFrom(EXACT.zero()))
        : Optional.empty();
  }

  /** An action for each state: of the policies with the largest gain, one with the largest bias. */
  public List<Integer> policy() {
    return own(solution.policy());
  }

  /** The {@link #gaps() gap} of each action in a state. */
  public Vector<BigRational> gaps(int state) {
    return gaps().get(state);
  }

  /** The recurrent classes under {@link #policy}; every other state is transient. */
  public List<RecurrentClass> recurrentClasses() {
    ChainGraph graph = ChainGraph.of(mdp().chain(solution.policy()));
    return graph.closedClasses().stream()
        .filter(states -> states.get(0) < mdp.ownStates())
        .map(states -> new RecurrentClass(states, graph.period(states)))
        .toList();
  }

  /** Value iteration's phi, shifted like the bias. */
  public Vector<Double> phi() {
    return own(valueIteration.phi()).aboveSmallest();
  }

  /** The largest difference, over the states, between value iteration's phi and the bias. */
  public double biasError() {
    return phi().distance(DOUBLE.vectorOf(bias()));
  }

  private <T> List<T> own(List<T> byState) {
    return byState.subList(0, mdp.ownStates());
  }

  private <T> Vector<T> own(Vector<T> byState) {
    return byState.slice(0, mdp.ownStates());
  }
}
