package exactrl.mdp;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.Rationals;
import exactrl.numeral.Numerals;

/** The factor by which a reward counts less for each step that it lies ahead. */
public final class Discount {
  private Discount() {}

  /** Refuses a factor under which the total need not exist. */
  public static BigRational checked(BigRational discount) {
    if (discount.signum() < 0 || !EXACT.less(discount, BigRational.ONE)) {
      throw new InvalidInputException(
          "discount",
          "is "
              + Numerals.brief(Rationals.reduce(discount))
              + ", but must be at least 0 and below 1");
    }
    return discount;
  }
}
