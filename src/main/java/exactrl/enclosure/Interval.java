package exactrl.enclosure;

import static exactrl.enclosure.Rounding.addDown;
import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.divideDown;
import static exactrl.enclosure.Rounding.divideUp;
import static exactrl.enclosure.Rounding.multiplyDown;
import static exactrl.enclosure.Rounding.multiplyUp;

import ch.obermuhlner.math.big.BigRational;
import java.math.BigInteger;
import java.math.RoundingMode;

/**
 * The real numbers from one double to another. An end may be infinite, and one that is not a number
 * becomes so. An operation that may be undefined gives the whole line.
 */
public record Interval(double lo, double hi) implements Enclosure<Interval> {
  public static final Interval WHOLE = of(Double.NaN);
  public static final Interval ZERO = of(0);
  public static final Interval ONE = of(1);

  /** Like any interval whose ends are crossed. Arithmetic on one means nothing. */
  public static final Interval EMPTY = new Interval(1, 0);

  public Interval {
    lo = lo < Double.POSITIVE_INFINITY ? lo : Double.NEGATIVE_INFINITY;
    hi = hi > Double.NEGATIVE_INFINITY ? hi : Double.POSITIVE_INFINITY;
  }

  public static Interval of(double value) {
    return new Interval(value, value);
  }

  public static Interval around(double centre, double radius) {
    return new Interval(addDown(centre, -radius), addUp(centre, radius));
  }

  public static Interval of(BigRational value) {
    BigInteger numerator = value.getNumeratorBigInteger();
    BigInteger denominator = value.getDenominatorBigInteger();
    return new Interval(
        Rounding.quotient(numerator, denominator, RoundingMode.FLOOR),
        Rounding.quotient(numerator, denominator, RoundingMode.CEILING));
  }

  @Override
  public Interval negate() {
    return new Interval(-hi, -lo);
  }

  @Override
  public Interval plus(Interval other) {
    return new Interval(addDown(lo, other.lo), addUp(hi, other.hi));
  }

  @Override
  public Interval times(Interval other) {
    if (lo >= 0) {
      return new Interval(
          multiplyDown(other.lo < 0 ? hi : lo, other.lo),
          multiplyUp(other.hi < 0 ? lo : hi, other.hi));
    }
    if (hi <= 0) {
      return new Interval(
          multiplyDown(other.hi > 0 ? lo : hi, other.hi),
          multiplyUp(other.lo < 0 ? lo : hi, other.lo));
    }
    if (other.lo >= 0 || other.hi <= 0) {
      return other.times(this);
    }
    return new Interval(
        Math.min(multiplyDown(lo, other.hi), multiplyDown(hi, other.lo)),
        Math.max(multiplyUp(lo, other.lo), multiplyUp(hi, other.hi)));
  }

  @Override
  public Interval dividedBy(Interval other) {
    if (!other.isPositive()) {
      return other.hi < 0 ? negate().dividedBy(other.negate()) : WHOLE;
    }
    return new Interval(
        divideDown(lo, lo < 0 ? other.lo : other.hi), divideUp(hi, hi < 0 ? other.hi : other.lo));
  }

  /** A root is correctly rounded, and its square shows in which direction. */
  @Override
  public Interval sqrt() {
    if (lo < 0) {
      return WHOLE;
    }
    double low = Math.sqrt(lo);
    double high = Math.sqrt(hi);
    return new Interval(
        multiplyUp(low, low) > lo ? Math.nextDown(low) : low,
        multiplyDown(high, high) < hi ? Math.nextUp(high) : high);
  }

  /** StrictMath.exp errs as StrictMath.log does. */
  @Override
  public Interval exp() {
    double low = Math.min(StrictMath.exp(lo), Double.MAX_VALUE);
    double high = StrictMath.exp(hi);
    return new Interval(
        Math.max(0, addDown(low, -2 * Math.ulp(low))), addUp(high, 2 * Math.ulp(high)));
  }

  /** StrictMath.log is within one ULP of the logarithm, which is at most two ULPs of its result. */
  @Override
  public Interval ln() {
    if (!isPositive()) {
      return WHOLE;
    }
    double low = StrictMath.log(lo);
    double high = StrictMath.log(hi);
    return new Interval(addDown(low, -2 * Math.ulp(low)), addUp(high, 2 * Math.ulp(high)));
  }

  @Override
  public Interval positivePart() {
    return new Interval(Math.max(lo, 0), Math.max(hi, 0));
  }

  @Override
  public Interval upTo(Interval other) {
    return new Interval(lo, other.hi);
  }

  @Override
  public boolean isPositive() {
    return lo > 0;
  }

  public Interval abs() {
    return lo >= 0 ? this : hi <= 0 ? negate() : new Interval(0, magnitude());
  }

  /** The numbers in both. */
  public Interval meet(Interval other) {
    return lo >= other.lo && hi <= other.hi
        ? this
        : new Interval(Math.max(lo, other.lo), Math.min(hi, other.hi));
  }

  /** The smallest interval that holds both. */
  public Interval hull(Interval other) {
    return lo <= other.lo && hi >= other.hi
        ? this
        : new Interval(Math.min(lo, other.lo), Math.max(hi, other.hi));
  }

  public boolean contains(double value) {
    return lo <= value && value <= hi;
  }

  public boolean isEmpty() {
    return lo > hi;
  }

  public boolean isZero() {
    return lo == 0 && hi == 0;
  }

  public boolean isFinite() {
    return lo > Double.NEGATIVE_INFINITY && hi < Double.POSITIVE_INFINITY;
  }

  /** The largest absolute value. */
  public double magnitude() {
    return Math.max(Math.abs(lo), Math.abs(hi));
  }

  /** Rounded to nearest, so 0 only for a single number. */
  public double width() {
    return hi - lo;
  }

  /** A number of a finite interval, about halfway. */
  public double middle() {
    return Math.max(lo, Math.min(hi, lo / 2 + hi / 2));
  }
}
