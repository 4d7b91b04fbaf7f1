package exactrl.analysis.index;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.mdp.PolicyIteration;
import exactrl.analysis.mdp.StationaryLaws;
import exactrl.certificate.MdpCertificate;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.linalg.ChainGraph;
import exactrl.linalg.LinearProgram;
import exactrl.meanfield.Bandit;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The largest Σ y(x, a)·Rₐ(x) over stationary occupancies y whose active mass is α. No policy that
 * activates that share of the arms earns more per arm in the long run.
 *
 * @param passive y(·, 0) at an optimal vertex
 * @param active y(·, 1) there
 * @param price of activation: an optimal dual value of the constraint on the active mass
 */
public record LpBound(
    Arm arm,
    BigRational value,
    Vector<BigRational> passive,
    Vector<BigRational> active,
    BigRational price) {

  /** Needs rewards and 0 ≤ α ≤ 1, and takes rows as {@link Arm#of} does. */
  public static LpBound of(Bandit bandit) {
    Arm arm = Arm.of(bandit);
    int states = arm.states();
    List<Vector<BigRational>> balance = arm.balance(BigRational.ONE);
    Vector<BigRational> activations = arm.activations();
    List<Vector<BigRational>> columns =
        IntStream.range(0, 2 * states)
            .mapToObj(pair -> balance.get(pair).concat(activations.slice(pair, pair + 1)))
            .toList();
    Vector<BigRational> target =
        EXACT
            .vector(states - 1, y -> BigRational.ZERO)
            .concat(EXACT.vector(List.of(BigRational.ONE, Arm.activeShare(bandit))));
    if (!(LinearProgram.maximize(columns, target, arm.rewards())
        instanceof LinearProgram.Optimum optimum)) {
      throw new IllegalStateException("activating each state with probability alpha is feasible");
    }
    return new LpBound(
        arm,
        optimum.value(),
        optimum.point().slice(0, states),
        optimum.point().slice(states, 2 * states),
        price(arm, optimum.reducedCosts()));
  }

  /**
   * A pair's reward less its reduced cost is g + λ·a + h(x) − p·h, for the duals g, λ and h. Its
   * mean under a stationary law of Pₐ is g + λ·a, as the terms in h cancel.
   */
  private static BigRational price(Arm arm, Vector<BigRational> reducedCosts) {
    Vector<BigRational> dualValues = arm.rewards().minus(reducedCosts);
    return EXACT.subtract(
        stationaryMean(arm, true, dualValues), stationaryMean(arm, false, dualValues));
  }

  private static BigRational stationaryMean(Arm arm, boolean active, Vector<BigRational> byPair) {
    int from = arm.pair(0, active);
    int to = from + arm.states();
    Matrix<BigRational> chain = EXACT.matrix(arm.transitions().rows().subList(from, to));
    return StationaryLaws.on(chain, ChainGraph.of(chain).closedClasses().get(0))
        .dot(byPair.slice(from, to));
  }

  /**
   * The states, first served first, by the falling advantage of activating one arm at {@link
   * #price}: in gain, and then in bias. Among equals, those that the optimal occupancy only
   * activates come first and those that it only rests last, which makes it a fixed point.
   */
  public List<Integer> order() {
    return Priority.sorted(arm.states(), precedence());
  }

  /** The LP's own reduced costs will not do: they are arbitrary in the states without mass. */
  Comparator<Integer> precedence() {
    Vector<BigRational> rewards = arm.rewards().minus(arm.activations().scale(price));
    MdpCertificate optimal = PolicyIteration.solve(arm.paying(rewards), stages -> {});
    Vector<BigRational> gains = arm.transitions().timesColumn(optimal.gain());
    Vector<BigRational> biases = arm.transitions().timesColumn(optimal.bias()).plus(rewards);
    return byAdvantage(gains)
        .thenComparing(byAdvantage(biases))
        .thenComparing(x -> passive.get(x).signum() - active.get(x).signum());
  }

  private Comparator<Integer> byAdvantage(Vector<BigRational> byPair) {
    int states = arm.states();
    return Priority.largerFirst(byPair.slice(states, 2 * states).minus(byPair.slice(0, states)));
  }
}
