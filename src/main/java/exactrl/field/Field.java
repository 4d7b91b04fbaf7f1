package exactrl.field;

import ch.obermuhlner.math.big.BigRational;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * An ordered field: the operations on plain values of type {@code T}. No comparison has a
 * tolerance.
 *
 * <p>An instance needs only the abstract methods. It may return its own {@link Vector} and {@link
 * Matrix} to make the bulk operations faster, with the same results.
 */
public interface Field<T> {
  T zero();

  T one();

  /** The element nearest to a rational. */
  T of(BigRational value);

  default T of(long value) {
    return of(Rationals.of(value));
  }

  T add(T a, T b);

  T subtract(T a, T b);

  T multiply(T a, T b);

  /**
   * a / b. For b = 0 the exact field throws {@link ArithmeticException}, and doubles follow IEEE.
   */
  T divide(T a, T b);

  boolean less(T a, T b);

  boolean lessOrEqual(T a, T b);

  boolean equal(T a, T b);

  /** An operation and not a branch, so that a field can keep it as a term. */
  T min(T a, T b);

  /** An operation and not a branch, so that a field can keep it as a term. */
  T max(T a, T b);

  default T negate(T a) {
    return subtract(zero(), a);
  }

  default T abs(T a) {
    return max(a, negate(a));
  }

  /**
   * The square root. Here and in {@link #exp} and {@link #ln}, doubles follow {@link StrictMath}.
   * The rationals throw {@link ArithmeticException} where there is no value, and {@link
   * IrrationalException} where it is not one of them.
   *
   * @throws Logarithms.UnavailableException if the field has no such operation
   */
  @SuppressWarnings("DoNotCallSuggester")
  default T sqrt(T a) {
    throw new Logarithms.UnavailableException("square roots");
  }

  /** e to the power a; see {@link #sqrt}. */
  @SuppressWarnings("DoNotCallSuggester")
  default T exp(T a) {
    throw new Logarithms.UnavailableException("exponentials");
  }

  /** The natural logarithm; see {@link #sqrt}. */
  @SuppressWarnings("DoNotCallSuggester")
  default T ln(T a) {
    throw new Logarithms.UnavailableException();
  }

  /** About how many bits a number takes; 0 in a field whose numbers never grow. */
  default long bits(T a) {
    return 0;
  }

  /**
   * The same number, for a computation whose fractions are growing too long. A field that can do so
   * encloses whatever is computed from it.
   *
   * @throws IrrationalException in a field of fractions alone
   */
  default T enclosed(T a) {
    return a;
  }

  default Vector<T> vector(List<T> entries) {
    return new ListVector<>(this, entries);
  }

  /** The vector whose i-th entry is {@code entry.apply(i)}. */
  default Vector<T> vector(int size, IntFunction<T> entry) {
    List<T> entries = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      entries.add(entry.apply(i));
    }
    return vector(entries);
  }

  /**
   * The vector of numbers written as {@link Rationals#parse} reads them, such as "0.1" or "2/7".
   */
  default Vector<T> vectorOf(String... entries) {
    return vector(entries.length, i -> of(Rationals.parse(entries[i])));
  }

  /** The vector nearest to an exact one. */
  default Vector<T> vectorOf(Vector<BigRational> exact) {
    return vector(exact.size(), i -> of(exact.get(i)));
  }

  /** The matrix with these rows, each of {@code columns} entries. */
  default Matrix<T> matrix(List<Vector<T>> rows, int columns) {
    return new Matrix<>(this, rows, columns);
  }

  /** The matrix with these rows; without any, it is 0 × 0. */
  default Matrix<T> matrix(List<Vector<T>> rows) {
    return matrix(rows, rows.isEmpty() ? 0 : rows.get(0).size());
  }

  /** The matrix whose rows are written with spaces between their numbers, such as "1/2 1/2". */
  default Matrix<T> matrixOf(String... rows) {
    return matrix(List.of(rows).stream().map(row -> vectorOf(row.strip().split(" +"))).toList());
  }

  /** The matrix nearest to an exact one. */
  default Matrix<T> matrixOf(Matrix<BigRational> exact) {
    return matrix(exact.rows().stream().map(this::vectorOf).toList(), exact.columnCount());
  }

  /** The vector of integers, each divided by the same positive integer. */
  default Vector<T> fractions(long[] numerators, long denominator) {
    return vector(numerators.length, i -> divide(of(numerators[i]), of(denominator)));
  }

  /**
   * The logarithms of this field's numbers.
   *
   * @throws Logarithms.UnavailableException if it has none
   */
  @SuppressWarnings("DoNotCallSuggester")
  default Logarithms<T> logarithms() {
    throw new Logarithms.UnavailableException();
  }
}
