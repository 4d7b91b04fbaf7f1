package exactrl.claim.language;

import exactrl.catalog.Value;
import exactrl.field.Field;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Arithmetic and comparison. A result is empty if the operator does not take those types. */
final class Operators<T> {
  private final Field<T> field;
  private final Conversions<T> conversions;

  Operators(Field<T> field) {
    this.field = field;
    this.conversions = new Conversions<>(field);
  }

  Optional<Code<T>> arithmetic(String operator, Code<T> left, Code<T> right) {
    boolean additive = operator.equals("+") || operator.equals("-");
    if (left.sort().isNumeric() && right.sort().isNumeric()) {
      return Optional.of(scalars(operator, scalar(left), scalar(right)));
    } else if (additive) {
      return left.sort() == right.sort() ? entrywise(operator, left, right) : Optional.empty();
    } else if (right.sort().isNumeric()) {
      return scaled(operator, left, scalar(right));
    } else if (operator.equals("/")) {
      return Optional.empty();
    }
    return left.sort().isNumeric() ? scaled(operator, right, scalar(left)) : product(left, right);
  }

  Optional<Code<T>> compare(String relation, Code<T> left, Code<T> right) {
    if (relation.equals("!=")) {
      return compare("==", left, right).map(equal -> Code.truth(frame -> !equal.holds(frame)));
    }
    boolean compound = left.sort() == Sort.COMPOUND || right.sort() == Sort.COMPOUND;
    boolean numeric = left.sort().isNumeric() && right.sort().isNumeric();
    if (relation.equals("==") && (compound || (!numeric && left.sort() == right.sort()))) {
      return Optional.of(
          Code.truth(frame -> conversions.equal(left.value(frame), right.value(frame))));
    }
    if (!numeric && !(left.sort().isIndex() && left.sort() == right.sort())) {
      return Optional.empty();
    }
    Code<T> a = scalar(left);
    Code<T> b = scalar(right);
    return Optional.of(
        switch (relation) {
          case "<" -> Code.truth(frame -> field.less(a.number(frame), b.number(frame)));
          case "<=" -> Code.truth(frame -> field.lessOrEqual(a.number(frame), b.number(frame)));
          case ">" -> Code.truth(frame -> field.less(b.number(frame), a.number(frame)));
          case ">=" -> Code.truth(frame -> field.lessOrEqual(b.number(frame), a.number(frame)));
          default -> Code.truth(frame -> field.equal(a.number(frame), b.number(frame)));
        });
  }

  /** The right side is evaluated only if it matters, so the left one can guard it. */
  static <T> Code<T> logic(String connective, Code<T> a, Code<T> b) {
    return switch (connective) {
      case "and" -> Code.truth(frame -> a.holds(frame) && b.holds(frame));
      case "or" -> Code.truth(frame -> a.holds(frame) || b.holds(frame));
      case "implies" -> Code.truth(frame -> !a.holds(frame) || b.holds(frame));
      default -> Code.truth(frame -> a.holds(frame) == b.holds(frame));
    };
  }

  /** Arithmetic where an integer is needed, as in a number of steps t + 1. */
  static <T> Code<T> counts(String operator, Code<T> a, Code<T> b) {
    IntBinaryOperator operation =
        switch (operator) {
          case "+" -> Math::addExact;
          case "-" -> Math::subtractExact;
          default -> Math::multiplyExact;
        };
    return new Code<>(
        Sort.COUNT,
        frame -> new Value.Whole<>(operation.applyAsInt(a.whole(frame), b.whole(frame))));
  }

  private Code<T> scalar(Code<T> code) {
    Code<T> numeric = code.sort().isIndex() ? new Code<>(Sort.COUNT, code.body()) : code;
    return conversions.convert(numeric, Sort.SCALAR).orElseThrow();
  }

  private BinaryOperator<T> operation(String operator) {
    return switch (operator) {
      case "+" -> field::add;
      case "-" -> field::subtract;
      case "*" -> field::multiply;
      default -> (a, b) -> field.equal(b, field.zero()) ? field.zero() : field.divide(a, b);
    };
  }

  private Code<T> scalars(String operator, Code<T> a, Code<T> b) {
    BinaryOperator<T> operation = operation(operator);
    return new Code<>(
        Sort.SCALAR,
        frame -> new Value.Scalar<>(operation.apply(a.number(frame), b.number(frame))));
  }

  private Optional<Code<T>> entrywise(String operator, Code<T> a, Code<T> b) {
    BinaryOperator<Vector<T>> operation = operator.equals("+") ? Vector::plus : Vector::minus;
    if (a.sort().isVector()) {
      return Optional.of(
          new Code<>(
              a.sort(),
              frame -> new Value.Numbers<>(operation.apply(a.vector(frame), b.vector(frame)))));
    }
    return onlyIf(
        a.sort() == Sort.MATRIX,
        new Code<>(
            Sort.MATRIX,
            frame -> {
              Matrix<T> first = a.matrix(frame);
              Matrix<T> second = b.matrix(frame);
              return rows(first, x -> operation.apply(first.row(x), second.row(x)));
            }));
  }

  private Optional<Code<T>> scaled(String operator, Code<T> array, Code<T> scalar) {
    BinaryOperator<T> operation = operation(operator);
    return onlyIf(
        array.sort().isVector() || array.sort() == Sort.MATRIX,
        new Code<>(
            array.sort(),
            frame -> {
              T factor = scalar.number(frame);
              if (array.sort().isVector()) {
                return new Value.Numbers<>(each(array.vector(frame), operation, factor));
              }
              Matrix<T> matrix = array.matrix(frame);
              return rows(matrix, x -> each(matrix.row(x), operation, factor));
            }));
  }

  private Optional<Code<T>> product(Code<T> a, Code<T> b) {
    return onlyIf(
        b.sort() == Sort.MATRIX && (a.sort() == Sort.VECTOR || a.sort() == Sort.MATRIX),
        new Code<>(
            a.sort(),
            frame ->
                a.sort() == Sort.VECTOR
                    ? new Value.Numbers<>(a.vector(frame).times(b.matrix(frame)))
                    : new Value.Table<>(a.matrix(frame).times(b.matrix(frame)))));
  }

  private Vector<T> each(Vector<T> vector, BinaryOperator<T> operation, T operand) {
    return field.vector(vector.size(), i -> operation.apply(vector.get(i), operand));
  }

  private Value<T> rows(Matrix<T> like, IntFunction<Vector<T>> row) {
    return new Value.Table<>(
        field.matrix(IntStream.range(0, like.rowCount()).mapToObj(row).toList()));
  }

  private Optional<Code<T>> onlyIf(boolean typesFit, Code<T> code) {
    return typesFit ? Optional.of(code) : Optional.empty();
  }
}
