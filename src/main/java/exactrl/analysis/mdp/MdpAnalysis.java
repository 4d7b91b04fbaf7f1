package exactrl.analysis.mdp;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import exactrl.certificate.MdpCertificate;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.imed.Settings;
import exactrl.imed.ValueIteration;
import exactrl.linalg.ChainGraph;
import exactrl.mdp.Mdp;
import exactrl.mdp.OptimalityEquations;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/**
 * The exact solution of an MDP under the long-run average reward, beside value iteration's
 * approximation of it.
 *
 * @param certificate the solution with its proof, which has been checked
 * @param optimalActions for each state, the actions that lose neither gain nor bias in one step
 * @param gaps gain(s) + bias(s) − r(s, a) − p(s, a)·bias for each state s and action a; with a
 *     {@link #commonGain} this is the optimality gap, which is never negative
 * @param valueIteration in doubles on the true model, from phi = 0, with the agent's defaults
 */
public record MdpAnalysis(
    MdpCertificate certificate,
    List<List<Integer>> optimalActions,
    List<Vector<BigRational>> gaps,
    ValueIteration<Double> valueIteration) {
  /** States in a model that is solved. */
  private static final int STATE_LIMIT = 2_000;

  /** The bits of each state's longest denominator, summed: about the length of the gain. */
  static final int BIT_LIMIT = 1 << 17;

  /** States that the policy never leaves once it is among them. */
  public record RecurrentClass(List<Integer> states, int period) {}

  public static MdpAnalysis of(Mdp mdp) {
    return of(mdp, stages -> {});
  }

  /** The same, telling {@code stages} of each one done. Their number is not known beforehand. */
  public static MdpAnalysis of(Mdp mdp, LongConsumer stages) {
    Limits.require("P", "the number of states", mdp.states(), STATE_LIMIT);
    Limits.require(
        "P",
        "the expected length of the exact gain, in bits,",
        mdp.transitions().stream().mapToLong(MdpAnalysis::longestDenominator).sum(),
        BIT_LIMIT);
    Settings<Double> defaults = Settings.of(DOUBLE, 1, 1);
    ValueIteration<Double> iteration =
        ValueIteration.onModel(
            PolicyIteration.roundedRewards(mdp),
            PolicyIteration.roundedTransitions(mdp),
            defaults.epsilon(),
            defaults.maxIter());
    stages.accept(1);
    MdpCertificate certificate = PolicyIteration.solve(mdp, stages);
    Optional<String> flaw = certificate.flaw();
    if (flaw.isPresent()) {
      throw new IllegalStateException("policy iteration ended on a wrong answer: " + flaw.get());
    }
    OptimalityEquations equations =
        new OptimalityEquations(mdp, List.of(certificate.gain(), certificate.bias()));
    return new MdpAnalysis(
        certificate,
        states(mdp).mapToObj(equations::maximisers).toList(),
        states(mdp)
            .mapToObj(s -> EXACT.vectorOf(equations.slack(OptimalityEquations.BIAS, s)))
            .toList(),
        iteration);
  }

  public Mdp mdp() {
    return certificate.mdp();
  }

  /** The largest long-run reward per step from each state. */
  public Vector<BigRational> gain() {
    return certificate.gain();
  }

  /** The gain, if it is the same in every state. */
  public Optional<BigRational> commonGain() {
    return Optional.of(gain().largest()).filter(most -> EXACT.equal(most, gain().smallest()));
  }

  /** The bias of {@link #policy}, shifted to minimum 0. */
  public Vector<BigRational> bias() {
    return certificate.bias();
  }

  /** An action for each state: of the policies with the largest gain, one with the largest bias. */
  public List<Integer> policy() {
    return certificate.policy();
  }

  /** The {@link #gaps() gap} of each action in a state. */
  public Vector<BigRational> gaps(int state) {
    return gaps.get(state);
  }

  /** The recurrent classes under {@link #policy}; every other state is transient. */
  public List<RecurrentClass> recurrentClasses() {
    ChainGraph graph = ChainGraph.of(mdp().chain(policy()));
    return graph.closedClasses().stream()
        .map(states -> new RecurrentClass(states, graph.period(states)))
        .toList();
  }

  /** The largest difference, over the states, between value iteration's phi and the bias. */
  public double biasError() {
    return valueIteration.phi().distance(DOUBLE.vectorOf(bias()));
  }

  private static long longestDenominator(Matrix<BigRational> rows) {
    return rows.rows().stream()
        .mapToLong(row -> RationalVector.from(row).denominator().bitLength())
        .max()
        .orElse(0);
  }

  private static IntStream states(Mdp mdp) {
    return IntStream.range(0, mdp.states());
  }
}
