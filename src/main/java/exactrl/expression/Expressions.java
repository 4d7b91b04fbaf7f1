package exactrl.expression;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.expression.Expression.Abbreviation;
import exactrl.expression.Expression.Assignment;
import exactrl.expression.Expression.Binary;
import exactrl.expression.Expression.Literal;
import exactrl.expression.Expression.Local;
import exactrl.expression.Expression.Negation;
import exactrl.expression.Expression.Variable;
import exactrl.expression.Expression.With;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What can be read off a tree without evaluating it. */
public final class Expressions {
  private Expressions() {}

  /** Every node, with the meaning of each abbreviation taken once. */
  public static List<Expression> nodes(Expression root) {
    List<Expression> nodes = new ArrayList<>(List.of(root));
    Set<String> expanded = new HashSet<>();
    for (int i = 0; i < nodes.size(); i++) {
      if (nodes.get(i) instanceof Abbreviation named && expanded.add(named.name())) {
        nodes.add(named.meaning());
      }
      nodes.addAll(nodes.get(i).parts());
    }
    return nodes;
  }

  /** The number of nodes, taking an abbreviation for one. */
  static int size(Expression root) {
    return 1 + root.parts().stream().mapToInt(Expressions::size).sum();
  }

  /**
   * The number of nodes with each abbreviation written out, or some number from {@code most} on.
   */
  static int writtenOut(Expression root, int most) {
    List<Expression> nodes = new ArrayList<>(List.of(root));
    for (int i = 0; i < nodes.size() && nodes.size() < most; i++) {
      nodes.addAll(
          nodes.get(i) instanceof Abbreviation named
              ? List.of(named.meaning())
              : nodes.get(i).parts());
    }
    return nodes.size();
  }

  /** The positions of the variables that it reads. */
  public static BitSet variables(Expression root) {
    BitSet read = new BitSet();
    for (Expression node : nodes(root)) {
      if (node instanceof Variable variable) {
        read.set(variable.position());
      }
    }
    return read;
  }

  /** A condition that is true whenever the expression has a value. */
  public static Expression hasValue(Expression expression) {
    Assignment computed = new Assignment(new Local("value", -1, expression.type()), expression);
    return new With(
        List.of(computed), new Literal(new Value.Flag<>(true), Type.FLAG, "true"), Type.FLAG);
  }

  /** The a, b and c of "a and b and c". */
  public static Stream<Expression> conjuncts(Expression condition) {
    return condition instanceof Binary both && both.operator() == Operator.AND
        ? both.parts().stream().flatMap(Expressions::conjuncts)
        : Stream.of(condition);
  }

  /** The value of a number as people write one: 0.1, -2 or 123/457. */
  public static Optional<BigRational> constant(Expression node) {
    if (node instanceof Literal literal) {
      return Values.bounds(literal.value()).map(Value.Enclosure::lo);
    } else if (node instanceof Negation negation) {
      return constant(negation.operand()).map(EXACT::negate);
    } else if (node instanceof Binary quotient && quotient.operator() == Operator.DIVIDE) {
      return constant(quotient.right())
          .filter(divisor -> divisor.signum() != 0)
          .flatMap(divisor -> constant(quotient.left()).map(top -> EXACT.divide(top, divisor)));
    }
    return Optional.empty();
  }

  /** The numbers that are written in it. */
  public static Stream<BigRational> constants(Expression node) {
    return constant(node)
        .map(Stream::of)
        .orElseGet(() -> node.parts().stream().flatMap(Expressions::constants));
  }
}
