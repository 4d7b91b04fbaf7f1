package exactrl.expression;

import exactrl.catalog.Type;
import exactrl.expression.Expression.Abbreviation;
import exactrl.expression.Expression.Assignment;
import exactrl.expression.Expression.Binary;
import exactrl.expression.Expression.Binding;
import exactrl.expression.Expression.Call;
import exactrl.expression.Expression.Conditional;
import exactrl.expression.Expression.Conversion;
import exactrl.expression.Expression.Entry;
import exactrl.expression.Expression.Extent;
import exactrl.expression.Expression.Fold;
import exactrl.expression.Expression.Literal;
import exactrl.expression.Expression.Local;
import exactrl.expression.Expression.Member;
import exactrl.expression.Expression.Negation;
import exactrl.expression.Expression.Variable;
import exactrl.expression.Expression.Visitor;
import exactrl.expression.Expression.With;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Writes an expression with the brackets that it needs, and no others. */
final class Printer implements Visitor<String> {
  // The precedences of what is no Operator, on the same scale.
  private static final int CONDITIONAL = 0;
  private static final int NOT = Operator.AND.precedence + 1;
  private static final int SIGN = Operator.TIMES.precedence + 1;
  private static final int ATOM = SIGN + 1;

  private Printer() {}

  static String print(Expression expression) {
    return expression.accept(new Printer());
  }

  @Override
  public String literal(Literal node) {
    return node.spelling();
  }

  @Override
  public String extent(Extent node) {
    return Objects.requireNonNull(Binders.RANGES.get(node.index()));
  }

  @Override
  public String variable(Variable node) {
    return node.name();
  }

  @Override
  public String abbreviation(Abbreviation node) {
    return node.name();
  }

  @Override
  public String local(Local node) {
    return node.name();
  }

  @Override
  public String conversion(Conversion node) {
    return print(node.operand());
  }

  @Override
  public String negation(Negation node) {
    return (node.type() == Type.FLAG ? "not " : "-") + operand(node.operand(), precedence(node));
  }

  @Override
  public String binary(Binary node) {
    Operator operator = node.operator();
    boolean toTheRight = operator == Operator.IMPLIES;
    // A comparison in a comparison would read as a chain.
    int left = operator.precedence + (toTheRight || operator.isComparison() ? 1 : 0);
    int right = operator.precedence + (toTheRight ? 0 : 1);
    return operand(node.left(), left) + " " + operator.symbol + " " + operand(node.right(), right);
  }

  @Override
  public String conditional(Conditional node) {
    return "if " + print(node.test()) + " then " + print(node.yes()) + " else " + print(node.no());
  }

  @Override
  public String binding(Binding node) {
    return node.binder().keyword()
        + "("
        + range(node.index(), node.extent())
        + " -> "
        + print(node.body())
        + ")";
  }

  @Override
  public String fold(Fold node) {
    return "fold(%s, %s -> %s)"
        .formatted(
            range(node.index(), node.extent()),
            assignments(node.start()),
            assignments(node.step()));
  }

  @Override
  public String with(With node) {
    return "with(" + assignments(node.names()) + " -> " + print(node.body()) + ")";
  }

  @Override
  public String call(Call node) {
    StringJoiner text = new StringJoiner(", ", node.definition().name() + "(", ")");
    for (int i = 0; i < node.names().size(); i++) {
      String name = node.names().get(i);
      if (!name.equals(Functions.STATES.name())) {
        boolean inPlace = name.equals(node.definition().parameters().get(i).name());
        text.add((inPlace ? "" : name + " = ") + print(node.parts().get(i)));
      }
    }
    return text.toString();
  }

  @Override
  public String entry(Entry node) {
    return operand(node.array(), ATOM) + "[" + print(node.index()) + "]";
  }

  @Override
  public String member(Member node) {
    return operand(node.whole(), ATOM) + "." + node.name();
  }

  private static String range(Local index, Expression extent) {
    return index.name() + (index.type() == Type.STATE ? "" : " in " + print(extent));
  }

  private static String assignments(List<Assignment> all) {
    return all.stream()
        .map(one -> one.target().name() + " = " + print(one.value()))
        .collect(Collectors.joining(", "));
  }

  private static String operand(Expression part, int least) {
    return precedence(part) < least ? "(" + print(part) + ")" : print(part);
  }

  private static int precedence(Expression part) {
    if (part instanceof Conversion conversion) {
      return precedence(conversion.operand());
    } else if (part instanceof Binary binary) {
      return binary.operator().precedence;
    } else if (part instanceof Negation) {
      return part.type() == Type.FLAG ? NOT : SIGN;
    }
    return part instanceof Conditional ? CONDITIONAL : ATOM;
  }
}
