package exactrl.field;

import static exactrl.enclosure.Rounding.LOWEST_BIT;
import static exactrl.enclosure.Rounding.PRECISION;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import exactrl.enclosure.Rounding;
import java.math.BigInteger;

/** Conversions between doubles and rationals: exact one way, correctly rounded the other. */
public final class Doubles {
  /** Heap for each entry, with room to compute: as a fraction, then over the common denominator. */
  private static final int BYTES_IN_A_VECTOR = 400;

  /** A matrix is converted by rows, but is one of two, beside the input and its doubles. */
  private static final int BYTES_IN_A_MATRIX = 500;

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
    Limits.requireHeap(
        "", "holding these doubles exactly", (double) BYTES_IN_A_VECTOR * vector.size());
    return Fields.EXACT.vector(vector.size(), i -> exactly(vector.get(i)));
  }

  /** The values that a matrix of finite doubles stores. */
  public static Matrix<BigRational> exactly(Matrix<Double> matrix) {
    Limits.requireHeap(
        "",
        "holding these doubles exactly",
        (double) BYTES_IN_A_MATRIX * matrix.rowCount() * matrix.columnCount());
    return Fields.EXACT.matrix(
        matrix.rows().stream().map(Doubles::exactly).toList(), matrix.columnCount());
  }

  /** The nearest double, ties to even; infinite past the largest. */
  public static double nearest(BigRational value) {
    return nearest(value.getNumeratorBigInteger(), value.getDenominatorBigInteger());
  }

  /** The nearest double to each entry. */
  public static double[] nearest(Vector<BigRational> vector) {
    return Rounding.nearest(RationalVector.from(vector).fractions());
  }

  /** The nearest double to a quotient whose denominator is positive. */
  public static double nearest(BigInteger numerator, BigInteger denominator) {
    return Rounding.nearest(numerator, denominator);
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
