package exactrl.expression;

import exactrl.InvalidInputException;
import exactrl.catalog.Parameter;
import exactrl.catalog.Role;
import exactrl.catalog.Shape;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Reads the sizes off a definition's arguments, and refuses arguments that disagree on them. */
final class Signature {
  private final Parameter[] parameters;
  private final List<String> names;
  private final int states;
  private final int arms;
  private final int actions;

  Signature(List<Parameter> parameters) {
    this.parameters = parameters.toArray(Parameter[]::new);
    this.names = List.copyOf(parameters.stream().map(Parameter::name).toList());
    int counted = position(parameter -> parameter.role() == Role.STATES);
    this.states =
        counted >= 0 ? counted : position(p -> p.type() == Type.VECTOR || p.type() == Type.MATRIX);
    this.arms = position(parameter -> parameter.role() == Role.ARMS);
    this.actions = position(parameter -> parameter.role() == Role.ACTIONS);
  }

  List<String> names() {
    return names;
  }

  <T> Shape shapeOf(List<Value<T>> values) {
    Shape shape = new Shape(size(values, states), size(values, arms), size(values, actions));
    for (int i = 0; i < parameters.length; i++) {
      if (!fits(parameters[i].type(), values.get(i), shape)) {
        throw misfit(parameters[i].name(), parameters[i].type(), shape);
      }
    }
    return shape;
  }

  private int position(Predicate<Parameter> wanted) {
    return IntStream.range(0, parameters.length)
        .filter(i -> wanted.test(parameters[i]))
        .findFirst()
        .orElse(-1);
  }

  private static <T> int size(List<Value<T>> values, int position) {
    if (position < 0) {
      return 0;
    }
    Value<T> value = values.get(position);
    if (value instanceof Value.Numbers<T> numbers) {
      return numbers.vector().size();
    } else if (value instanceof Value.Table<T> table) {
      return table.matrix().rowCount();
    }
    return value instanceof Value.Whole<T> whole ? whole.number() : 0;
  }

  private static <T> boolean fits(Type type, Value<T> value, Shape shape) {
    if (value instanceof Value.Scalar) {
      return type == Type.SCALAR;
    } else if (value instanceof Value.Numbers<T> numbers) {
      int size = numbers.vector().size();
      return type == Type.VECTOR
          ? size == shape.states()
          : type == Type.JOINT_VECTOR && size == shape.jointSpace().size();
    }
    return switch (type) {
      case MATRIX ->
          value instanceof Value.Table<T> table
              && table.matrix().rowCount() == shape.states()
              && table.matrix().columnCount() == shape.states();
      case FLAG -> value instanceof Value.Flag;
      case STATE, ARM, ACTION, COUNT ->
          value instanceof Value.Whole<T> whole && fits(type, whole.number(), shape);
      case JOINT_STATE ->
          value instanceof Value.Sequence<T> list
              && list.items().size() == shape.arms()
              && list.items().stream().allMatch(state -> fits(Type.STATE, state, shape));
      // The definitions that take a policy or a history check it themselves.
      default -> type == Type.POLICY || type == Type.HISTORY;
    };
  }

  static boolean fits(Type type, int whole, Shape shape) {
    return whole >= 0 && (type == Type.COUNT || whole < shape.extent(type));
  }

  static InvalidInputException misfit(String name, Type type, Shape shape) {
    return new InvalidInputException(name, "expected " + expected(type, shape));
  }

  private static String expected(Type type, Shape shape) {
    return type.description()
        + switch (type) {
          case VECTOR -> " of length " + shape.states() + ", the number of states";
          case JOINT_VECTOR -> ", of length " + shape.jointSpace().size();
          case MATRIX -> " of size " + shape.states() + " by " + shape.states();
          case STATE, ARM, ACTION -> " from 0 and below " + shape.extent(type);
          case JOINT_STATE ->
              " of length " + shape.arms() + ", with states below " + shape.states();
          case COUNT -> " that is not negative";
          default -> "";
        };
  }
}
