package exactrl.analysis.index;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.arm.Arm;
import exactrl.analysis.enclosed.EnclosuresFirst;
import exactrl.analysis.enclosed.ModelSize;
import exactrl.mdp.Discount;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Accuracy;
import java.util.Optional;

/**
 * Whittle indices. One arm earns R1(x) − λ when active and R0(x) when passive; the index of x is
 * the least price λ from which on the passive action is optimal in x. All calls need rewards, and
 * rescale a row whose sum is within 1e-6 of 1.
 */
public final class Whittle {
  /** Past this, a sweep in long integers takes more than a few seconds. */
  private static final int MOST_STATES_TO_RETRY = 320;

  private Whittle() {}

  /** Exactly, for the long-run average reward. */
  public static Indexability average(Bandit bandit) {
    return of(bandit, Optional.empty(), Accuracy.EXACT);
  }

  /** Exactly, for the sum of rewards weighted by βᵗ, with 0 ≤ β &lt; 1. */
  public static Indexability discounted(Bandit bandit, BigRational discount) {
    return of(bandit, Optional.of(discount), Accuracy.EXACT);
  }

  /** Without a discount, for the average reward. The verdict and the order are always exact. */
  public static Indexability of(Bandit bandit, Optional<BigRational> discount, Accuracy accuracy) {
    BigRational beta = discount.map(Discount::checked).orElse(BigRational.ONE);
    if (!bandit.classes().isSingle()) {
      return ClassIndices.of(Arm.stochastic(bandit, false, row -> {}), discount, accuracy);
    }
    Arm arm = Arm.of(bandit);
    return EnclosuresFirst.compute(
        accuracy,
        ModelSize.of(bandit),
        arm.states() <= MOST_STATES_TO_RETRY,
        precision -> PriceSweep.run(arm, new ExactOnDoubt(arm, beta, precision)),
        () -> PriceSweep.run(arm, new TableauPolicy(arm, beta)));
  }
}
