package exactrl.certificate;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.integer.IntegerMatrix;
import exactrl.integer.IntegerVector;
import java.math.BigInteger;
import java.util.List;

/** A {@link Ball} in long fixed-point numbers, which unlike exact ones do not grow with a word. */
final class WideBall {
  private static final int BITS = 640;
  private static final BigInteger UNIT = BigInteger.ONE.shiftLeft(BITS);

  private final IntegerMatrix centre;
  private final double norm;
  private final double radius;

  /** Each entry was rounded by less than a unit, beside the error that the rows inherited. */
  private WideBall(List<IntegerVector> rows, double inherited) {
    centre = new IntegerMatrix(rows, rows.size());
    norm = rows.stream().mapToDouble(WideBall::normOf).max().orElseThrow();
    radius = (inherited + Math.scalb((double) rows.size(), -BITS)) * (1 + Ball.rounding(0));
  }

  static WideBall around(Matrix<BigRational> exact) {
    return new WideBall(truncated(exact, BITS), 0);
  }

  /** The rows times 2^bits, rounded toward 0. */
  static List<IntegerVector> truncated(Matrix<BigRational> exact, int bits) {
    BigInteger unit = BigInteger.ONE.shiftLeft(bits);
    return exact.rows().stream()
        .map(RationalVector::from)
        .map(row -> row.numerators().scale(unit).dividedBy(row.denominator()))
        .toList();
  }

  WideBall times(WideBall other) {
    return new WideBall(
        centre.rows().stream().map(row -> other.centre.timesRow(row).shiftRight(BITS)).toList(),
        radius * (other.norm + other.radius) + norm * other.radius);
  }

  /** Whether the error is below what doubles can show. */
  boolean isSharp() {
    return radius < 0x1p-53;
  }

  Ball inDoubles() {
    return Ball.around(
        EXACT.matrix(
            centre.rows().stream()
                .<Vector<BigRational>>map(row -> RationalVector.of(row, UNIT))
                .toList()),
        radius);
  }

  private static double normOf(IntegerVector row) {
    return Math.nextUp(Math.scalb(row.abs().sum().doubleValue(), -BITS));
  }
}
