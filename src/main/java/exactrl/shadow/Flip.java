package exactrl.shadow;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Fields;

/**
 * A comparison that doubles decided the other way.
 *
 * @param relation "&lt;", "&lt;=" or "=="
 * @param holdsExactly the exact answer; doubles gave the opposite
 */
public record Flip(Shadow left, String relation, Shadow right, boolean holdsExactly) {
  /** The exact value of right − left: 0 means a tie that rounding broke. */
  public BigRational margin() {
    return Fields.EXACT.subtract(right.exact(), left.exact());
  }
}
