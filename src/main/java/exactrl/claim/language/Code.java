package exactrl.claim.language;

import exactrl.catalog.Value;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import java.util.function.Function;
import java.util.function.Predicate;

/** An expression whose type has been checked, so that the casts here cannot fail. */
record Code<T>(Sort sort, Function<Frame<T>, Value<T>> body) {
  static <T> Code<T> constant(Sort sort, Value<T> value) {
    return new Code<>(sort, frame -> value);
  }

  static <T> Code<T> truth(Predicate<Frame<T>> test) {
    Value<T> yes = new Value.Flag<>(true);
    Value<T> no = new Value.Flag<>(false);
    return new Code<>(Sort.BOOLEAN, frame -> test.test(frame) ? yes : no);
  }

  Value<T> value(Frame<T> frame) {
    return body.apply(frame);
  }

  T number(Frame<T> frame) {
    return ((Value.Scalar<T>) body.apply(frame)).number();
  }

  boolean holds(Frame<T> frame) {
    return ((Value.Flag<T>) body.apply(frame)).holds();
  }

  int whole(Frame<T> frame) {
    return ((Value.Whole<T>) body.apply(frame)).number();
  }

  Vector<T> vector(Frame<T> frame) {
    return ((Value.Numbers<T>) body.apply(frame)).vector();
  }

  Matrix<T> matrix(Frame<T> frame) {
    return ((Value.Table<T>) body.apply(frame)).matrix();
  }
}
