package exactrl.expression;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Value;
import exactrl.field.Field;
import java.util.List;

/**
 * One of a program's expressions as the body of a definition, whose parameters are its variables.
 */
public class Routine implements Definition.Body {
  private final Program program;
  private final int part;
  private final int size;
  private final boolean checksCalls;
  private final Signature signature;

  // Rounding the program's numbers takes longer than a small evaluation, so these two are kept.
  private final Program.In<BigRational> exact;
  private final Program.In<Double> doubles;

  /** See {@link Program#in} for {@code checksCalls}. */
  public Routine(Program program, int part, List<Parameter> parameters, boolean checksCalls) {
    this.program = program;
    this.part = part;
    this.size = Expressions.nodes(program.part(part)).size();
    this.checksCalls = checksCalls;
    this.signature = new Signature(parameters);
    this.exact = program.in(EXACT, checksCalls);
    this.doubles = program.in(DOUBLE, checksCalls);
  }

  @Override
  public final <T> Value<T> apply(Arguments<T> arguments) {
    return start(arguments).value(part);
  }

  /** The same, with the work counted towards the caller's limit. */
  <T> Value<T> apply(Arguments<T> arguments, Frame<T> caller) {
    Frame<T> frame = start(arguments);
    frame.charge(caller.work() + size);
    Value<T> result = frame.keep(frame.value(part));
    caller.charge(frame.work() - caller.work());
    return result;
  }

  private <T> Frame<T> start(Arguments<T> arguments) {
    List<Value<T>> values = arguments.inOrder(signature.names());
    return in(arguments.field()).start(signature.shapeOf(values), values);
  }

  @SuppressWarnings("unchecked")
  private <T> Program.In<T> in(Field<T> field) {
    return field.equals(DOUBLE)
        ? (Program.In<T>) doubles
        : field.equals(EXACT) ? (Program.In<T>) exact : program.in(field, checksCalls);
  }
}
