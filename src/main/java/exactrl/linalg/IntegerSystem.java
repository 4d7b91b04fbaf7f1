package exactrl.linalg;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.integer.Fractions;
import exactrl.integer.IntegerVector;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A·x = b cleared of fractions: x = y / scale, where rows·y = rightSide. The right side's
 * denominator is kept apart, so that a long one does not lengthen the matrix's entries.
 */
record IntegerSystem(
    List<IntegerVector> rows, int columns, IntegerVector rightSide, BigInteger scale) {

  static IntegerSystem of(Matrix<BigRational> a, Vector<BigRational> b) {
    return of(a, b, RationalVector::reduced);
  }

  /** Saves a gcd for each row, where a shorter row would not repay it. */
  static IntegerSystem unreduced(Matrix<BigRational> a, Vector<BigRational> b) {
    return of(a, b, row -> row);
  }

  private static IntegerSystem of(
      Matrix<BigRational> a, Vector<BigRational> b, UnaryOperator<RationalVector> shorten) {
    List<IntegerVector> rows = new ArrayList<>(a.rowCount());
    BigInteger[] denominators = new BigInteger[a.rowCount()];
    for (int i = 0; i < denominators.length; i++) {
      RationalVector row = shorten.apply(RationalVector.from(a.row(i)));
      rows.add(row.numerators());
      denominators[i] = row.denominator();
    }
    RationalVector right = RationalVector.from(b);
    // The denominators are often all the same, so they cancel before they are multiplied in.
    Fractions factors =
        new Fractions(IntegerVector.wrap(denominators), right.denominator()).reduced();
    Fractions scaled =
        new Fractions(right.numerators().timesEach(factors.numerators()), factors.denominator())
            .reduced();
    return new IntegerSystem(rows, a.columnCount(), scaled.numerators(), scaled.denominator());
  }

  /** Every entry of the rows is below 2 to this power in magnitude. */
  int entryBits() {
    int bits = 0;
    for (IntegerVector row : rows) {
      bits = Math.max(bits, row.bits());
    }
    return bits;
  }
}
