package exactrl.analysis.mdp;

import static exactrl.field.Fields.DOUBLE;

import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.imed.ValueIteration;
import exactrl.mdp.Mdp;
import java.util.List;
import java.util.stream.IntStream;

/** An MDP in doubles, by state, in which value iteration suggests a policy. */
record RoundedMdp(List<Vector<Double>> rewards, List<Matrix<Double>> transitions) {
  static RoundedMdp of(Mdp mdp) {
    return new RoundedMdp(
        IntStream.range(0, mdp.states())
            .mapToObj(s -> DOUBLE.vectorOf(mdp.meanRewards(s)))
            .toList(),
        mdp.transitions().stream().map(DOUBLE::matrixOf).toList());
  }

  double largestReward() {
    return rewards.stream().mapToDouble(row -> row.abs().largest()).max().orElseThrow();
  }

  ValueIteration<Double> iterate(double epsilon, int sweeps) {
    return ValueIteration.onModel(rewards, transitions, epsilon, sweeps);
  }

  List<Integer> greedy(Vector<Double> phi) {
    return IntStream.range(0, rewards.size())
        .mapToObj(s -> transitions.get(s).timesColumn(phi).plus(rewards.get(s)))
        .map(values -> values.toList().indexOf(values.largest()))
        .toList();
  }
}
