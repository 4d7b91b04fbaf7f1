package exactrl.expression;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import exactrl.field.Field;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Expressions over the same variables, compiled once to a JVM class that runs in every field. A
 * tree of closures would take ten times as long as the same formula in Java; this is that Java
 * code.
 */
public final class Program {
  /** The program in one field. */
  @FunctionalInterface
  public interface In<T> {
    /** Starts an evaluation on the variables' values, in the order of their declaration. */
    Frame<T> start(Shape shape, List<Value<T>> variables);
  }

  private final Constructor<?> frames;
  private final List<BigRational> numbers;
  private final List<Object> constants;

  private Program(List<Expression> parts, boolean traced) {
    FrameClass written = new FrameClass(parts, traced);
    this.frames = written.load();
    this.numbers = List.copyOf(written.numbers());
    this.constants = List.copyOf(written.constants());
  }

  /** Compiles one or more expressions, which a {@link Frame} knows by their positions. */
  public static Program of(List<Expression> parts) {
    return new Program(parts, false);
  }

  /** Evaluates an expression, and gives the values of its calls and compared terms, in order. */
  public static <T> List<Step<T>> trace(
      Expression expression, Field<T> field, Shape shape, List<Value<T>> variables) {
    List<Step<T>> steps = new ArrayList<>();
    new Program(List.of(expression), true).in(field, steps::add).start(shape, variables).value(0);
    return List.copyOf(steps);
  }

  public <T> In<T> in(Field<T> field) {
    return in(field, step -> {});
  }

  @SuppressWarnings("unchecked")
  private <T> In<T> in(Field<T> field, Consumer<Step<T>> trace) {
    Frame.Setting<T> setting =
        new Frame.Setting<>(
            field, (T[]) numbers.stream().map(field::of).toArray(), constants.toArray(), trace);
    try {
      Frame<T> first = (Frame<T>) frames.newInstance(setting, new Shape(0, 0, 0), List.of());
      return (shape, variables) -> first.create(setting, shape, variables);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
