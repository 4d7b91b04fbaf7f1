package exactrl.catalog;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Field;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A function that works in every field, with its name and signature.
 *
 * @param explanation says why an exact result is what it is, for the definitions that can
 */
public record Definition(
    String name,
    List<Parameter> parameters,
    Type result,
    Body body,
    Function<Arguments<BigRational>, Optional<Reason>> explanation) {

  /** A lambda cannot be generic, so write a generic method and pass a reference to it. */
  @FunctionalInterface
  public interface Body {
    <T> Value<T> apply(Arguments<T> arguments);
  }

  public Definition {
    parameters = List.copyOf(parameters);
  }

  public static Definition of(String name, Type result, Body body, Parameter... parameters) {
    return new Definition(name, List.of(parameters), result, body, arguments -> Optional.empty());
  }

  public Definition explainedBy(Function<Arguments<BigRational>, Reason> reason) {
    return new Definition(name, parameters, result, body, reason.andThen(Optional::of));
  }

  /** The same name and signature with another body, and no explanation. */
  public Definition withBody(Body other) {
    return new Definition(name, parameters, result, other, arguments -> Optional.empty());
  }

  /** The result in the arguments' own field. */
  public <T> Value<T> apply(Arguments<T> arguments) {
    return body.apply(arguments);
  }

  /** The result in a field, from the nearest arguments that it has. */
  public <T> Value<T> apply(Field<T> field, Arguments<BigRational> arguments) {
    return body.apply(Arguments.in(field, arguments));
  }

  public Optional<Reason> explain(Arguments<BigRational> arguments) {
    return explanation.apply(arguments);
  }
}
