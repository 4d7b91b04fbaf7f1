package exactrl.analysis.index;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Vector;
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
 * @param advantage each state's LP index: its reduced cost when active less that when passive
 */
public record LpBound(
    BigRational value,
    Vector<BigRational> passive,
    Vector<BigRational> active,
    Vector<BigRational> advantage) {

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
    Vector<BigRational> costs = optimum.reducedCosts();
    return new LpBound(
        optimum.value(),
        optimum.point().slice(0, states),
        optimum.point().slice(states, 2 * states),
        costs.slice(states, 2 * states).minus(costs.slice(0, states)));
  }

  /**
   * The states, first served first, in an order under which the optimal occupancy is a fixed point:
   * by falling advantage, then those that it only activates before those that it only rests, then
   * the lower state.
   */
  public List<Integer> order() {
    return Priority.sorted(advantage.size(), precedence());
  }

  Comparator<Integer> precedence() {
    return Priority.largerFirst(advantage)
        .thenComparing(x -> passive.get(x).signum() - active.get(x).signum());
  }
}
