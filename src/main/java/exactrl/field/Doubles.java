package exactrl.field;

import ch.obermuhlner.math.big.BigRational;
import java.math.BigInteger;

/** Conversions between doubles and rationals: exact one way, correctly rounded the other. */
public final class Doubles {
  private static final int PRECISION = 53;
  private static final int LOWEST_BIT = Double.MIN_EXPONENT - (PRECISION - 1);

  private Doubles() {}

  /** The value that a finite double stores, in lowest terms. */
  public static BigRational exactly(double value) {
    if (!Double.isFinite(value)) {
      throw new ArithmeticException(value + " is not a rational number");
    }
    if (value == 0) {
      return BigRational.ZERO;
    }
    int exponent = Math.max(Math.getExponent(value) - (PRECISION - 1), LOWEST_BIT);
    long significand = (long) Math.scalb(value, -exponent);
    int zeros = Long.numberOfTrailingZeros(significand);
    BigInteger odd = BigInteger.valueOf(significand >> zeros);
    int shift = exponent + zeros;
    return BigRational.valueOf(
        odd.shiftLeft(Math.max(shift, 0)), BigInteger.ONE.shiftLeft(Math.max(-shift, 0)));
  }

  /** The values that a vector of finite doubles stores. */
  public static Vector<BigRational> exactly(Vector<Double> vector) {
    return Fields.EXACT.vector(vector.size(), i -> exactly(vector.get(i)));
  }

  /** The values that a matrix of finite doubles stores. */
  public static Matrix<BigRational> exactly(Matrix<Double> matrix) {
    return Fields.EXACT.matrix(
        matrix.rows().stream().map(Doubles::exactly).toList(), matrix.columnCount());
  }

  /** The nearest double, ties to even; infinite past the largest. */
  public static double nearest(BigRational value) {
    return nearest(value.getNumeratorBigInteger(), value.getDenominatorBigInteger());
  }

  /** The nearest double to each entry. */
  public static double[] nearest(Vector<BigRational> vector) {
    RationalVector shared = RationalVector.from(vector);
    double[] result = new double[shared.size()];
    for (int i = 0; i < result.length; i++) {
      result[i] = nearest(shared.numerators().get(i), shared.denominator());
    }
    return result;
  }

  /** The nearest double to a quotient whose denominator is positive. */
  public static double nearest(BigInteger numerator, BigInteger denominator) {
    if (numerator.signum() == 0) {
      return 0;
    }
    if (numerator.bitLength() <= PRECISION && denominator.bitLength() <= PRECISION) {
      return (double) numerator.longValue() / (double) denominator.longValue();
    }
    BigInteger magnitude = numerator.abs();
    // The quotient gets 55 or 56 bits, or fewer where the result is subnormal.
    int exponent =
        Math.max(magnitude.bitLength() - denominator.bitLength() - (PRECISION + 2), LOWEST_BIT - 2);
    BigInteger[] division =
        magnitude
            .shiftLeft(Math.max(-exponent, 0))
            .divideAndRemainder(denominator.shiftLeft(Math.max(exponent, 0)));
    long quotient = division[0].longValueExact();
    int dropped = Math.max(division[0].bitLength() - PRECISION, 2);
    long kept = quotient >> dropped;
    long tail = quotient - (kept << dropped);
    long half = 1L << (dropped - 1);
    boolean up = tail > half || (tail == half && (division[1].signum() != 0 || kept % 2 == 1));
    return numerator.signum() * Math.scalb((double) (up ? kept + 1 : kept), exponent + dropped);
  }

  /** A vector over {@link Fields#DOUBLE} with a copy of these entries. */
  public static Vector<Double> vector(double... entries) {
    return new DoubleVector(entries.clone());
  }

  /** A copy of a vector's entries. */
  public static double[] toArray(Vector<Double> vector) {
    return DoubleVector.entriesOf(vector).clone();
  }
}
