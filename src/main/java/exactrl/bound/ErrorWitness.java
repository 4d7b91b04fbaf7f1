package exactrl.bound;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.LimitExceededException;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Exactly;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.field.UndecidedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Arguments in the domain, on which the definition itself was run exactly and in doubles.
 *
 * @param approximate a {@link Value.Word} that starts with "refused" if doubles give no result
 * @param error of the worst number, rounded down; infinite if doubles give no finite number there,
 *     or another decision
 * @param sameDecisions whether the results agree in all but their numbers
 */
public record ErrorWitness(
    Arguments<BigRational> arguments,
    Value<BigRational> exact,
    Value<Double> approximate,
    double error,
    boolean sameDecisions) {

  /** Empty if the arguments are outside the domain, or either result is not to be had. */
  static Optional<ErrorWitness> replay(Definition definition, Arguments<BigRational> arguments) {
    Value<BigRational> exact;
    Value<Double> approximate;
    try {
      exact = Exactly.value(definition, arguments);
      approximate = inDoubles(definition, arguments);
    } catch (InvalidInputException | UndecidedException e) {
      return Optional.empty();
    }
    List<Double> errors = new ArrayList<>();
    boolean same =
        Values.match(
            exact,
            approximate,
            (left, right) ->
                (right instanceof Value.Scalar<Double> number && Values.bounds(left).isPresent())
                    ? errors.add(distance(number.number(), Values.bounds(left).orElseThrow()))
                    : Values.content(left).equals(Values.content(right)));
    double error = same ? errors.stream().reduce(0.0, Math::max) : Double.POSITIVE_INFINITY;
    return Optional.of(new ErrorWitness(arguments, exact, approximate, error, same));
  }

  ErrorWitness withArguments(Arguments<BigRational> all) {
    return new ErrorWitness(all, exact, approximate, error, sameDecisions);
  }

  private static Value<Double> inDoubles(Definition definition, Arguments<BigRational> arguments) {
    try {
      return definition.apply(Arguments.in(DOUBLE, arguments));
    } catch (LimitExceededException e) {
      // A loop that we cut short might yet have ended with the right value.
      throw e;
    } catch (InvalidInputException | ArithmeticException e) {
      return new Value.Word<>("refused: " + e.getMessage());
    }
  }

  private static double distance(double computed, Value.Enclosure<BigRational> exact) {
    if (!Double.isFinite(computed)) {
      return Double.POSITIVE_INFINITY;
    }
    BigRational stored = Doubles.exactly(computed);
    BigRational outside =
        EXACT.max(EXACT.subtract(exact.lo(), stored), EXACT.subtract(stored, exact.hi()));
    return Math.max(0, Interval.of(outside).lo());
  }
}
