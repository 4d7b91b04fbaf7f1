package exactrl.expression;

import static exactrl.field.Fields.DOUBLE;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import exactrl.field.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Expressions over the same variables, compiled once to a JVM class that runs in every field. A
 * tree of closures would take ten times as long as the same formula in Java; this is that Java
 * code.
 */
public final class Program {
  /** Evaluations in one field. */
  @FunctionalInterface
  public interface In<T> {
    /** Starts an evaluation on the variables' values, in the order of their declaration. */
    Frame<T> start(Shape shape, List<Value<T>> variables);
  }

  private final List<Expression> parts;
  private final List<BigRational> numbers;
  private final Object[] constants;

  /** Any frame of the program's class, which makes the others. */
  private final Frame<?> prototype;

  private Program(List<Expression> parts, boolean traced) {
    FrameClass written = new FrameClass(parts, traced);
    this.parts = List.copyOf(parts);
    this.numbers = List.copyOf(written.numbers());
    this.constants = written.constants().toArray();
    this.prototype = written.instantiate(setting(DOUBLE, false, step -> {}));
  }

  /** Compiles one or more expressions, which a {@link Frame} knows by their positions. */
  public static Program of(List<Expression> parts) {
    return new Program(parts, false);
  }

  /** Evaluates an expression, and gives the values of its calls and compared terms, in order. */
  public static <T> List<Step<T>> trace(
      Expression expression, Field<T> field, Shape shape, List<Value<T>> variables) {
    List<Step<T>> steps = new ArrayList<>();
    Program program = new Program(List.of(expression), true);
    program.prototype.create(program.setting(field, false, steps::add), shape, variables).value(0);
    return List.copyOf(steps);
  }

  /**
   * The program in one field.
   *
   * @param checksCalls whether a call outside a definition's domain is refused. That suits exact
   *     arguments only, since rounding can take a number out of the domain.
   */
  public <T> In<T> in(Field<T> field, boolean checksCalls) {
    Frame.Setting<T> setting = setting(field, checksCalls, step -> {});
    return (shape, variables) -> prototype.create(setting, shape, variables);
  }

  Expression part(int position) {
    return parts.get(position);
  }

  @SuppressWarnings("unchecked")
  private <T> Frame.Setting<T> setting(
      Field<T> field, boolean checksCalls, Consumer<Step<T>> trace) {
    T[] inField = (T[]) numbers.stream().map(field::of).toArray();
    return new Frame.Setting<>(field, inField, constants, checksCalls, trace);
  }
}
