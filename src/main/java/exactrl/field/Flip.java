package exactrl.field;

import ch.obermuhlner.math.big.BigRational;

/**
 * A comparison that doubles decided the other way.
 *
 * @param relation "&lt;", "&lt;=" or "=="
 * @param holdsExactly the exact answer; doubles gave the opposite
 */
public record Flip(Shadow left, String relation, Shadow right, boolean holdsExactly) {
  /** The exact value of right − left: 0 means a tie that rounding broke. */
  public ExactReal difference() {
    return RealField.common(left.real(), right.real()).subtract(right.real(), left.real());
  }

  /** The same, where it is rational; see {@link ExactReal#rational}. */
  public BigRational margin() {
    return difference().rational();
  }
}
