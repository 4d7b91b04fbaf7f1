package exactrl.conform;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.cases.Cases;
import exactrl.cases.Magnitudes;
import exactrl.cases.Overruns;
import exactrl.cases.Profile;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Exactly;
import exactrl.catalog.Example;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A request with its exact value. */
record Question(String origin, Request request, Value<BigRational> expected) {
  /** A definition with few possible cases repeats them, so the draws have to end. */
  private static final int DRAWS_PER_CASE = 5;

  /** Empty for arguments that the definition refuses. */
  static Optional<Question> of(String origin, Request request) {
    return of(origin, request, new Overruns(request.definition()));
  }

  private static Optional<Question> of(String origin, Request request, Overruns overruns) {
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

  /**
   * A definition's generated cases, none twice. Of every eight, one is large, two are near misses,
   * and one may have large reals.
   */
  static List<Question> generate(Suite suite, Definition definition) {
    List<Question> questions = new ArrayList<>();
    Profile profile = suite.profile();
    Set<Arguments<BigRational>> seen = new HashSet<>();
    // A seed for each definition keeps its cases the same when others are left out.
    long seed = suite.seed() * 31 + definition.name().hashCode();
    Cases plain = new Cases(profile, seed);
    // Short dyadic numbers never round, so a third of the cases are other fractions, rounded.
    Cases rounded =
        profile.dyadic() ? new Cases(new Profile(profile.proper(), false), ~seed) : plain;
    Overruns overruns = new Overruns(definition);
    for (int draw = 0;
        questions.size() < suite.cases() && draw < DRAWS_PER_CASE * suite.cases();
        draw++) {
      Cases cases = draw % 3 == 2 ? rounded : plain;
      Optional<Arguments<BigRational>> drawn =
          switch (draw % 8) {
            case 1, 4 -> plain.nearMiss(definition);
            case 3 -> Optional.of(enlargedIfOwn(definition, cases.arguments(definition), draw / 8));
            case 7 -> cases.large(definition, draw / 8);
            default -> Optional.of(cases.arguments(definition));
          };
      drawn
          .flatMap(arguments -> request(definition, arguments, suite))
          .filter(request -> seen.add(request.arguments()))
          .flatMap(request -> of("generated case " + (questions.size() + 1), request, overruns))
          .ifPresent(questions::add);
      overruns.requireRare();
    }
    return questions;
  }

  /** The built-in definitions have no function whose range a large argument could leave. */
  private static Arguments<BigRational> enlargedIfOwn(
      Definition definition, Arguments<BigRational> arguments, int turn) {
    return Catalog.standard().find(definition.name()).filter(definition::equals).isPresent()
        ? arguments
        : Magnitudes.enlarged(definition, arguments, turn).orElse(arguments);
  }

  private static Optional<Request> request(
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
