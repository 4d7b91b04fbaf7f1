package exactrl.audit.trace;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Field;

/** Arithmetic on about 100 bits, which remembers how close its strict comparisons came. */
final class WideField implements Field<Wide> {
  private static final Wide ZERO = Wide.of(0);
  private static final Wide ONE = Wide.of(1);

  private double closestCall = Double.POSITIVE_INFINITY;

  /** The least distance between two operands of {@link #less} since this was last asked. */
  double takeClosestCall() {
    double closest = closestCall;
    closestCall = Double.POSITIVE_INFINITY;
    return closest;
  }

  @Override
  public Wide zero() {
    return ZERO;
  }

  @Override
  public Wide one() {
    return ONE;
  }

  @Override
  public Wide of(BigRational value) {
    return Wide.of(value);
  }

  @Override
  public Wide of(long value) {
    double hi = (double) value;
    return new Wide(hi, (double) (value - (long) hi));
  }

  @Override
  public Wide add(Wide a, Wide b) {
    return a.plus(b);
  }

  @Override
  public Wide subtract(Wide a, Wide b) {
    return a.minus(b);
  }

  @Override
  public Wide multiply(Wide a, Wide b) {
    return a.times(b);
  }

  @Override
  public Wide divide(Wide a, Wide b) {
    return a.dividedBy(b);
  }

  @Override
  public boolean less(Wide a, Wide b) {
    closestCall = Math.min(closestCall, Math.abs(a.minus(b).hi()));
    return a.isBelow(b);
  }

  @Override
  public boolean lessOrEqual(Wide a, Wide b) {
    return a.isBelow(b) || equal(a, b);
  }

  @Override
  public boolean equal(Wide a, Wide b) {
    return a.hi() == b.hi() && a.lo() == b.lo();
  }

  @Override
  public Wide min(Wide a, Wide b) {
    return b.isBelow(a) ? b : a;
  }

  @Override
  public Wide max(Wide a, Wide b) {
    return a.isBelow(b) ? b : a;
  }
}
