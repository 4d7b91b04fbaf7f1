package exactrl.conform;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.cases.DomainCases;
import exactrl.cases.Overruns;
import exactrl.cases.Profile;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The generated cases of one definition, none twice.
 *
 * @param unasked the reason for each draw that exact arithmetic could not make a question of
 */
record Generated(Definition definition, List<Question> questions, List<String> unasked) {
  /** A definition with few possible cases repeats them, so the draws have to end. */
  private static final int DRAWS_PER_CASE = 5;

  /** The first few draws may all fall on an edge of the domain. */
  private static final int TOLERATED_UNDECIDED = 20;

  /**
   * Of every eight cases, one is large, two are near misses, and one may have large reals.
   *
   * @throws InvalidInputException if too many cannot be asked
   */
  static Generated of(Suite suite, Definition definition) {
    Profile profile = suite.profile();
    // A seed for each definition keeps its cases the same when others are left out.
    long seed = suite.seed() * 31 + definition.name().hashCode();
    DomainCases plain = new DomainCases(definition, profile, seed);
    // Short dyadic numbers never round, so a third of the cases are other fractions, rounded.
    DomainCases fractions =
        new DomainCases(definition, new Profile(profile.proper(), false), ~seed);
    // The built-in definitions have no function whose range a large argument could leave.
    boolean scales = !Catalog.standard().definitions().contains(definition);

    List<Question> questions = new ArrayList<>();
    Set<Arguments<BigRational>> seen = new HashSet<>();
    Overruns overruns = new Overruns(definition);
    for (int draw = 0;
        questions.size() < suite.cases() && draw < DRAWS_PER_CASE * suite.cases();
        draw++) {
      DomainCases cases = profile.dyadic() && draw % 3 == 2 ? fractions : plain;
      Optional<Arguments<BigRational>> drawn =
          switch (draw % 8) {
            case 1, 4 -> plain.nearMiss();
            case 3 -> Optional.of(scales ? cases.scaled(draw / 8) : cases.small());
            case 7 -> cases.large(draw / 8);
            default -> Optional.of(cases.small());
          };
      String origin = "generated case " + (questions.size() + 1);
      drawn
          .flatMap(arguments -> Question.request(definition, arguments, suite))
          .filter(request -> seen.add(request.arguments()))
          .flatMap(request -> Question.of(origin, request, overruns))
          .ifPresent(questions::add);
      overruns.requireRare();
      requireRare(definition, both(plain.undecided(), fractions.undecided()), questions.size());
    }
    List<String> undecided = both(plain.undecided(), fractions.undecided());
    return new Generated(definition, questions, both(undecided, overruns.reasons()));
  }

  /** A pass would say little if most of the domain were left out as undecided. */
  private static void requireRare(Definition definition, List<String> undecided, int asked) {
    if (undecided.size() > Math.max(asked, TOLERATED_UNDECIDED)) {
      throw new InvalidInputException(
          definition.name(),
          "most generated cases cannot be asked, because "
              + undecided.get(0)
              + "; state the domain in a way that exact arithmetic can decide");
    }
  }

  private static List<String> both(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
