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
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the known mistakes that behave like an implementation: each gives the same wrong answers,
 * and is right where the implementation is right.
 *
 * <p>A mistake is allowed one exception for every ten failures. Where none explains them all, one
 * that is right where the implementation is right is named for the failures that it does explain:
 * if they are three different numbers, or nearly all the wrong values left, or NaNs and errors of
 * which known mistakes explain most. Of several that fit, the one that the other definitions bear
 * out is named.
 */
final class Diagnosis {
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
  private final IdentityHashMap<Trial, Map<Mistake, Boolean>> predictions = new IdentityHashMap<>();

  Diagnosis(Catalog catalog, Map<Definition, List<Trial>> trials) {
    this.catalog = catalog;
    this.trials = trials;
  }

  /** The mistake that best explains all of a definition's failures, but for a few misfits. */
  Optional<Mistake> ofAll(Definition definition) {
    return suspectsIn(definition)
        .filter(this::fits)
        .min(Comparator.comparingLong(this::misfits).thenComparing(byOtherDefinitions()))
        .map(Suspect::mistake);
  }

  /** The mistake that explains most of these failures, where there may be several causes. */
  Optional<Mistake> ofSome(Definition definition, List<Trial> failures) {
    List<Suspect> able =
        suspectsIn(definition)
            .filter(suspect -> !failures.isEmpty())
            .filter(suspect -> !isContradicted(suspect, only(Kind.WRONG, definition).count()))
            .filter(suspect -> !explained(suspect, failures).isEmpty())
            .filter(suspect -> !isContradicted(suspect, explained(suspect, failures).size()))
            .toList();
    List<Trial> values = failures.stream().filter(Diagnosis::hasValue).toList();
    List<Trial> blanks = failures.stream().filter(trial -> !hasValue(trial)).toList();
    // A missing value says little, so those are named only if most of them can be.
    long namedBlanks =
        blanks.stream().filter(t -> able.stream().anyMatch(s -> predicts(s.mistake(), t))).count();
    return able.stream()
        .filter(
            suspect ->
                isNoChance(explained(suspect, values), values)
                    || (2 * namedBlanks > blanks.size() && !explained(suspect, blanks).isEmpty()))
        .min(
            Comparator.<Suspect>comparingInt(suspect -> -explained(suspect, failures).size())
                .thenComparing(byOtherDefinitions()))
        .map(Suspect::mistake);
  }

  /** Whether code with the mistake would give this trial's answer. */
  boolean predicts(Mistake mistake, Trial trial) {
    return predictions
        .computeIfAbsent(trial, unused -> new HashMap<>())
        .computeIfAbsent(mistake, unused -> wouldAnswer(mistake, trial));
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

  /** Most support in the other definitions first, and then the one that affects the fewest. */
  private Comparator<Suspect> byOtherDefinitions() {
    return Comparator.<Suspect>comparingLong(
            suspect -> -sameMistake(suspect).mapToLong(this::support).sum())
        .thenComparingLong(suspect -> sameMistake(suspect).count());
  }

  private List<Trial> explained(Suspect suspect, List<Trial> failures) {
    return failures.stream().filter(trial -> predicts(suspect.mistake(), trial)).toList();
  }

  /** Whether it is wrong where the implementation is right, too often for this many failures. */
  private boolean isContradicted(Suspect suspect, long failures) {
    return only(Kind.PASSED, suspect.definition())
        .filter(trial -> !predicts(suspect.mistake(), trial))
        .skip(Mistake.allowedMisfits(failures))
        .findAny()
        .isPresent();
  }

  /** Flags and actions agree by chance, where several different numbers do not. */
  private static boolean isNoChance(List<Trial> explained, List<Trial> values) {
    long numbers =
        explained.stream()
            .map(trial -> ((Response.Given) trial.response()).value())
            .filter(v -> !Values.all(v, a -> a instanceof Value.Whole || a instanceof Value.Flag))
            .distinct()
            .count();
    return numbers >= FEWEST_ANSWERS
        || (explained.size() >= FEWEST_ANSWERS
            && values.size() - explained.size() <= Mistake.allowedMisfits(values.size()));
  }

  private static boolean hasValue(Trial trial) {
    return Symptom.of(trial.response()) == Symptom.WRONG_VALUE;
  }

  private Stream<Suspect> suspectsIn(Definition definition) {
    long answers = only(Kind.WRONG, definition).count() + only(Kind.PASSED, definition).count();
    return suspects().filter(it -> answers >= FEWEST_ANSWERS && it.definition().equals(definition));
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
    return Mistake.allowedMisfits(only(Kind.WRONG, definition).count());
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

  private static boolean wouldAnswer(Mistake mistake, Trial trial) {
    Request request = trial.question().request();
    Value<BigRational> predicted = mistake.apply(request.definition(), request.arguments());
    Value<BigRational> visible =
        trial.response() instanceof Response.Given given
            ? Leaves.fieldsIn(given.value(), predicted)
            : predicted;
    if (!Trial.of(trial.question(), new Response.Given(visible)).is(Kind.WRONG)) {
      return trial.is(Kind.PASSED);
    } else if (trial.is(Kind.PASSED)) {
      return mistake.mayBeRight().test(request.arguments(), request.inDoubles());
    } else if (!(trial.response() instanceof Response.Given given)) {
      return Leaves.hasNan(predicted);
    } else if (Leaves.hasNan(predicted)) {
      return Leaves.hasNan(given.value());
    } else {
      // Numbers match by being close. Any answer matches if it would be accepted, were the mistake
      // the definition.
      Trial instead = Trial.of(new Question("", request, predicted), given);
      return Values.match(visible, given.value(), (a, b) -> Leaves.areClose(a, b, SAME_NUMBER))
          || instead.is(Kind.PASSED)
          || instead.is(Kind.FRAGILE);
    }
  }
}
