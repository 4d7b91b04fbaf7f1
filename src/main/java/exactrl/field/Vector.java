package exactrl.field;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable row vector over a field. The methods here define the bulk operations, and with them
 * the order of summation; a field's own vector overrides them only to be faster.
 */
public abstract class Vector<T> {
  /** In {@link #select}, the index that stands for an entry of 0. */
  public static final int NONE = -1;

  protected Vector() {}

  public abstract Field<T> field();

  public abstract int size();

  public abstract T get(int index);

  public List<T> toList() {
    List<T> entries = new ArrayList<>(size());
    for (int i = 0; i < size(); i++) {
      entries.add(get(i));
    }
    return Collections.unmodifiableList(entries);
  }

  public Vector<T> plus(Vector<T> other) {
    return zip(other, field()::add);
  }

  public Vector<T> minus(Vector<T> other) {
    return zip(other, field()::subtract);
  }

  /** The entrywise product. */
  public Vector<T> timesEach(Vector<T> other) {
    return zip(other, field()::multiply);
  }

  /** The entrywise minimum. */
  public Vector<T> min(Vector<T> other) {
    return zip(other, field()::min);
  }

  /** Each entry v as max(0, v). */
  public Vector<T> positivePart() {
    return map(entry -> field().max(field().zero(), entry));
  }

  public Vector<T> abs() {
    return map(field()::abs);
  }

  /** Each entry v as {@code scalar} − v. */
  public Vector<T> subtractedFrom(T scalar) {
    return map(entry -> field().subtract(scalar, entry));
  }

  public Vector<T> scale(T factor) {
    return map(entry -> field().multiply(entry, factor));
  }

  public Vector<T> dividedBy(T divisor) {
    return map(entry -> field().divide(entry, divisor));
  }

  /** The sum of the entries, first to last. */
  public T sum() {
    T sum = field().zero();
    for (int i = 0; i < size(); i++) {
      sum = field().add(sum, get(i));
    }
    return sum;
  }

  public T dot(Vector<T> other) {
    return timesEach(other).sum();
  }

  /** The largest entry of a vector that is not empty. */
  public T largest() {
    return fold(field()::max);
  }

  /** The smallest entry of a vector that is not empty. */
  public T smallest() {
    return fold(field()::min);
  }

  /** Each entry less the smallest, in a vector that is not empty. */
  public Vector<T> aboveSmallest() {
    T smallest = smallest();
    return minus(field().vector(size(), i -> smallest));
  }

  /** The largest absolute difference from another vector's entries; neither is empty. */
  public T distance(Vector<T> other) {
    return minus(other).abs().largest();
  }

  /** Whether the {@link #distance} from another vector is below a bound. */
  public boolean isCloserThan(T bound, Vector<T> other) {
    return field().less(distance(other), bound);
  }

  /** For each index, the sum of the entries ranked strictly ahead of it, taken in rank order. */
  public Vector<T> sumsAhead(Ranking ranking) {
    requireSize(ranking.size());
    List<T> running = new ArrayList<>(List.of(field().zero()));
    for (int rank = 0; rank + 1 < size(); rank++) {
      running.add(field().add(running.get(rank), get(ranking.indexAt(rank))));
    }
    return field().vector(size(), i -> running.get(ranking.countAhead(i)));
  }

  /**
   * What a budget takes of each entry v when it is spent in rank order: min(v, max(0, budget − s)),
   * where s is the {@linkplain #sumsAhead sum ahead}.
   */
  public Vector<T> takenBy(T budget, Ranking ranking) {
    return min(sumsAhead(ranking).subtractedFrom(budget).positivePart());
  }

  /** The entries at these indices, with 0 for {@link #NONE}. */
  public Vector<T> select(int[] indices) {
    return field()
        .vector(indices.length, i -> indices[i] == NONE ? field().zero() : get(indices[i]));
  }

  /** The entries from {@code from} up to, and not including, {@code to}. */
  public final Vector<T> slice(int from, int to) {
    int[] indices = new int[to - from];
    for (int i = 0; i < indices.length; i++) {
      indices[i] = from + i;
    }
    return select(indices);
  }

  public Vector<T> concat(Vector<T> other) {
    return field().vector(size() + other.size(), i -> i < size() ? get(i) : other.get(i - size()));
  }

  /** The product v·M: entry y is the sum over x, ascending, of v(x)·M(x, y). */
  public final Vector<T> times(Matrix<T> matrix) {
    requireSize(matrix.rowCount());
    return contract(matrix, 1);
  }

  /**
   * The product with a matrix of twice as many rows: v − part takes the first, and part the rest.
   */
  public Vector<T> splitTimes(Vector<T> part, Matrix<T> matrix) {
    return minus(part).concat(part).times(matrix);
  }

  /**
   * Reads this vector as a tensor, multiplies its first axis by a matrix, and makes that axis the
   * last. Doing so once for each axis applies a Kronecker product without building it.
   */
  public final Vector<T> timesAlongFirstAxis(Matrix<T> matrix) {
    int rest = size() / matrix.rowCount();
    requireSize(rest * matrix.rowCount());
    return contract(matrix, rest);
  }

  /** Entry r·columns + y is the sum over x of v(x·rest + r)·M(x, y). */
  protected Vector<T> contract(Matrix<T> matrix, int rest) {
    Field<T> field = field();
    int columns = matrix.columnCount();
    return field.vector(
        rest * columns,
        i -> {
          T sum = field.zero();
          for (int x = 0; x < matrix.rowCount(); x++) {
            sum =
                field.add(
                    sum, field.multiply(get(x * rest + i / columns), matrix.get(x, i % columns)));
          }
          return sum;
        });
  }

  /** Whether the entry at one index is less than that at another. */
  boolean isLess(int index, int other) {
    return field().less(get(index), get(other));
  }

  /** The indices of the entries that are not 0. */
  int[] support() {
    return IntStream.range(0, size()).filter(i -> !field().equal(get(i), field().zero())).toArray();
  }

  /** As {@link AffineForm#maxima}. */
  Vector<T> maxima(List<List<AffineForm<T>>> groups) {
    T sum = sum();
    return field()
        .vector(
            groups.size(),
            i ->
                groups.get(i).stream()
                    .map(form -> form.at(this, sum))
                    .reduce(field()::max)
                    .orElseThrow());
  }

  protected final void requireSize(int expected) {
    if (size() != expected) {
      throw new IllegalArgumentException("expected " + expected + " entries, found " + size());
    }
  }

  private Vector<T> map(UnaryOperator<T> operation) {
    return field().vector(size(), i -> operation.apply(get(i)));
  }

  private Vector<T> zip(Vector<T> other, BinaryOperator<T> operation) {
    other.requireSize(size());
    return field().vector(size(), i -> operation.apply(get(i), other.get(i)));
  }

  private T fold(BinaryOperator<T> operation) {
    T result = get(0);
    for (int i = 1; i < size(); i++) {
      result = operation.apply(result, get(i));
    }
    return result;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Vector<?> vector && toList().equals(vector.toList());
  }

  @Override
  public final int hashCode() {
    return toList().hashCode();
  }

  @Override
  public String toString() {
    return toList().toString();
  }
}
