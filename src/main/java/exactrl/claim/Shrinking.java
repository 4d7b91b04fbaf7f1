package exactrl.claim;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Deadline;
import exactrl.cases.Profile;
import exactrl.cases.Shrinker;
import exactrl.catalog.Arguments;
import exactrl.catalog.Parameter;
import exactrl.catalog.Role;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Presents a case to the {@link Shrinker}. */
final class Shrinking {
  /** No variable can have this name. */
  private static final String STATES = "|S|";

  private Shrinking() {}

  static Case simplest(Subject subject, Case start, Predicate<Case> keeps, Deadline deadline) {
    List<Parameter> parameters = new ArrayList<>();
    subject.statement().variables().forEach((name, sort) -> parameters.add(sort.parameter(name)));
    parameters.add(Parameter.required(STATES, Type.COUNT).as(Role.STATES));
    List<Value<BigRational>> values = new ArrayList<>(start.values());
    values.add(new Value.Whole<>(start.shape().states()));
    List<String> names = parameters.stream().map(Parameter::name).toList();

    return new Shrinker(parameters, Profile.ANY)
        .minimize(
            Arguments.of(EXACT, names, values),
            arguments ->
                Optional.of(caseOf(subject, arguments))
                    .filter(
                        candidate -> subject.misfit(candidate).isEmpty() && keeps.test(candidate)),
            deadline::hasPassed)
        .orElse(start);
  }

  private static Case caseOf(Subject subject, Arguments<BigRational> arguments) {
    List<Value<BigRational>> values = List.copyOf(arguments.asMap().values());
    return subject.caseOf(arguments.whole(STATES), values.subList(0, values.size() - 1));
  }
}
