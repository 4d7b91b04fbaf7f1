package exactrl.expression;

import exactrl.catalog.Type;
import exactrl.expression.Expression.Binary;
import exactrl.expression.Expression.Conversion;
import exactrl.expression.Expression.Negation;
import java.util.Optional;
import java.util.Set;

/** The types that operators take and give. A result is empty if the operands do not fit. */
final class Operators {
  private static final Set<Type> STRUCTURED = Set.of(Type.JOINT_STATE, Type.POLICY, Type.HISTORY);

  private Operators() {}

  /** States, arms and actions are numbered, but none of them stands for another. */
  static Optional<Expression> convert(Expression found, Type wanted) {
    Type type = found.type();
    if (type == wanted || wanted == Type.COMPOUND) {
      return Optional.of(found);
    }
    boolean fits =
        type.isWhole()
            ? wanted == Type.SCALAR
                || wanted == Type.COUNT
                || (type == Type.COUNT && wanted.isWhole())
            : type == Type.COMPOUND && !STRUCTURED.contains(wanted);
    return onlyIf(fits, new Conversion(found, wanted));
  }

  static Optional<Expression> negation(Expression operand) {
    Expression inner = scalarIfNumber(operand);
    return onlyIf(
        inner.type() == Type.SCALAR || isArray(inner.type()), new Negation(inner, inner.type()));
  }

  static Optional<Expression> arithmetic(Operator operator, Expression first, Expression second) {
    Expression left = scalarIfNumber(first);
    Expression right = scalarIfNumber(second);
    Type a = left.type();
    Type b = right.type();
    boolean linear = a == Type.SCALAR || isArray(a);
    boolean fits =
        switch (operator) {
          case TIMES ->
              (linear && b == Type.SCALAR)
                  || (a == Type.SCALAR && isArray(b))
                  || (b == Type.MATRIX && (a == Type.VECTOR || a == Type.MATRIX));
          case DIVIDE -> linear && b == Type.SCALAR;
          default -> linear && a == b;
        };
    return onlyIf(fits, new Binary(operator, left, right, a == Type.SCALAR ? b : a));
  }

  static Optional<Expression> comparison(Operator relation, Expression left, Expression right) {
    Type a = left.type();
    Type b = right.type();
    Expression asTheyAre = new Binary(relation, left, right, Type.FLAG);
    if (a.isWhole() && b.isWhole()) {
      return onlyIf(a == b || a == Type.COUNT || b == Type.COUNT, asTheyAre);
    }
    boolean equality = relation == Operator.EQUAL || relation == Operator.UNEQUAL;
    if (equality && (a == b || a == Type.COMPOUND || b == Type.COMPOUND)) {
      return Optional.of(asTheyAre);
    }
    Expression first = scalarIfNumber(left);
    Expression second = scalarIfNumber(right);
    return onlyIf(
        first.type() == Type.SCALAR && second.type() == Type.SCALAR,
        new Binary(relation, first, second, Type.FLAG));
  }

  static boolean isArray(Type type) {
    return type == Type.VECTOR || type == Type.JOINT_VECTOR || type == Type.MATRIX;
  }

  private static Expression scalarIfNumber(Expression operand) {
    return convert(operand, Type.SCALAR).orElse(operand);
  }

  private static Optional<Expression> onlyIf(boolean fits, Expression result) {
    return fits ? Optional.of(result) : Optional.empty();
  }
}
