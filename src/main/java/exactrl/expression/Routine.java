package exactrl.expression;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.field.Field;
import java.util.List;
import java.util.stream.IntStream;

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

  final Expression expression() {
    return program.part(part);
  }

  /** Whether a call's arguments have the caller's sizes, so that the body can run in its frame. */
  final boolean canBeInlined(Expression.Call call) {
    List<Parameter> parameters = call.definition().parameters();
    return !checksCalls
        && signature.names().equals(parameters.stream().map(Parameter::name).toList())
        && parameters.stream().noneMatch(parameter -> parameter.role().isDimension())
        && call.parts().stream()
            .noneMatch(part -> part.type() == Type.JOINT_VECTOR || part.type() == Type.POLICY);
  }

  /** The variables that a call's arguments stand for, in the call's order. */
  final List<Expression.Variable> variables(Expression.Call call) {
    return IntStream.range(0, call.names().size())
        .mapToObj(
            i ->
                new Expression.Variable(
                    call.names().get(i),
                    signature.names().indexOf(call.names().get(i)),
                    call.parts().get(i).type()))
        .toList();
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
