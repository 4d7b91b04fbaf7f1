package exactrl.bound;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.Work;
import exactrl.cases.Profile;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Domain;
import exactrl.catalog.Parameter;
import exactrl.catalog.Role;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.field.Vector;
import exactrl.tape.Space;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A problem as a definition of its ranging arguments alone, and the spaces that they range over.
 */
final class Ranging {
  /** Combinations of the ranging states, flags and words. */
  private static final int MAX_SPACES = 4_096;

  /** Ranging reals. */
  private static final int MAX_REALS = 2_000;

  /** The largest number of states that is looked for in the requirements. */
  private static final int MOST_STATES_IMPLIED = 32;

  private static final Set<Type> SIZED = Set.of(Type.VECTOR, Type.MATRIX, Type.STATE);

  /** A body with the fixed arguments put in as constants. */
  private record WithFixed(Definition.Body body, Ranging ranging) implements Definition.Body {
    @Override
    public <T> Value<T> apply(Arguments<T> arguments) {
      return body.apply(ranging.complete(arguments));
    }
  }

  private final BoundProblem problem;
  private final List<Parameter> parameters;
  final Definition definition;

  Ranging(BoundProblem problem) {
    this.problem = problem;
    Definition whole = problem.definition();
    List<String> names = whole.parameters().stream().map(Parameter::name).toList();
    for (String name : problem.fixed().asMap().keySet()) {
      if (!names.contains(name)) {
        throw new InvalidInputException(name, whole.name() + " takes no such argument");
      }
    }
    parameters =
        whole.parameters().stream()
            .filter(p -> p.required() && !problem.fixed().has(p.name()))
            .toList();
    Definition rest =
        Definition.of(
            whole.name(),
            whole.result(),
            new WithFixed(whole.body(), this),
            parameters.toArray(Parameter[]::new));
    for (Domain.Requirement requirement : whole.domain().requirements()) {
      rest = rest.requiring(requirement.text(), new WithFixed(requirement.test(), this));
    }
    for (Domain.Requirement proper : Profile.usualFor(whole).requirements(parameters)) {
      rest = rest.requiring(proper.text(), proper.test());
    }
    definition = rest;
  }

  /** The ranging arguments with the fixed ones, in the definition's order. */
  <T> Arguments<T> complete(Arguments<T> ranging) {
    Map<String, Value<T>> all = new LinkedHashMap<>();
    for (Parameter parameter : problem.definition().parameters()) {
      String name = parameter.name();
      if (ranging.has(name)) {
        all.put(name, ranging.get(name));
      } else if (problem.fixed().has(name)) {
        all.put(name, Value.in(ranging.field(), problem.fixed().get(name)));
      }
    }
    return Arguments.of(ranging.field(), all);
  }

  /** The number of states; empty if no ranging argument depends on it. */
  OptionalInt states() {
    if (parameters.stream().noneMatch(p -> SIZED.contains(p.type()) || p.role() == Role.STATES)) {
      return OptionalInt.empty();
    } else if (problem.knownStates().isPresent()) {
      return problem.knownStates();
    }
    int[] possible =
        IntStream.rangeClosed(1, MOST_STATES_IMPLIED)
            .filter(count -> !spaces(count).isEmpty())
            .limit(2)
            .toArray();
    if (possible.length != 1) {
      throw new InvalidInputException(
          "states", "is needed, as a bound on " + definition.name() + " holds for one size");
    }
    return OptionalInt.of(possible[0]);
  }

  /** One for each combination of the states, flags and words that the requirements leave. */
  List<Space> spaces(int states) {
    long reals =
        parameters.stream()
            .mapToLong(
                p ->
                    p.type() == Type.MATRIX
                        ? (long) states * states
                        : p.type() == Type.VECTOR ? states : 1)
            .sum();
    Limits.require("states", "ranging numbers", reals, MAX_REALS);
    List<Arguments<BigRational>> cases = List.of(Arguments.of(EXACT, Map.of()));
    for (Parameter parameter : parameters) {
      List<Value<BigRational>> values = values(parameter, states);
      Limits.require(
          parameter.name(),
          "combinations of ranging states, flags and words",
          (long) cases.size() * values.size(),
          MAX_SPACES);
      cases =
          cases.stream()
              .flatMap(known -> values.stream().map(value -> known.with(parameter.name(), value)))
              .toList();
    }
    List<Space> spaces = new ArrayList<>();
    for (Arguments<BigRational> like : cases) {
      Work.checkTime();
      Space.of(definition.domain().tests(), like, problem.inputs()).ifPresent(spaces::add);
    }
    return spaces;
  }

  /** Every value of a discrete parameter, or one of the right size for a real one. */
  private static List<Value<BigRational>> values(Parameter parameter, int states) {
    Vector<BigRational> zeros = EXACT.vector(states, x -> EXACT.zero());
    if (parameter.role() == Role.STATES) {
      return List.of(new Value.Whole<>(states));
    } else if (!parameter.words().isEmpty()) {
      return parameter.words().stream().<Value<BigRational>>map(Value.Word::new).toList();
    }
    return switch (parameter.type()) {
      case SCALAR -> List.of(new Value.Scalar<>(EXACT.zero()));
      case VECTOR -> List.of(new Value.Numbers<>(zeros));
      case MATRIX -> List.of(new Value.Table<>(EXACT.matrix(Collections.nCopies(states, zeros))));
      case FLAG -> List.of(new Value.Flag<>(false), new Value.Flag<>(true));
      case STATE ->
          IntStream.range(0, states).<Value<BigRational>>mapToObj(Value.Whole::new).toList();
      default ->
          throw new InvalidInputException(
              parameter.name(),
              parameter.type().description() + " cannot range; give it a fixed value");
    };
  }
}
