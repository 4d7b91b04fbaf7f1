package exactrl.analysis.index;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.Rationals;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Numerals;

/**
 * Exact Whittle indices. One arm earns R1(x) − λ when active and R0(x) when passive; the index of x
 * is the least price λ from which on the passive action is optimal in x. Both calls need rewards,
 * and take rows as {@link Arm#of} does.
 */
public final class Whittle {
  private Whittle() {}

  /** For the long-run average reward. */
  public static Indexability average(Bandit bandit) {
    return new PriceSweep(Arm.of(bandit), BigRational.ONE).run();
  }

  /** For the sum of rewards weighted by βᵗ, with 0 ≤ β &lt; 1. */
  public static Indexability discounted(Bandit bandit, BigRational discount) {
    if (discount.signum() < 0 || !EXACT.less(discount, BigRational.ONE)) {
      throw new InvalidInputException(
          "discount",
          "is "
              + Numerals.brief(Rationals.reduce(discount))
              + ", but must be at least 0 and below 1");
    }
    return new PriceSweep(Arm.of(bandit), discount).run();
  }
}
