package exactrl.expression;

import static exactrl.expression.Code.FRAME;

import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import java.util.stream.Stream;

/** How compiled code holds the value of each type, and applies an operation to such values. */
final class Operands {
  static final Code FIELD = FRAME.call("field");
  static final Code ZERO = FIELD.call("zero");

  private Operands() {}

  /** The class that holds a value of this type while a method runs. A scalar is the field's T. */
  static Class<?> held(Type type) {
    return switch (type) {
      case SCALAR -> Object.class;
      case VECTOR, JOINT_VECTOR -> Vector.class;
      case MATRIX -> Matrix.class;
      case FLAG -> boolean.class;
      default -> type.isWhole() ? int.class : Value.class;
    };
  }

  static Code wrap(Code code) {
    return code.leaves() == Value.class ? code : FRAME.call("wrap", code);
  }

  static Code unwrap(Code value, Type type) {
    return switch (type) {
      case SCALAR -> value.as(Value.Scalar.class).call("number");
      case VECTOR, JOINT_VECTOR -> value.as(Value.Numbers.class).call("vector");
      case MATRIX -> value.as(Value.Table.class).call("matrix");
      case FLAG -> value.as(Value.Flag.class).call("holds");
      default -> type.isWhole() ? value.as(Value.Whole.class).call("number") : value;
    };
  }

  /** Scalars go straight to the field, so that the JIT compiler sees what Java code would be. */
  static Code apply(String operation, Code... operands) {
    boolean scalars = Stream.of(operands).allMatch(operand -> operand.leaves() == Object.class);
    return (scalars ? FIELD : FRAME).call(operation, operands);
  }

  static Code quotient(Code dividend, Code divisor) {
    return dividend.once(
        a -> divisor.once(b -> equal(b, ZERO).choose(ZERO, FIELD.call("divide", a, b))));
  }

  static Code equal(Code a, Code b) {
    boolean plain =
        a.leaves() == b.leaves() && (a.leaves() == Object.class || a.leaves().isPrimitive());
    return plain ? apply("equal", a, b) : FRAME.call("equal", wrap(a), wrap(b));
  }

  /** A value that is used again can grow without end, so its length counts as work. */
  static Code keep(Code value) {
    if (value.leaves() != Object.class) {
      return value.leaves().isPrimitive() ? value : FRAME.call("keep", value);
    }
    return value.once(
        number ->
            FRAME
                .call("explodes", FIELD.call("bits", number))
                .choose(FIELD.call("enclosed", number), number));
  }
}
