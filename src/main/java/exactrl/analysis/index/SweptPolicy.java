package exactrl.analysis.index;

import exactrl.linalg.Quotient;
import java.math.BigInteger;
import java.util.List;

/** The policy that a {@link PriceSweep} holds: optimal at the price that the sweep has reached. */
interface SweptPolicy {
  /**
   * Changing a state's action gains reward − price·work.
   *
   * @param alwaysTies whether both are 0
   * @param due the price past which that gain is positive
   */
  record Change(int state, boolean alwaysTies, Price due) {
    /** From a reward and a work that are scaled by the same positive factor. */
    static Change exactly(int state, BigInteger reward, BigInteger work) {
      return new Change(
          state,
          work.signum() == 0 && reward.signum() == 0,
          work.signum() < 0 ? Price.exactly(new Quotient(reward, work)) : Price.INFINITY);
    }
  }

  /** Starts with every state active. False if that policy is multichain. */
  boolean activateAll();

  /** False if the new policy is multichain. */
  boolean switchAction(int state, boolean active);

  /** By ascending state. One may be left out unless it always ties or is among the first due. */
  List<Change> changes();
}
