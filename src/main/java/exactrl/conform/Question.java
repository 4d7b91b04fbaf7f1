package exactrl.conform;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.cases.Overruns;
import exactrl.cases.Profile;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Exactly;
import exactrl.catalog.Example;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import java.util.Optional;

/** A request with its exact value. */
record Question(String origin, Request request, Value<BigRational> expected) {

  /** Empty for arguments that the definition refuses. */
  static Optional<Question> of(String origin, Request request) {
    return of(origin, request, new Overruns(request.definition()));
  }

  /** The same, with a case that passes a limit counted among the overruns. */
  static Optional<Question> of(String origin, Request request, Overruns overruns) {
    try {
      return Optional.of(
          new Question(
              origin,
              request,
              overruns.watch(
                  () -> Exactly.valueOrUndecided(request.definition(), request.arguments()))));
    } catch (InvalidInputException e) {
      return Optional.empty();
    }
  }

  /** A vector as it is asked, with the value that it states; empty if the profile excludes it. */
  static Optional<Question> stated(Example vector, Suite suite) {
    return request(vector.definition(), vector.arguments(), suite)
        .map(request -> new Question("vector " + vector.id(), request, vector.expected()));
  }

  /**
   * This {@link #stated} question with its exact value; empty if rounding or a fixed word left it
   * without one.
   *
   * @throws InvalidInputException if the vector states a wrong value
   */
  Optional<Question> verified(Example vector) {
    Value<BigRational> exact;
    try {
      exact = Exactly.valueOrUndecided(request.definition(), vector.arguments());
    } catch (InvalidInputException e) {
      throw e.within(origin);
    }
    if (Exactly.whyUndecided(exact).isEmpty() && !Values.agree(vector.expected(), exact)) {
      throw new InvalidInputException(
          origin, "its value is not the exact one; see 'exactrl check'");
    }
    return request.arguments().equals(vector.arguments())
        ? Optional.of(new Question(origin, request, exact))
        : of(origin, request);
  }

  /** The arguments as the suite sends them; empty if its profile excludes them. */
  static Optional<Request> request(
      Definition definition, Arguments<BigRational> arguments, Suite suite) {
    Profile profile = suite.profile();
    return profile
        .rounded(arguments)
        .filter(sent -> definition.judge().allowsRoundedArguments() || sent.equals(arguments))
        .filter(sent -> profile.admits(definition.parameters(), sent))
        .map(
            sent ->
                new Request(definition, suite.withFixedWords(definition, sent), profile.dyadic()));
  }
}
