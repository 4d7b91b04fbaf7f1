package exactrl.audit.trace;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.DoubleDouble;
import exactrl.field.Field;

/** Arithmetic on about 100 bits, which remembers how close its strict comparisons came. */
final class DoubleDoubleField implements Field<DoubleDouble> {
  private static final DoubleDouble ZERO = DoubleDouble.of(0);
  private static final DoubleDouble ONE = DoubleDouble.of(1);

  private double closestCall = Double.POSITIVE_INFINITY;

  /** The least distance between two operands of {@link #less} since this was last asked. */
  double takeClosestCall() {
    double closest = closestCall;
    closestCall = Double.POSITIVE_INFINITY;
    return closest;
  }

  @Override
  public DoubleDouble zero() {
    return ZERO;
  }

  @Override
  public DoubleDouble one() {
    return ONE;
  }

  @Override
  public DoubleDouble of(BigRational value) {
    return DoubleDouble.of(value);
  }

  @Override
  public DoubleDouble of(long value) {
    return DoubleDouble.of(value);
  }

  @Override
  public DoubleDouble add(DoubleDouble a, DoubleDouble b) {
    return a.plus(b);
  }

  @Override
  public DoubleDouble subtract(DoubleDouble a, DoubleDouble b) {
    return a.minus(b);
  }

  @Override
  public DoubleDouble multiply(DoubleDouble a, DoubleDouble b) {
    return a.times(b);
  }

  @Override
  public DoubleDouble divide(DoubleDouble a, DoubleDouble b) {
    return a.dividedBy(b);
  }

  @Override
  public boolean less(DoubleDouble a, DoubleDouble b) {
    closestCall = Math.min(closestCall, Math.abs(a.minus(b).hi()));
    return a.isBelow(b);
  }

  @Override
  public boolean lessOrEqual(DoubleDouble a, DoubleDouble b) {
    return a.isBelow(b) || equal(a, b);
  }

  @Override
  public boolean equal(DoubleDouble a, DoubleDouble b) {
    return a.hi() == b.hi() && a.lo() == b.lo();
  }

  @Override
  public DoubleDouble min(DoubleDouble a, DoubleDouble b) {
    return b.isBelow(a) ? b : a;
  }

  @Override
  public DoubleDouble max(DoubleDouble a, DoubleDouble b) {
    return a.isBelow(b) ? b : a;
  }
}
