package exactrl.analysis.mdp;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.enclosed.Pairs;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.imed.ValueIteration;
import exactrl.mdp.Mdp;
import exactrl.mdp.Reward;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An MDP's pairs of a state and an action, in order, rounded for value iteration and enclosures.
 */
final class RoundedMdp {
  final Pairs pairs;

  /** Each pair's mean reward. */
  final List<BigRational> rewards;

  /** Each state's first pair, and then the number of pairs. */
  private final int[] first;

  private final double[] nearestRewards;

  RoundedMdp(Mdp mdp) {
    rewards = mdp.rewards().stream().flatMap(List::stream).map(Reward::mean).toList();
    nearestRewards = rewards.stream().mapToDouble(Doubles::nearest).toArray();
    first = new int[mdp.states() + 1];
    int[] stateOf = new int[rewards.size()];
    for (int state = 0; state < mdp.states(); state++) {
      first[state + 1] = first[state] + mdp.actions(state);
      Arrays.fill(stateOf, first[state], first[state + 1], state);
    }
    Matrix<BigRational> transitions =
        EXACT.matrix(mdp.transitions().stream().flatMap(rows -> rows.rows().stream()).toList());
    pairs = Pairs.of(transitions, pair -> stateOf[pair]);
  }

  IntStream states() {
    return IntStream.range(0, pairs.states());
  }

  IntStream pairsOf(int state) {
    return IntStream.range(first[state], first[state + 1]);
  }

  int pair(int state, int action) {
    return first[state] + action;
  }

  int action(int pair) {
    return pair - first[pairs.stateOf(pair)];
  }

  double largestReward() {
    return Arrays.stream(nearestRewards).map(Math::abs).max().orElseThrow();
  }

  /** Value iteration in doubles, from phi = 0. */
  ValueIteration<Double> iterate(double epsilon, int sweeps) {
    return ValueIteration.onModel(
        states()
            .mapToObj(
                s -> Doubles.vector(Arrays.copyOfRange(nearestRewards, first[s], first[s + 1])))
            .toList(),
        states().mapToObj(s -> DOUBLE.matrix(pairsOf(s).mapToObj(this::row).toList())).toList(),
        epsilon,
        sweeps);
  }

  /** The same, ending early once four times as many sweeps suggest the same policy. */
  ValueIteration<Double> iterateToPolicy(double epsilon, int mostSweeps) {
    List<Integer> before = List.of();
    for (int sweeps = 8; ; sweeps *= 4) {
      ValueIteration<Double> iteration = iterate(epsilon, Math.min(sweeps, mostSweeps));
      List<Integer> policy = greedy(iteration.phi());
      if (iteration.converged() || sweeps >= mostSweeps || policy.equals(before)) {
        return iteration;
      }
      before = policy;
    }
  }

  /** The actions that are best in one step before phi; the first where that is not a number. */
  List<Integer> greedy(Vector<Double> phi) {
    double[] values = new double[rewards.size()];
    Arrays.setAll(values, pair -> row(pair).dot(phi) + nearestRewards[pair]);
    return states()
        .mapToObj(
            s -> action(pairsOf(s).reduce((a, b) -> values[b] > values[a] ? b : a).orElseThrow()))
        .toList();
  }

  private Vector<Double> row(int pair) {
    return Doubles.vector(pairs.estimates(pair));
  }
}
