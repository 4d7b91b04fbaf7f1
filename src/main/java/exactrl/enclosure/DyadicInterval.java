package exactrl.enclosure;

import ch.obermuhlner.math.big.BigRational;
import exactrl.integer.Fractions;
import exactrl.integer.Integers;
import java.math.BigInteger;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The real numbers from lo·2^exponent to hi·2^exponent. The ends are rounded outward until the
 * larger has {@code precision} bits, and a result has the precision of its left operand. An
 * operation that may be undefined throws {@link ArithmeticException}.
 */
public record DyadicInterval(BigInteger lo, BigInteger hi, int exponent, int precision)
    implements Enclosure<DyadicInterval> {
  /** The series for ln errs by under 2^33 units, and a multiple of ln 2 by under 2^66. */
  private static final int GUARD_BITS = 72;

  /** By the bits after the point. */
  private static final Map<Integer, BigInteger> LN_TWO = new ConcurrentHashMap<>();

  public DyadicInterval {
    int excess = Math.max(0, Math.max(lo.bitLength(), hi.bitLength()) - precision);
    lo = lo.shiftRight(excess);
    hi = shiftUp(hi, -excess);
    exponent = Math.addExact(exponent, excess);
  }

  public static DyadicInterval of(BigRational value, int precision) {
    return of(value.getNumeratorBigInteger(), value.getDenominatorBigInteger(), precision);
  }

  /** The quotient by a positive denominator. */
  public static DyadicInterval of(BigInteger numerator, BigInteger denominator, int precision) {
    return quotients(numerator, denominator, numerator, denominator, 0, precision);
  }

  /** A finite double, exactly, for a precision of at least 54 bits. */
  public static DyadicInterval of(double value, int precision) {
    int exponent = value == 0 ? 0 : Math.getExponent(value) - (Rounding.PRECISION - 1);
    BigInteger significand = BigInteger.valueOf((long) Math.scalb(value, -exponent));
    return new DyadicInterval(significand, significand, exponent, precision);
  }

  public BigRational centre() {
    return new DyadicInterval(lo.add(hi), lo.add(hi), exponent - 1, precision + 1).lower();
  }

  public BigRational radius() {
    return new DyadicInterval(BigInteger.ZERO, hi.subtract(lo), exponent - 1, precision + 1)
        .upper();
  }

  /** The sign of every number in the interval; 0 if it holds 0. */
  public int provedSign() {
    return lo.signum() == hi.signum() ? lo.signum() : 0;
  }

  /** With each end moved outward by a finite distance. */
  public DyadicInterval widenedBy(double distance) {
    DyadicInterval reach = of(distance, precision);
    return plus(reach.negate().upTo(reach));
  }

  public BigRational lower() {
    return rational(lo);
  }

  public BigRational upper() {
    return rational(hi);
  }

  /** Whether the ends are less than 2^−bits apart. */
  public boolean isNarrowerThan(int bits) {
    return lo.equals(hi) || (long) hi.subtract(lo).bitLength() + exponent <= -bits;
  }

  /** Widened until its ends are multiples of 2^unit. */
  public DyadicInterval inUnitsOf(int unit) {
    return unit <= exponent ? this : new DyadicInterval(loIn(unit), hiIn(unit), unit, precision);
  }

  @Override
  public DyadicInterval negate() {
    return new DyadicInterval(hi.negate(), lo.negate(), exponent, precision);
  }

  @Override
  public DyadicInterval plus(DyadicInterval other) {
    int unit = unitWith(other);
    return new DyadicInterval(
        loIn(unit).add(other.loIn(unit)), hiIn(unit).add(other.hiIn(unit)), unit, precision);
  }

  @Override
  public DyadicInterval times(DyadicInterval other) {
    BigInteger a = lo.multiply(other.lo);
    BigInteger b = lo.multiply(other.hi);
    BigInteger c = hi.multiply(other.lo);
    BigInteger d = hi.multiply(other.hi);
    return new DyadicInterval(
        a.min(b).min(c).min(d),
        a.max(b).max(c).max(d),
        Math.addExact(exponent, other.exponent),
        precision);
  }

  @Override
  public DyadicInterval dividedBy(DyadicInterval other) {
    if (other.hi.signum() < 0) {
      return negate().dividedBy(other.negate());
    }
    other.requirePositive("a divisor may be 0");
    return quotients(
        lo,
        lo.signum() < 0 ? other.lo : other.hi,
        hi,
        hi.signum() < 0 ? other.hi : other.lo,
        Math.subtractExact(exponent, other.exponent),
        precision);
  }

  @Override
  public DyadicInterval sqrt() {
    if (lo.signum() < 0) {
      throw new ArithmeticException("the square root of a number that may be negative");
    }
    // The ends get twice the precision, and an even exponent.
    int shift = 2 * precision - hi.bitLength();
    shift += (exponent - shift) & 1;
    BigInteger square = hi.shiftLeft(shift);
    BigInteger high = Integers.sqrt(square);
    return new DyadicInterval(
        lo.equals(hi) ? high : Integers.sqrt(lo.shiftLeft(shift)),
        high.multiply(high).equals(square) ? high : high.add(BigInteger.ONE),
        Math.subtractExact(exponent, shift) / 2,
        precision);
  }

  /** For ends below 2^30 in size, past which the result's exponent need not fit. */
  @Override
  public DyadicInterval exp() {
    if (topBit() > 30) {
      throw new ArithmeticException("the exponential of a number that may be huge");
    }
    DyadicInterval low = expOf(lo);
    DyadicInterval width =
        new DyadicInterval(BigInteger.ZERO, hi.subtract(lo), exponent, precision);
    // exp w ≤ 1 + 2w for 0 ≤ w ≤ 1, which saves a series.
    return isNarrowerThan(precision / 2)
        ? low.plus(low.times(width.plus(width)))
        : low.upTo(expOf(hi));
  }

  /** Near 1 the error is absolute: a few times 2^−precision. */
  @Override
  public DyadicInterval ln() {
    requirePositive("the logarithm of a number that may not be positive");
    // The series errs by under one of these units, and the shift in lnOf by under one more.
    BigInteger low = lnOf(lo);
    // The tangent at lo is above ln. Within 2^−(precision/2) it is as good, and saves a series.
    BigInteger rise = hi.subtract(lo).shiftLeft(precision).divide(lo).add(BigInteger.ONE);
    BigInteger high = rise.bitLength() <= precision / 2 ? low.add(rise) : lnOf(hi);
    return new DyadicInterval(
        low.subtract(BigInteger.ONE), high.add(BigInteger.TWO), -precision, precision);
  }

  @Override
  public DyadicInterval positivePart() {
    return new DyadicInterval(
        lo.max(BigInteger.ZERO), hi.max(BigInteger.ZERO), exponent, precision);
  }

  @Override
  public DyadicInterval upTo(DyadicInterval other) {
    int unit = unitWith(other);
    return new DyadicInterval(loIn(unit), other.hiIn(unit), unit, precision);
  }

  @Override
  public boolean isPositive() {
    return lo.signum() > 0;
  }

  /** From a/b to c/d, times 2^exponent, for positive b and d. */
  private static DyadicInterval quotients(
      BigInteger a, BigInteger b, BigInteger c, BigInteger d, int exponent, int precision) {
    int shift =
        Math.max(0, precision + b.max(d).bitLength() - Math.max(a.bitLength(), c.bitLength()));
    return new DyadicInterval(
        Integers.floorDivide(a.shiftLeft(shift), b),
        Integers.floorDivide(c.negate().shiftLeft(shift), d).negate(),
        Math.subtractExact(exponent, shift),
        precision);
  }

  /**
   * exp(end·2^exponent), as 2^k·exp(r/2^h)^(2^h) with 0 ≤ r &lt; ln 2. In units of 2^−bits, r errs
   * by under 2^66, as a multiple of ln 2 does, and so exp r by under 2^67. The series errs by under
   * 2^33, and h squarings multiply that by under 2^(h+2). Both are far below one unit of the
   * result.
   */
  private DyadicInterval expOf(BigInteger end) {
    int halvings = (int) Math.sqrt(precision);
    int bits = precision + halvings + GUARD_BITS;
    BigInteger x = end.shiftLeft(Math.addExact(exponent, bits));
    BigInteger twos = Integers.floorDivide(x, lnTwo(bits));
    BigInteger rest = x.subtract(twos.multiply(lnTwo(bits)));
    BigInteger sum = BigInteger.ZERO;
    BigInteger term = BigInteger.ONE.shiftLeft(bits);
    for (long n = 1; term.signum() > 0; n++) {
      sum = sum.add(term);
      term = term.multiply(rest).shiftRight(bits + halvings).divide(BigInteger.valueOf(n));
    }
    for (int i = 0; i < halvings; i++) {
      sum = sum.multiply(sum).shiftRight(bits);
    }
    BigInteger units = sum.shiftRight(bits - precision);
    return new DyadicInterval(
        units.subtract(BigInteger.ONE),
        units.add(BigInteger.TWO),
        Math.subtractExact(twos.intValueExact(), precision),
        precision);
  }

  private static BigInteger lnTwo(int bits) {
    return LN_TWO.computeIfAbsent(bits, b -> lnOfRatio(BigInteger.TWO, BigInteger.ONE, b));
  }

  /** ln(end·2^exponent) in units of 2^−precision, as ln m + k·ln 2 with 1/2 ≤ m &lt; 1. */
  private BigInteger lnOf(BigInteger end) {
    int bits = precision + GUARD_BITS;
    return lnTwo(bits)
        .multiply(BigInteger.valueOf((long) end.bitLength() + exponent))
        .subtract(lnOfRatio(BigInteger.ONE.shiftLeft(end.bitLength()), end, bits))
        .shiftRight(GUARD_BITS);
  }

  /**
   * ln(a/b) = 2·Σ xᵏ/k over odd k, for x = (a − b)/(a + b) between 0 and 1/3, in units of 2^−bits.
   * A power is low by at most a ninth of the last one's error and 5/3, so by under 2 units, and a
   * term by under 3. There are at most bits/3 + 1 terms, and those left out add up to under 3.
   */
  private static BigInteger lnOfRatio(BigInteger a, BigInteger b, int bits) {
    BigInteger power = a.subtract(b).shiftLeft(bits).divide(a.add(b));
    BigInteger square = power.multiply(power).shiftRight(bits);
    BigInteger sum = BigInteger.ZERO;
    for (long odd = 1; power.signum() > 0; odd += 2) {
      sum = sum.add(power.divide(BigInteger.valueOf(odd)));
      power = power.multiply(square).shiftRight(bits);
    }
    return sum.shiftLeft(1);
  }

  /** The exponent of the last bit that is worth keeping, of both intervals together. */
  private int unitWith(DyadicInterval other) {
    return (int)
        Math.max(
            Math.min(exponent, other.exponent), Math.max(topBit(), other.topBit()) - precision);
  }

  /** No number in the interval is larger in size than 2 to this power. */
  public long topBit() {
    boolean isZero = lo.signum() == 0 && hi.signum() == 0;
    return isZero ? Integer.MIN_VALUE : (long) Math.max(lo.bitLength(), hi.bitLength()) + exponent;
  }

  private BigInteger loIn(int unit) {
    return lo.shiftLeft(Math.subtractExact(exponent, unit));
  }

  private BigInteger hiIn(int unit) {
    return shiftUp(hi, Math.subtractExact(exponent, unit));
  }

  /** value·2^places, rounded up. */
  static BigInteger shiftUp(BigInteger value, int places) {
    return places >= 0 ? value.shiftLeft(places) : value.negate().shiftLeft(places).negate();
  }

  private BigRational rational(BigInteger end) {
    return Fractions.reduce(
        end.shiftLeft(Math.max(exponent, 0)), BigInteger.ONE.shiftLeft(Math.max(-exponent, 0)));
  }

  private void requirePositive(String otherwise) {
    if (!isPositive()) {
      throw new ArithmeticException(otherwise);
    }
  }
}
