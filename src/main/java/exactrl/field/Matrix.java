package exactrl.field;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable matrix over a field. Keep one to multiply by it often: it prepares itself once. */
public class Matrix<T> {
  private final Field<T> field;
  private final List<Vector<T>> rows;
  private final int columns;

  protected Matrix(Field<T> field, List<Vector<T>> rows, int columns) {
    this.field = field;
    this.rows = List.copyOf(rows);
    this.columns = columns;
    for (int x = 0; x < rows.size(); x++) {
      if (rows.get(x).size() != columns) {
        throw new InvalidInputException(
            "", "row " + x + " has " + rows.get(x).size() + " entries, expected " + columns);
      }
    }
  }

  public final Field<T> field() {
    return field;
  }

  public final int rowCount() {
    return rows.size();
  }

  public final int columnCount() {
    return columns;
  }

  public final List<Vector<T>> rows() {
    return rows;
  }

  public final Vector<T> row(int x) {
    return rows.get(x);
  }

  public final T get(int x, int y) {
    return rows.get(x).get(y);
  }

  public final Vector<T> column(int y) {
    return field.vector(rowCount(), x -> get(x, y));
  }

  public final Matrix<T> transpose() {
    return field.matrix(IntStream.range(0, columns).mapToObj(this::column).toList(), rowCount());
  }

  public final Matrix<T> times(Matrix<T> other) {
    return field.matrix(rows.stream().map(row -> row.times(other)).toList(), other.columns);
  }

  /** The product M·v with a column vector: entry x is row x's dot product with v. */
  public Vector<T> timesColumn(Vector<T> column) {
    return field.vector(rowCount(), x -> row(x).dot(column));
  }

  /** This matrix's rows, then the other's. */
  public final Matrix<T> above(Matrix<T> other) {
    List<Vector<T>> all = new ArrayList<>(rows);
    all.addAll(other.rows);
    return field.matrix(all, columns);
  }

  /** This matrix, if its entries are plain rationals, for which there are faster exact methods. */
  public Optional<Matrix<BigRational>> asRationals() {
    return Optional.empty();
  }

  /**
   * About how many bits a product with this matrix can add to a number; 0 if numbers never grow.
   */
  public long bitsPerProduct() {
    return 0;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Matrix<?> matrix
        && columns == matrix.columns
        && rows.equals(matrix.rows);
  }

  @Override
  public final int hashCode() {
    return rows.hashCode();
  }

  @Override
  public final String toString() {
    return rows.toString();
  }
}
