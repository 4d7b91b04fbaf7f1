package exactrl.fpcore;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import exactrl.Work;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Value;
import exactrl.field.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;

/**
 * One run of a checked expression in a field. Unlike in this product's own language, division is
 * the field's, so x/0 is IEEE's in doubles, and a loop runs for as long as its test holds.
 */
final class Interpreter<T> {
  /** Expressions evaluated in one run. */
  private static final int MAX_STEPS = 2_000_000;

  /** Each turn of a loop can double the length of an exact number. */
  private static final int MAX_BITS = 1 << 16;

  /** An expression as a definition's body. */
  record Of(Datum expression) implements Definition.Body {
    @Override
    public <T> Value<T> apply(Arguments<T> arguments) {
      return new Interpreter<>(arguments.field()).value(expression, arguments.asMap());
    }
  }

  private final Field<T> field;
  private int steps;

  private Interpreter(Field<T> field) {
    this.field = field;
  }

  private Value<T> value(Datum e, Map<String, Value<T>> scope) {
    Limits.require(e.place(), "the number of steps", ++steps, MAX_STEPS);
    Optional<BigRational> literal = Literals.number(e);
    if (literal.isPresent()) {
      return new Value.Scalar<>(field.of(literal.get()));
    } else if (!e.isList()) {
      return scope.getOrDefault(e.text(), new Value.Flag<>(e.text().equals("TRUE")));
    }
    List<Datum> parts = e.operands();
    boolean inTurn = e.head().endsWith("*");
    return switch (e.head()) {
      case "!", "cast" -> value(e.last(), scope);
      case "if" -> value(parts.get(holds(parts.get(0), scope) ? 1 : 2), scope);
      case "let", "let*" -> value(e.last(), bind(parts.get(0), 1, inTurn, scope));
      case "while", "while*" -> {
        Map<String, Value<T>> inner = bind(parts.get(1), 1, inTurn, scope);
        while (holds(parts.get(0), inner)) {
          Work.checkTime();
          inner = bind(parts.get(1), 2, inTurn, inner);
        }
        yield value(e.last(), inner);
      }
      case "and" -> new Value.Flag<>(parts.stream().allMatch(part -> holds(part, scope)));
      case "or" -> new Value.Flag<>(parts.stream().anyMatch(part -> holds(part, scope)));
      case "not" -> new Value.Flag<>(!holds(e.last(), scope));
      default ->
          onNumbers(
              e,
              parts.stream().map(part -> ((Value.Scalar<T>) value(part, scope)).number()).toList());
    };
  }

  private Value<T> onNumbers(Datum e, List<T> x) {
    return switch (e.head()) {
      case "<" -> related(x, 1, field::less);
      case "<=" -> related(x, 1, field::lessOrEqual);
      case ">" -> related(x, 1, (a, b) -> field.less(b, a));
      case ">=" -> related(x, 1, (a, b) -> field.lessOrEqual(b, a));
      case "==" -> related(x, 1, field::equal);
      case "!=" -> related(x, x.size(), (a, b) -> !field.equal(a, b));
      default -> {
        T result = arithmetic(e.head(), x);
        Limits.require(
            e.place(), "the number of bits in an exact value", field.bits(result), MAX_BITS);
        yield new Value.Scalar<>(result);
      }
    };
  }

  private T arithmetic(String operation, List<T> x) {
    T a = x.get(0);
    return switch (operation) {
      case "+" -> field.add(a, x.get(1));
      case "-" -> x.size() == 1 ? field.negate(a) : field.subtract(a, x.get(1));
      case "*" -> field.multiply(a, x.get(1));
      case "/" -> field.divide(a, x.get(1));
      case "fmin" -> skippingNaN(field::min, a, x.get(1));
      case "fmax" -> skippingNaN(field::max, a, x.get(1));
      case "fabs" -> field.abs(a);
      case "sqrt" -> field.sqrt(a);
      case "exp" -> field.exp(a);
      case "log" -> field.ln(a);
      default -> throw new IllegalStateException("unchecked operation " + operation);
    };
  }

  /** C's fmin and fmax give the other operand where one is NaN, and Java's give NaN. */
  private T skippingNaN(BinaryOperator<T> extremum, T a, T b) {
    return isNaN(a) ? b : isNaN(b) ? a : extremum.apply(a, b);
  }

  private boolean isNaN(T number) {
    return number instanceof Double rounded && rounded.isNaN();
  }

  /** Whether each number has the relation to this many of those after it. */
  private Value<T> related(List<T> x, int reach, BiPredicate<T, T> relation) {
    for (int i = 0; i < x.size(); i++) {
      for (int j = i + 1; j < x.size() && j <= i + reach; j++) {
        if (!relation.test(x.get(i), x.get(j))) {
          return new Value.Flag<>(false);
        }
      }
    }
    return new Value.Flag<>(true);
  }

  private boolean holds(Datum test, Map<String, Value<T>> scope) {
    return ((Value.Flag<T>) value(test, scope)).holds();
  }

  /** The scope with each binding's name set to its expression at one position. */
  private Map<String, Value<T>> bind(
      Datum bindings, int position, boolean inTurn, Map<String, Value<T>> scope) {
    Map<String, Value<T>> inner = new HashMap<>(scope);
    for (Datum binding : bindings.items()) {
      inner.put(binding.head(), value(binding.items().get(position), inTurn ? inner : scope));
    }
    return inner;
  }
}
