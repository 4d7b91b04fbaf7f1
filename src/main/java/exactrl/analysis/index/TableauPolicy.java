package exactrl.analysis.index;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.arm.Arm;
import exactrl.linalg.Tableau;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A policy in exact numbers. It is a basis of the balance equations, changing one state's action is
 * one pivot, and that change's reward and work are the reduced costs of two objectives.
 */
final class TableauPolicy implements SweptPolicy {
  private final Arm arm;
  private final int states;
  private final Tableau tableau;

  TableauPolicy(Arm arm, BigRational discount) {
    this.arm = arm;
    states = arm.states();
    tableau = new Tableau(arm.balance(discount), List.of(arm.rewards(), arm.activations()));
  }

  @Override
  public boolean activateAll() {
    for (int x = 0; x < states; x++) {
      if (!tableau.extendBasis(arm.pair(x, true))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean switchAction(int state, boolean active) {
    int row = tableau.rowOf(arm.pair(state, !active));
    int column = arm.pair(state, active);
    if (tableau.isZero(row, column)) {
      return false;
    }
    tableau.pivot(row, column);
    return true;
  }

  @Override
  public List<Change> changes() {
    return IntStream.range(0, states).mapToObj(this::change).toList();
  }

  private Change change(int state) {
    int other = arm.pair(state, tableau.rowOf(arm.pair(state, true)) == Tableau.NONE);
    BigInteger work = tableau.scaled(states + 1, other);
    // A change that adds work is never due, so its reward is not worth reading.
    return Change.exactly(
        state, work.signum() > 0 ? BigInteger.ZERO : tableau.scaled(states, other), work);
  }
}
