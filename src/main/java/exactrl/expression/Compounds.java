package exactrl.expression;

import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.Field;
import java.util.List;

/** The checks on compound results, whose shape is known only once they are computed. */
final class Compounds<T> {
  private final Field<T> field;

  Compounds(Field<T> field) {
    this.field = field;
  }

  /** A computed value in the form that the type has, or the error that it has another. */
  Value<T> cast(Value<T> value, Type wanted) {
    if (wanted == Type.SCALAR && value instanceof Value.Whole<T> whole) {
      return new Value.Scalar<>(field.of(whole.number()));
    }
    if ((wanted == Type.VECTOR || wanted == Type.JOINT_VECTOR)
        && value instanceof Value.Sequence<T> list) {
      return new Value.Numbers<>(field.vector(list.items().stream().map(this::number).toList()));
    }
    boolean fits =
        switch (wanted) {
          case SCALAR -> value instanceof Value.Scalar;
          case VECTOR, JOINT_VECTOR -> value instanceof Value.Numbers;
          case MATRIX -> value instanceof Value.Table;
          case FLAG -> value instanceof Value.Flag;
          case STATE, COUNT, ARM, ACTION -> value instanceof Value.Whole;
          default -> true;
        };
    if (!fits) {
      boolean inexact = value instanceof Value.Enclosure || value instanceof Value.Word;
      throw undefined(
          inexact
              ? "an enclosure or an infinity is compared with notAbove(a, b)"
              : "a part of a result is not " + wanted.description());
    }
    return value;
  }

  T number(Value<T> value) {
    return ((Value.Scalar<T>) cast(value, Type.SCALAR)).number();
  }

  /** Equality of any two values, part by part. */
  boolean equal(Value<T> a, Value<T> b) {
    return Values.match(
        a,
        b,
        (x, y) ->
            (x instanceof Value.Flag || (x instanceof Value.Word && y instanceof Value.Word))
                ? x.equals(y)
                : field.equal(number(x), number(y)));
  }

  static <T> List<Value<T>> items(Value<T> value) {
    return Values.items(value).orElseThrow(() -> undefined("a part of a result is not a list"));
  }

  static <T> Value<T> member(Value<T> value, String name) {
    if (!(value instanceof Value.Struct<T> struct)) {
      throw undefined("a part of a result has no members");
    }
    Value<T> member = struct.members().get(name);
    if (member == null) {
      throw undefined(Names.unknown("member", name, struct.members().keySet()));
    }
    return member;
  }

  static int inRange(int index, int size) {
    if (index < 0 || index >= size) {
      throw undefined("there is no entry " + index + " among " + size);
    }
    return index;
  }

  static InvalidInputException undefined(String reason) {
    return new InvalidInputException("", reason);
  }
}
