package exactrl.cases;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Role;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.IrrationalException;

/**
 * Keeps the counts of a generated case affordable for code that computes in fractions. Each Newton
 * step doubles their digits, so twenty steps would take longer than all the other cases together.
 */
final class Iterations {
  /** A count up to this is taken as it is. */
  private static final int FEW = 8;

  private static final int FIRST_TRIED = 4;
  private static final long LONG_BITS = 1 << 13;

  private Iterations() {}

  /** The case, with each count of unknown meaning lowered to where the exact value grows long. */
  static Arguments<BigRational> affordable(Definition definition, Arguments<BigRational> drawn) {
    Arguments<BigRational> arguments = drawn;
    for (Parameter parameter : definition.parameters()) {
      String name = parameter.name();
      if (parameter.type() == Type.COUNT
          && parameter.role() == Role.NONE
          && drawn.has(name)
          && drawn.whole(name) > FEW) {
        arguments = lowered(definition, arguments, name);
      }
    }
    return arguments;
  }

  private static Arguments<BigRational> lowered(
      Definition definition, Arguments<BigRational> arguments, String name) {
    for (int count = FIRST_TRIED; count < arguments.whole(name); count += count / 3) {
      Arguments<BigRational> fewer = arguments.with(name, new Value.Whole<>(count));
      if (definition.domain().contains(fewer) && isLong(definition, fewer)) {
        return fewer;
      }
    }
    return arguments;
  }

  private static boolean isLong(Definition definition, Arguments<BigRational> arguments) {
    try {
      return !Values.all(
          definition.apply(arguments),
          leaf ->
              !(leaf instanceof Value.Scalar<BigRational> scalar)
                  || EXACT.bits(scalar.number()) <= LONG_BITS);
    } catch (IrrationalException e) {
      return e.isTooLong();
    } catch (InvalidInputException | ArithmeticException noValue) {
      return false;
    }
  }
}
