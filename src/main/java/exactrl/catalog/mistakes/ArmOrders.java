package exactrl.catalog.mistakes;

import exactrl.meanfield.JointSpace;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Permutations of the arms, as they act on joint states. */
final class ArmOrders {
  private ArmOrders() {}

  /** For each rank of a tuple p, the rank of p ∘ σ. */
  static int[] ranks(int arms, int states, IntUnaryOperator sigma) {
    JointSpace space = JointSpace.of(arms, states);
    return IntStream.range(0, space.size())
        .map(
            rank ->
                space.rank(
                    IntStream.range(0, arms)
                        .map(sigma)
                        .mapToObj(arm -> space.state(rank, arm))
                        .toList()))
        .toArray();
  }
}
