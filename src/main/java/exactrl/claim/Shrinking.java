package exactrl.claim;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.cases.Profile;
import exactrl.cases.Shrinker;
import exactrl.catalog.Arguments;
import exactrl.catalog.Parameter;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.claim.language.Sort;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Presents a case to the {@link Shrinker}, which knows dimensions by their names. */
final class Shrinking {
  private static final List<String> DIMENSIONS = List.of("states", "arms", "actions");

  private Shrinking() {}

  static Case simplest(Subject subject, Case start, Predicate<Case> keeps, Deadline deadline) {
    List<Parameter> parameters = new ArrayList<>();
    subject
        .statement()
        .variables()
        .forEach((name, sort) -> parameters.add(Parameter.required(role(name, sort), sort.type())));
    parameters.add(Parameter.required("states", Type.COUNT));
    List<Value<BigRational>> values = new ArrayList<>(start.values());
    values.add(new Value.Whole<>(start.shape().states()));
    List<String> names = parameters.stream().map(Parameter::name).toList();

    Shrinker shrinker = new Shrinker(parameters, Profile.ANY);
    Case simplest = start;
    Arguments<BigRational> current = Arguments.of(EXACT, names, values);
    while (true) {
      var next =
          shrinker
              .smaller(current)
              .takeWhile(unused -> !deadline.hasPassed())
              .filter(
                  arguments -> {
                    Case candidate = caseOf(subject, arguments);
                    return subject.misfit(candidate).isEmpty() && keeps.test(candidate);
                  })
              .findFirst();
      if (next.isEmpty()) {
        return simplest;
      }
      current = next.get();
      simplest = caseOf(subject, current);
    }
  }

  private static String role(String name, Sort sort) {
    if (sort == Sort.ARMS || sort == Sort.ACTIONS) {
      return sort.keyword();
    }
    return DIMENSIONS.contains(name) ? name + "'" : name;
  }

  private static Case caseOf(Subject subject, Arguments<BigRational> arguments) {
    List<Value<BigRational>> values = List.copyOf(arguments.asMap().values());
    return subject.caseOf(arguments.whole("states"), values.subList(0, values.size() - 1));
  }
}
