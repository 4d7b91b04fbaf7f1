package exactrl.bound;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.cases.Inputs;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Role;
import exactrl.catalog.Shape;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/**
 * What to bound. Start from {@link #of}; the rest is optional.
 *
 * @param fixed arguments that keep one value; the others range over the definition's domain
 * @param states the size of the vectors and matrices that range, where nothing else shows it
 * @param effort multiplies the work after which the bound and the witness stand as they are
 */
public record BoundProblem(
    Definition definition,
    Arguments<BigRational> fixed,
    OptionalInt states,
    Inputs inputs,
    int effort) {
  public static final int MAX_STATES = 1_000;
  public static final int MAX_EFFORT = 100;

  public BoundProblem {
    states.ifPresent(count -> Limits.within("states", count, 0, MAX_STATES));
    Limits.within("effort", effort, 1, MAX_EFFORT);
  }

  /** All required arguments range, as reals that are rounded on entry. */
  public static BoundProblem of(Definition definition) {
    return new BoundProblem(
        definition, Arguments.of(EXACT, Map.of()), OptionalInt.empty(), Inputs.REAL, 1);
  }

  public BoundProblem fixing(String name, Value<BigRational> value) {
    return fixing(fixed.with(name, value));
  }

  public BoundProblem fixing(Arguments<BigRational> arguments) {
    return new BoundProblem(definition, arguments, states, inputs, effort);
  }

  /** Lets fixed arguments range after all, at the size that they had. */
  public BoundProblem over(String... names) {
    Map<String, Value<BigRational>> rest = new LinkedHashMap<>(fixed.asMap());
    rest.keySet().removeAll(Set.copyOf(List.of(names)));
    return new BoundProblem(definition, Arguments.of(EXACT, rest), knownStates(), inputs, effort);
  }

  /** The number of states that was set, or that the fixed arguments show. */
  OptionalInt knownStates() {
    List<Parameter> showing =
        definition.parameters().stream()
            .filter(
                p -> p.type() == Type.VECTOR || p.type() == Type.MATRIX || p.role() == Role.STATES)
            .filter(p -> fixed.has(p.name()))
            .toList();
    if (showing.isEmpty()) {
      return states;
    }
    int shown = Shape.of(showing, fixed).states();
    if (states.orElse(shown) != shown) {
      throw new InvalidInputException(
          "states", "is " + states.getAsInt() + ", but the given arguments have " + shown);
    }
    return OptionalInt.of(shown);
  }

  public BoundProblem withStates(int count) {
    return new BoundProblem(definition, fixed, OptionalInt.of(count), inputs, effort);
  }

  public BoundProblem withInputs(Inputs kind) {
    return new BoundProblem(definition, fixed, states, kind, effort);
  }

  public BoundProblem withEffort(int factor) {
    return new BoundProblem(definition, fixed, states, inputs, factor);
  }
}
