package exactrl.catalog;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Field;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An argument or a result of a definition, with its numbers in the field of {@code T}. */
public sealed interface Value<T> {
  record Scalar<T>(T number) implements Value<T> {}

  record Numbers<T>(Vector<T> vector) implements Value<T> {}

  record Table<T>(Matrix<T> matrix) implements Value<T> {}

  record Flag<T>(boolean holds) implements Value<T> {}

  /** A state, an action or a count. */
  record Whole<T>(int number) implements Value<T> {}

  /** A variant's name, or "inf" in a field that has no infinity. */
  record Word<T>(String text) implements Value<T> {}

  /** An irrational number, proved to lie between two bounds. */
  record Enclosure<T>(T lo, T hi) implements Value<T> {}

  record Sequence<T>(List<Value<T>> items) implements Value<T> {
    public Sequence {
      items = List.copyOf(items);
    }
  }

  /** Named values, in the order given. */
  record Struct<T>(Map<String, Value<T>> members) implements Value<T> {
    public Struct {
      members = Collections.unmodifiableMap(new LinkedHashMap<>(members));
    }
  }

  /** A sequence of states, actions or counts. */
  static <T> Value<T> wholes(List<Integer> numbers) {
    return new Sequence<>(numbers.stream().<Value<T>>map(Whole::new).toList());
  }

  /** The nearest value in another field. */
  static <T> Value<T> in(Field<T> field, Value<BigRational> exact) {
    return Values.convert(exact, field::of, field::vectorOf, field);
  }
}
