package exactrl.conform;

import ch.obermuhlner.math.big.BigRational;
import exactrl.cases.Profile;
import exactrl.cases.Shrinker;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Judgement.Kind;
import exactrl.catalog.Mistake;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;

/** Finds the smallest case of each cause of one definition's failures. */
final class Minimizer {
  /** Shrinking waits for each answer, so with a slow implementation it stops early. */
  private static final Duration TIME = Duration.ofSeconds(5);

  /** Shrinking can end in a local minimum, so it starts from several failures. */
  private static final int STARTS = 3;

  private final Suite suite;
  private final Definition definition;
  private final Function<Question, Trial> ask;
  private final BooleanSupplier brokeDown;
  private final Profile proper;
  private final Comparator<Trial> bySize;

  Minimizer(
      Suite suite,
      Definition definition,
      Function<Question, Trial> ask,
      BooleanSupplier brokeDown) {
    this.suite = suite;
    this.definition = definition;
    this.ask = ask;
    this.brokeDown = brokeDown;
    proper = new Profile(true, suite.profile().dyadic());
    Shrinker scale = new Shrinker(definition, suite.profile());
    bySize = Comparator.comparingLong(trial -> scale.weight(argumentsOf(trial)));
  }

  /** Those with a failure on a proper model come first, and then the most frequent. */
  List<Cause> causes(Grouping grouping) {
    Map<Grouping.Key, List<Trial>> groups = grouping.groups();
    List<Cause> causes = new ArrayList<>();
    groups.forEach(
        (key, failures) -> {
          long deadline = System.nanoTime() + TIME.toNanos() / groups.size();
          Predicate<Trial> belongs = trial -> grouping.keyOf(trial).equals(key);
          causes.add(cause(failures, key.mistake(), found -> shrink(found, belongs, deadline)));
        });
    causes.sort(
        Comparator.<Cause, Boolean>comparing(cause -> cause.proper() == 0)
            .thenComparingInt(cause -> -cause.count()));
    return causes;
  }

  /** One cause for these failures, with a case as it was asked. */
  List<Cause> unshrunk(List<Trial> failures) {
    return failures.isEmpty()
        ? List.of()
        : List.of(cause(failures, Optional.empty(), Function.identity()));
  }

  Optional<Finding> smallest(List<Trial> trials) {
    return trials.stream().min(bySize).map(trial -> trial.finding(Optional.empty()));
  }

  private Cause cause(
      List<Trial> failures, Optional<Mistake> mistake, Function<Trial, Trial> shrink) {
    List<Trial> onProper = failures.stream().filter(this::isProper).toList();
    Trial smallest =
        (onProper.isEmpty() ? failures : onProper)
            .stream().sorted(bySize).limit(STARTS).map(shrink).min(bySize).orElseThrow();
    return new Cause(failures.size(), onProper.size(), smallest.finding(mistake));
  }

  /** A failure keeps its cause and its look, and a proper model stays proper. */
  private Trial shrink(Trial found, Predicate<Trial> belongs, long deadline) {
    Request first = found.question().request();
    Set<Arguments<BigRational>> tried = new HashSet<>();
    return new Shrinker(definition, isProper(found) ? proper : suite.profile())
        .minimize(
            first.arguments(),
            smaller ->
                Optional.of(smaller)
                    .filter(tried::add)
                    .filter(
                        arguments -> suite.withFixedWords(definition, arguments).equals(arguments))
                    .map(arguments -> new Request(definition, arguments, first.inDoubles()))
                    .flatMap(request -> Question.of(found.question().origin(), request))
                    .map(ask)
                    .filter(trial -> trial.is(Kind.WRONG))
                    .filter(trial -> Grouping.look(trial).equals(Grouping.look(found)))
                    .filter(belongs),
            () -> brokeDown.getAsBoolean() || System.nanoTime() - deadline >= 0)
        .orElse(found);
  }

  private boolean isProper(Trial trial) {
    return proper.admits(definition.parameters(), argumentsOf(trial));
  }

  private static Arguments<BigRational> argumentsOf(Trial trial) {
    return trial.question().request().arguments();
  }
}
