package exactrl.analysis.index;

import ch.obermuhlner.math.big.BigRational;
import exactrl.numeral.Approximation;
import java.util.List;
import java.util.Optional;

/** What happens to an arm's optimal policy as the price of activation rises. */
public sealed interface Indexability {
  /** At each price, it is optimal to activate the states whose index is above that price. */
  record Indexable(List<WhittleIndex> indices) implements Indexability {
    public Indexable {
      indices = List.copyOf(indices);
    }
  }

  /**
   * The state is strictly better passive at one price, and strictly better active at a higher one.
   */
  record NonIndexable(int state, PricedPolicy passive, PricedPolicy active)
      implements Indexability {}

  /**
   * The rising price led to a policy with several closed classes, whose bias does not settle which
   * action is better. Under a discount this cannot happen.
   *
   * @param price where that policy took over; empty if it is the first, which is active everywhere
   */
  record Multichain(
      Optional<Approximation> price, List<Integer> activeStates, List<List<Integer>> closedClasses)
      implements Indexability {
    public Multichain {
      activeStates = List.copyOf(activeStates);
      closedClasses = closedClasses.stream().map(List::copyOf).toList();
    }
  }

  /** A price, and a policy that solves the optimality equation at that price. */
  record PricedPolicy(BigRational price, List<Integer> activeStates) {
    public PricedPolicy {
      activeStates = List.copyOf(activeStates);
    }
  }
}
