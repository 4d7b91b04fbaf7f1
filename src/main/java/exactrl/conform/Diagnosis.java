package exactrl.conform;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Judgement.Kind;
import exactrl.catalog.Leaves;
import exactrl.catalog.Mistake;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the known mistake that behaves like an implementation: it gives the same wrong answers, and
 * is right where the implementation is right.
 */
final class Diagnosis {
  /**
   * A variant of a mistake changes a few answers, so one misfit is allowed per this many failures.
   */
  private static final int FAILURES_PER_MISFIT = 10;

  /** One or two answers fit many mistakes by chance. */
  private static final int FEWEST_ANSWERS = 3;

  /** How near, relatively, a wrong number has to be to the mistake's. */
  private static final double SAME_NUMBER = 1e-6;

  private static final Pattern DIVISION = Pattern.compile("(?i)divi(de|sion)");

  private record Suspect(Mistake mistake, Definition definition) {}

  private final Catalog catalog;
  private final Map<Definition, List<Trial>> trials;
  private final Map<Definition, List<Mistake>> known = new HashMap<>();
  private final Map<Suspect, Long> misfits = new HashMap<>();

  Diagnosis(Catalog catalog, Map<Definition, List<Trial>> trials) {
    this.catalog = catalog;
    this.trials = trials;
  }

  /**
   * The mistake that fits best. Ties go to the one with most support in the other definitions, and
   * then to the one that affects the fewest.
   */
  Optional<Mistake> of(Definition definition) {
    if (only(Kind.WRONG, definition).count() + only(Kind.PASSED, definition).count()
        < FEWEST_ANSWERS) {
      return Optional.empty();
    }
    return suspects()
        .filter(suspect -> suspect.definition().equals(definition) && fits(suspect))
        .min(
            Comparator.comparingLong(this::misfits)
                .thenComparingLong(suspect -> -sameMistake(suspect).mapToLong(this::support).sum())
                .thenComparingLong(suspect -> sameMistake(suspect).count()))
        .map(Suspect::mistake);
  }

  /** The mistake that has no value for a request, if the program crashed there on a division. */
  static Optional<Mistake> ofCrash(Trial trial) {
    Request request = trial.question().request();
    boolean divided =
        trial.response() instanceof Response.Broken broken
            && DIVISION.matcher(broken.stderr()).find();
    return request.definition().mistakes().get().stream()
        .filter(mistake -> divided)
        .filter(mistake -> Leaves.hasNan(mistake.apply(request.definition(), request.arguments())))
        .findFirst();
  }

  private Stream<Suspect> suspects() {
    return catalog.definitions().stream()
        .flatMap(
            definition ->
                known.computeIfAbsent(definition, it -> it.mistakes().get()).stream()
                    .map(mistake -> new Suspect(mistake, definition)));
  }

  private Stream<Suspect> sameMistake(Suspect suspect) {
    return suspects().filter(other -> other.mistake().id().equals(suspect.mistake().id()));
  }

  /** 1 if it explains failures of its definition, −1 if the answers contradict it, or else 0. */
  private long support(Suspect suspect) {
    return fits(suspect) ? Math.min(1, only(Kind.WRONG, suspect.definition()).count()) : -1;
  }

  private boolean fits(Suspect suspect) {
    return misfits(suspect) <= allowedMisfits(suspect.definition());
  }

  private long allowedMisfits(Definition definition) {
    return only(Kind.WRONG, definition).count() / FAILURES_PER_MISFIT;
  }

  /** Counted only until there are too many, and the failures first, as they refute soonest. */
  private long misfits(Suspect suspect) {
    Definition definition = suspect.definition();
    return misfits.computeIfAbsent(
        suspect,
        unused ->
            Stream.concat(only(Kind.WRONG, definition), only(Kind.PASSED, definition))
                .filter(trial -> !predicts(suspect.mistake(), trial))
                .limit(allowedMisfits(definition) + 1)
                .count());
  }

  private Stream<Trial> only(Kind kind, Definition definition) {
    return trials.getOrDefault(definition, List.of()).stream().filter(trial -> trial.is(kind));
  }

  private static boolean predicts(Mistake mistake, Trial trial) {
    Request request = trial.question().request();
    Value<BigRational> predicted = mistake.apply(request.definition(), request.arguments());
    if (!Trial.of(trial.question(), new Response.Given(predicted)).is(Kind.WRONG)) {
      return trial.is(Kind.PASSED);
    } else if (trial.is(Kind.PASSED)) {
      return mistake.mayBeRight().test(request.arguments(), request.inDoubles());
    } else if (!(trial.response() instanceof Response.Given given)) {
      return Leaves.hasNan(predicted);
    } else if (Leaves.hasNan(predicted)) {
      return Leaves.hasNan(given.value());
    } else {
      // Numbers match by being close. Sets of actions match if the answer would be right, were the
      // mistake the definition.
      return Values.match(predicted, given.value(), (a, b) -> Leaves.areClose(a, b, SAME_NUMBER))
          || Trial.of(new Question("", request, predicted), given).is(Kind.PASSED);
    }
  }
}
