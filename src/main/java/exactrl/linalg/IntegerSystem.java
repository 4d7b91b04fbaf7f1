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

/**
 * A·x = b cleared of fractions: x = y / scale, where rows·y = rightSide. The right side's
 * denominator is kept apart, so that a long one does not lengthen the matrix's entries.
 */
record IntegerSystem(
    List<IntegerVector> rows, int columns, IntegerVector rightSide, BigInteger scale) {

  static IntegerSystem of(Matrix<BigRational> a, Vector<BigRational> b) {
    List<RationalVector> rows = new ArrayList<>(a.rowCount());
    for (Vector<BigRational> row : a.rows()) {
      rows.add(RationalVector.from(row).reduced());
    }
    RationalVector right = RationalVector.from(b);
    Fractions scaled =
        new Fractions(
                IntegerVector.of(
                    b.size(), i -> right.numerators().get(i).multiply(rows.get(i).denominator())),
                right.denominator())
            .reduced();
    return new IntegerSystem(
        rows.stream().map(RationalVector::numerators).toList(),
        a.columnCount(),
        scaled.numerators(),
        scaled.denominator());
  }
}
