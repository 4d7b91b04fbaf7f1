package exactrl.field;

import ch.obermuhlner.math.big.BigRational;
import exactrl.integer.Integers;
import java.math.BigInteger;
import java.util.List;

/**
 * Binary fixed point of any precision. A number is a count of units of 2^−{@link #bits}. Sums,
 * differences and comparisons are exact, and all else rounds down. The entries of vectors and
 * matrices must stay within ±{@link #RANGE}.
 *
 * @param places the digits after the point, in base 2^28
 */
public record FixedPointField(int places) implements Field<BigInteger> {
  public static final int RANGE = 1 << 20;

  static final int DIGIT_BITS = 28;

  /** The coarsest one with at least this many bits after the point. */
  public static FixedPointField withBits(int bits) {
    return new FixedPointField((bits + DIGIT_BITS - 1) / DIGIT_BITS);
  }

  public int bits() {
    return places * DIGIT_BITS;
  }

  /**
   * The most units by which one term of a product v·M is off, against the exact matrix that M was
   * rounded from. Digit i of v is below 2^28 times its place value, and meets M's entry cut to
   * places − i digits. So each of the places + 1 digits loses less than 2^28 units.
   */
  public double errorOfTerm() {
    return (places + 1.0) * (1 << DIGIT_BITS);
  }

  @Override
  public BigInteger zero() {
    return BigInteger.ZERO;
  }

  @Override
  public BigInteger one() {
    return BigInteger.ONE.shiftLeft(bits());
  }

  @Override
  public BigInteger of(BigRational value) {
    return divide(value.getNumeratorBigInteger(), value.getDenominatorBigInteger());
  }

  @Override
  public BigInteger add(BigInteger a, BigInteger b) {
    return a.add(b);
  }

  @Override
  public BigInteger subtract(BigInteger a, BigInteger b) {
    return a.subtract(b);
  }

  @Override
  public BigInteger multiply(BigInteger a, BigInteger b) {
    return a.multiply(b).shiftRight(bits());
  }

  @Override
  public BigInteger divide(BigInteger a, BigInteger b) {
    return Integers.floorDivide((b.signum() < 0 ? a.negate() : a).shiftLeft(bits()), b.abs());
  }

  @Override
  public boolean less(BigInteger a, BigInteger b) {
    return a.compareTo(b) < 0;
  }

  @Override
  public boolean lessOrEqual(BigInteger a, BigInteger b) {
    return a.compareTo(b) <= 0;
  }

  @Override
  public boolean equal(BigInteger a, BigInteger b) {
    return a.equals(b);
  }

  @Override
  public BigInteger min(BigInteger a, BigInteger b) {
    return a.min(b);
  }

  @Override
  public BigInteger max(BigInteger a, BigInteger b) {
    return a.max(b);
  }

  @Override
  public FixedPointVector vector(List<BigInteger> entries) {
    return FixedPointVector.of(this, entries);
  }

  @Override
  public FixedPointVector vectorOf(Vector<BigRational> exact) {
    RationalVector entries = RationalVector.from(exact);
    return FixedPointVector.from(
        vector(exact.size(), i -> divide(entries.numerators().get(i), entries.denominator())));
  }

  @Override
  public Matrix<BigInteger> matrix(List<Vector<BigInteger>> rows, int columns) {
    return new FixedPointMatrix(this, rows, columns);
  }
}
