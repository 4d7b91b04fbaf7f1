package exactrl.cases;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Role;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import java.util.List;
import java.util.Optional;

/** Drawn reals are near 1, and code such as a plain softmax fails only far from there. */
final class Magnitudes {
  /** The first is past the range of exp in doubles, which ends at 709.8. */
  private static final List<Integer> SHIFTS = List.of(11, 6, 11, 18);

  private Magnitudes() {}

  /**
   * The case with one argument scaled up, if that stays in the domain and the definition's own
   * formula gives finite doubles there. Successive turns go through the arguments and the scales.
   */
  static Optional<Arguments<BigRational>> enlarged(
      Definition definition, Arguments<BigRational> arguments, int turn) {
    List<String> free =
        definition.parameters().stream()
            .filter(parameter -> parameter.role() == Role.NONE && !parameter.type().isWhole())
            .map(Parameter::name)
            .filter(arguments::has)
            .toList();
    if (free.isEmpty()) {
      return Optional.empty();
    }
    String name = free.get(turn % free.size());
    BigRational factor = EXACT.of(1 << SHIFTS.get(turn / free.size() % SHIFTS.size()));
    return Optional.of(
            arguments.with(
                name, Values.map(arguments.get(name), EXACT, x -> EXACT.multiply(factor, x))))
        .filter(definition.domain()::contains)
        .filter(scaled -> isFiniteInDoubles(definition, scaled));
  }

  private static boolean isFiniteInDoubles(Definition definition, Arguments<BigRational> at) {
    try {
      return Values.all(
          definition.apply(Arguments.in(DOUBLE, at)),
          leaf ->
              !(leaf instanceof Value.Scalar<Double> scalar) || Double.isFinite(scalar.number()));
    } catch (InvalidInputException | ArithmeticException noValue) {
      return false;
    }
  }
}
