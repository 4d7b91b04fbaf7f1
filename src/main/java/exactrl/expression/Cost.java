package exactrl.expression;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Shape;
import exactrl.catalog.Type;
import exactrl.expression.Expression.Abbreviation;
import exactrl.expression.Expression.Binary;
import exactrl.expression.Expression.Binding;
import exactrl.expression.Expression.Call;
import exactrl.expression.Expression.Extent;
import exactrl.expression.Expression.Fold;
import java.util.HashMap;
import java.util.Map;

/**
 * Estimates the operations in an evaluation at some sizes. An abbreviation counts at each use, as
 * if it were written out, because exact numbers grow that way.
 */
public final class Cost {
  private final Shape shape;
  private final Map<String, Double> abbreviations = new HashMap<>();

  public Cost(Shape shape) {
    this.shape = shape;
  }

  public double of(Expression root) {
    return of(root, 1);
  }

  private double of(Expression node, double repeats) {
    if (node instanceof Abbreviation named) {
      Double known = abbreviations.get(named.name());
      double cost = known == null ? of(named.meaning()) : known;
      abbreviations.put(named.name(), cost);
      return repeats + cost;
    }
    double own = 1;
    double rounds = 1;
    if (node instanceof Binding || node instanceof Fold) {
      rounds = Math.max(1, magnitude(node.parts().get(0)));
    } else if (node instanceof Call call) {
      own += shape.states() + shape.extent(Type.JOINT_STATE);
      // A count that is passed to a definition is most often its number of steps.
      own +=
          call.parts().stream()
              .filter(part -> part.type() == Type.COUNT)
              .mapToDouble(this::magnitude)
              .sum();
    }
    double total = repeats * own;
    for (Expression part : node.parts()) {
      total += of(part, repeats * rounds);
    }
    return total;
  }

  /** About how large a count is, taking each variable in it for 1. */
  public double magnitude(Expression count) {
    if (count instanceof Extent extent) {
      return shape.extent(extent.index());
    } else if (count instanceof Binary binary) {
      double a = magnitude(binary.left());
      double b = magnitude(binary.right());
      return binary.operator() == Operator.TIMES ? a * b : a + b;
    }
    return Expressions.constant(count).map(BigRational::toDouble).orElse(1.0);
  }
}
