package exactrl.conform;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.conform.Verdict.Kind;
import exactrl.conform.mistake.Mistake;
import exactrl.conform.mistake.Mistakes;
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
  /** Another tolerance, say, changes a few answers: one misfit is allowed for so many failures. */
  private static final int FAILURES_PER_MISFIT = 10;

  /** One or two answers fit many mistakes by chance. */
  private static final int FEWEST_ANSWERS = 3;

  /** How near, relatively, a wrong number has to be to the mistake's. */
  private static final double SAME_NUMBER = 1e-6;

  private static final Pattern DIVISION = Pattern.compile("(?i)divi(de|sion)");

  private record Pairing(Mistake mistake, String definition) {}

  private final Map<String, List<Trial>> trials;
  private final Map<Pairing, Long> misfits = new HashMap<>();

  Diagnosis(Map<String, List<Trial>> trialsByDefinition) {
    this.trials = trialsByDefinition;
  }

  /**
   * The best fit; of equally good ones, that which the other definitions bear out best, and then
   * the narrowest.
   */
  Optional<Mistake> of(String definition) {
    if (only(Kind.WRONG, definition).count() + only(Kind.PASSED, definition).count()
        < FEWEST_ANSWERS) {
      return Optional.empty();
    }
    return Mistakes.all().stream()
        .filter(mistake -> mistake.definitions().contains(definition) && fits(mistake, definition))
        .min(
            Comparator.<Mistake>comparingLong(mistake -> misfits(mistake, definition))
                .thenComparingLong(mistake -> -support(mistake))
                .thenComparingInt(mistake -> mistake.definitions().size()));
  }

  /** The mistake that has no value for a request, if the program died there of a division. */
  static Optional<Mistake> ofCrash(Trial trial) {
    Request request = trial.question().request();
    boolean divided =
        trial.answer() instanceof Answer.Broken broken && DIVISION.matcher(broken.stderr()).find();
    return Mistakes.all().stream()
        .filter(mistake -> divided && mistake.definitions().contains(request.definition().name()))
        .filter(mistake -> Leaves.hasNan(mistake.apply(request.definition(), request.arguments())))
        .findFirst();
  }

  private long support(Mistake mistake) {
    return mistake.definitions().stream()
        .mapToLong(name -> fits(mistake, name) ? Math.min(1, only(Kind.WRONG, name).count()) : -1)
        .sum();
  }

  private boolean fits(Mistake mistake, String definition) {
    return misfits(mistake, definition) <= allowedMisfits(definition);
  }

  private long allowedMisfits(String definition) {
    return only(Kind.WRONG, definition).count() / FAILURES_PER_MISFIT;
  }

  /** Counted only until there are too many, and the failures first, as they refute soonest. */
  private long misfits(Mistake mistake, String definition) {
    return misfits.computeIfAbsent(
        new Pairing(mistake, definition),
        unused ->
            Stream.concat(only(Kind.WRONG, definition), only(Kind.PASSED, definition))
                .filter(trial -> !predicts(mistake, trial))
                .limit(allowedMisfits(definition) + 1)
                .count());
  }

  private Stream<Trial> only(Kind kind, String definition) {
    return trials.getOrDefault(definition, List.of()).stream().filter(trial -> trial.is(kind));
  }

  private static boolean predicts(Mistake mistake, Trial trial) {
    Request request = trial.question().request();
    Value<BigRational> predicted = mistake.apply(request.definition(), request.arguments());
    if (!Trial.of(trial.question(), new Answer.Given(predicted)).is(Kind.WRONG)) {
      return trial.is(Kind.PASSED);
    } else if (trial.is(Kind.PASSED)) {
      return mistake.leavesOpen(request.arguments(), request.inDoubles());
    } else if (!(trial.answer() instanceof Answer.Given given)) {
      return Leaves.hasNan(predicted);
    } else if (Leaves.hasNan(predicted)) {
      return Leaves.hasNan(given.value());
    } else {
      // Being close covers numbers; being right, were the mistake the definition, covers sets of
      // actions.
      return Values.match(predicted, given.value(), (a, b) -> Leaves.areClose(a, b, SAME_NUMBER))
          || Trial.of(new Question("", request, predicted), given).is(Kind.PASSED);
    }
  }
}
