package exactrl.claim.language;

import static exactrl.claim.language.Conversions.inRange;

import exactrl.catalog.Value;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import java.util.List;
import java.util.Optional;

/** The meaning of a[i]. */
final class Entries {
  private Entries() {}

  /** The type of an index into this type; {@link Sort#COMPOUND} stands for any integer. */
  static Optional<Sort> indexOf(Sort array) {
    return switch (array) {
      case VECTOR, MATRIX -> Optional.of(Sort.STATE);
      case JOINT_VECTOR -> Optional.of(Sort.JOINT_STATE);
      case JOINT_STATE -> Optional.of(Sort.ARM);
      case COMPOUND -> Optional.of(Sort.COMPOUND);
      default -> Optional.empty();
    };
  }

  static <T> Code<T> entry(Code<T> array, Code<T> index) {
    return switch (array.sort()) {
      case VECTOR -> new Code<>(Sort.SCALAR, frame -> at(array.vector(frame), index.whole(frame)));
      case JOINT_VECTOR ->
          new Code<>(
              Sort.SCALAR, frame -> at(array.vector(frame), rank(frame.shape, index.value(frame))));
      case MATRIX ->
          new Code<>(
              Sort.VECTOR,
              frame -> {
                Matrix<T> matrix = array.matrix(frame);
                return new Value.Numbers<>(
                    matrix.row(inRange(index.whole(frame), matrix.rowCount())));
              });
      default ->
          new Code<>(
              array.sort() == Sort.JOINT_STATE ? Sort.STATE : Sort.COMPOUND,
              frame -> {
                List<Value<T>> items = Conversions.items(array.value(frame));
                return items.get(inRange(index.whole(frame), items.size()));
              });
    };
  }

  private static <T> Value<T> at(Vector<T> vector, int index) {
    return new Value.Scalar<>(vector.get(inRange(index, vector.size())));
  }

  private static <T> int rank(Shape shape, Value<T> jointState) {
    return shape
        .jointSpace()
        .rank(
            Conversions.items(jointState).stream()
                .map(state -> ((Value.Whole<T>) state).number())
                .toList());
  }
}
