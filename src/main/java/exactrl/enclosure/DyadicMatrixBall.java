package exactrl.enclosure;

import exactrl.integer.Fractions;
import exactrl.integer.IntegerMatrix;
import exactrl.integer.IntegerVector;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;

/**
 * The square matrices within a radius of a centre, all in integer units of 2^−bits. Unlike exact
 * numbers, these do not grow longer with each product. The norm is the largest ℓ¹ norm of a row.
 * Entries that are not negative are only ever rounded down.
 */
public final class DyadicMatrixBall {
  private final IntegerMatrix centre;
  private final int bits;
  private final BigInteger norm;
  private final BigInteger radius;

  /** Each entry was rounded by less than a unit, beside the error that the rows inherited. */
  private DyadicMatrixBall(List<IntegerVector> rows, int bits, BigInteger inherited) {
    centre = new IntegerMatrix(rows, rows.size());
    this.bits = bits;
    norm = rows.stream().map(row -> row.abs().sum()).reduce(BigInteger.ZERO, BigInteger::max);
    radius = inherited.add(BigInteger.valueOf(rows.size()));
  }

  public static DyadicMatrixBall around(List<Fractions> rows, int bits) {
    BigInteger unit = BigInteger.ONE.shiftLeft(bits);
    return new DyadicMatrixBall(
        rows.stream()
            .map(row -> row.numerators().scale(unit).dividedBy(row.denominator()))
            .toList(),
        bits,
        BigInteger.ZERO);
  }

  /** The rows of the centre. */
  public List<IntegerVector> rows() {
    return centre.rows();
  }

  /** The norm of the centre. */
  public BigInteger norm() {
    return norm;
  }

  public BigInteger radius() {
    return radius;
  }

  /** At least the norm of every matrix in the ball. */
  public double normBound() {
    return Rounding.quotient(
        norm.add(radius), BigInteger.ONE.shiftLeft(bits), RoundingMode.CEILING);
  }

  /** ‖(A + E)(B + F) − AB‖ ≤ ‖E‖(‖B‖ + ‖F‖) + ‖A‖‖F‖. Both have the same bits. */
  public DyadicMatrixBall times(DyadicMatrixBall other) {
    BigInteger inherited =
        radius.multiply(other.norm.add(other.radius)).add(norm.multiply(other.radius));
    return new DyadicMatrixBall(
        rows().stream().map(row -> other.centre.timesRow(row).shiftRight(bits)).toList(),
        bits,
        DyadicInterval.shiftUp(inherited, -bits));
  }

  /** Whether the radius is below what doubles near 1 can show. */
  public boolean isSharp() {
    return radius.bitLength() <= bits - Rounding.PRECISION;
  }

  public MatrixBall inDoubles() {
    BigInteger unit = BigInteger.ONE.shiftLeft(bits);
    return MatrixBall.around(
        rows().stream().map(row -> new Fractions(row, unit)).toList(),
        Rounding.quotient(radius, unit, RoundingMode.CEILING));
  }
}
