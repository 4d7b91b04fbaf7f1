package exactrl.analysis.index;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.arm.Arm;
import exactrl.analysis.arm.ExactAdvantages;
import exactrl.analysis.enclosed.Doubt;
import exactrl.analysis.enclosed.Precision;
import exactrl.field.RationalVector;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A policy in enclosures that turns to fractions for a single step, where enclosures cannot order
 * the changes that are due. So a few ties do not cost a whole exact sweep.
 */
final class ExactOnDoubt implements SweptPolicy {
  /** The {@link ExactAdvantages#work} in all steps together, which takes some ten seconds. */
  static final long MOST_WORK = 1L << 34;

  private final Arm arm;
  private final BigRational discount;
  private final FilteredPolicy filtered;
  private List<Change> offered = List.of();

  /** The price of the last change, with which the sweep will compare those of the next. */
  private Price reached = Price.MINUS_INFINITY;

  private long work;

  ExactOnDoubt(Arm arm, BigRational discount, Precision precision) {
    this.arm = arm;
    this.discount = discount;
    filtered = new FilteredPolicy(arm, discount, precision);
  }

  @Override
  public boolean activateAll() {
    return filtered.activateAll();
  }

  @Override
  public boolean switchAction(int state, boolean active) {
    offered.stream()
        .filter(change -> change.state() == state && !change.alwaysTies())
        .forEach(change -> reached = change.due());
    return filtered.switchAction(state, active);
  }

  @Override
  public List<Change> changes() {
    try {
      offered = filtered.changes();
      // Sorting compares each price with its neighbours, and so finds any overlap.
      List<Price> prices = new ArrayList<>(List.of(reached));
      offered.forEach(change -> prices.add(change.due()));
      prices.sort(null);
    } catch (Doubt doubt) {
      offered = exactChanges(doubt);
    }
    return offered;
  }

  private List<Change> exactChanges(Doubt doubt) {
    int[] states = filtered.contenders();
    if (states.length == 0) {
      return List.of();
    }
    ExactAdvantages exact =
        new ExactAdvantages(arm, discount, filtered.enclosed()::isActive, states);
    work += exact.work();
    if (work > MOST_WORK) {
      throw doubt;
    }
    RationalVector rewards = RationalVector.from(exact.of(arm.rewards()));
    RationalVector works = RationalVector.from(exact.of(arm.activations()));
    return IntStream.range(0, states.length)
        .mapToObj(
            i ->
                Change.exactly(
                    states[i],
                    rewards.numerators().get(i).multiply(works.denominator()),
                    works.numerators().get(i).multiply(rewards.denominator())))
        .toList();
  }
}
