package exactrl.conform;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.field.Fields;

/**
 * One call that an implementation is asked to make.
 *
 * @param inDoubles whether it is put to floating-point code; every number is then exactly a double
 */
public record Request(Definition definition, Arguments<BigRational> arguments, boolean inDoubles) {
  /** The arguments in the field that the implementation works in. */
  public Arguments<?> asSent() {
    return inDoubles ? Arguments.in(Fields.DOUBLE, arguments) : arguments;
  }
}
