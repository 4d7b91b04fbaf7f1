package exactrl.field;

import ch.obermuhlner.math.big.BigRational;
import exactrl.integer.Denominator;
import exactrl.integer.IntegerMatrix;
import exactrl.integer.IntegerVector;
import exactrl.integer.Integers;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An exact matrix, whose products with vectors are integer products. */
final class RationalMatrix extends Matrix<BigRational> {
  /** Row x is rowScales(x) · integers(x) / denominator, where no scales mean ones. */
  private record Prepared(
      IntegerMatrix integers, @Nullable IntegerVector rowScales, Denominator denominator) {}

  private volatile @Nullable Prepared prepared;

  RationalMatrix(RationalField field, List<Vector<BigRational>> rows, int columns) {
    super(field, rows, columns);
  }

  Denominator denominator() {
    return prepared().denominator();
  }

  /** The numerators of the contraction, over {@link #denominator}. */
  IntegerVector contract(IntegerVector tensor, int rest) {
    Prepared form = prepared();
    IntegerVector scales = form.rowScales();
    return form.integers()
        .contract(scales == null ? tensor : tensor.timesEach(scales.repeatEach(rest)), rest);
  }

  /**
   * As {@link IntegerMatrix#splitTimes}, over {@link #denominator}; null also if rows are scaled.
   */
  @Nullable IntegerVector splitTimes(IntegerVector whole, int factor, IntegerVector part) {
    Prepared form = prepared();
    return form.rowScales() == null ? form.integers().splitTimes(whole, factor, part) : null;
  }

  @Override
  public Vector<BigRational> timesColumn(Vector<BigRational> column) {
    column.requireSize(columnCount());
    RationalVector factors = RationalVector.from(column);
    Prepared form = prepared();
    IntegerVector sums = form.integers().timesColumn(factors.numerators());
    IntegerVector scales = form.rowScales();
    return factors
        .in((RationalField) field())
        .product(scales == null ? sums : sums.timesEach(scales), form.denominator());
  }

  @Override
  public Optional<Matrix<BigRational>> asRationals() {
    return Optional.of(this);
  }

  @Override
  public long bitsPerProduct() {
    BigInteger largestSum = BigInteger.ZERO;
    for (Vector<BigRational> row : rows()) {
      RationalVector entries = RationalVector.from(row);
      largestSum = largestSum.max(entries.numerators().abs().sum().divide(entries.denominator()));
    }
    return denominator().value().bitLength() + Math.max(largestSum.bitLength() - 1L, 0);
  }

  private Prepared prepared() {
    Prepared form = prepared;
    if (form == null) {
      form = prepare();
      prepared = form;
    }
    return form;
  }

  private Prepared prepare() {
    List<RationalVector> rows = new ArrayList<>(rowCount());
    BigInteger common = BigInteger.ONE;
    int widestRow = 0;
    for (Vector<BigRational> row : rows()) {
      RationalVector entries = RationalVector.from(row);
      rows.add(entries);
      common = Integers.lcm(common, entries.denominator());
      widestRow = Math.max(widestRow, entries.denominator().bitLength());
    }
    // Rows with unrelated denominators stay small: their scales go into the vector instead.
    boolean scaled = common.bitLength() > widestRow + Byte.SIZE;
    List<IntegerVector> integers = new ArrayList<>(rowCount());
    BigInteger[] scales = new BigInteger[rowCount()];
    for (int x = 0; x < scales.length; x++) {
      RationalVector row = rows.get(x);
      integers.add(scaled ? row.numerators() : row.numeratorsOver(Denominator.of(common)));
      scales[x] = Integers.divide(common, row.denominator());
    }
    return new Prepared(
        new IntegerMatrix(integers, columnCount()),
        scaled ? IntegerVector.wrap(scales) : null,
        Denominator.of(common));
  }
}
