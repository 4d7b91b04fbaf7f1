package exactrl.field;

import java.util.stream.IntStream;

/** The identity matrix, and its rows. */
public final class Identity {
  private Identity() {}

  public static <T> Matrix<T> matrix(Field<T> field, int size) {
    return field.matrix(IntStream.range(0, size).mapToObj(x -> row(field, size, x)).toList());
  }

  /** The vector that is 1 at the index, and 0 elsewhere. */
  public static <T> Vector<T> row(Field<T> field, int size, int index) {
    return field.vector(size, i -> i == index ? field.one() : field.zero());
  }
}
