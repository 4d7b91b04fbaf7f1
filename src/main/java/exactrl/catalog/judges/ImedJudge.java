package exactrl.catalog.judges;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.ImedValues;
import exactrl.catalog.Judge.Attempt;
import exactrl.catalog.Judgement;
import exactrl.catalog.Leaves;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.imed.EmpiricalModel;
import exactrl.imed.IndexLeeway;
import exactrl.imed.IterationLeeway;
import exactrl.imed.IterationLeeway.Stop;
import exactrl.numeral.Numerals;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Judges the IMED-RL entries. What rounding explains is their {@link IterationLeeway}; and an index
 * comes from an optimiser, which errs by more than rounding. An answer may leave out the fields
 * after the first.
 */
public final class ImedJudge {
  private static final BigRational WIDEST_ENCLOSURE = Rationals.parse("1e-20");

  /** An index within this of the exact one, relative to 1 + index, is right. */
  private static final double CONVERGED = 1e-9;

  /** An index within this is what an optimiser with a loose stopping rule gives. */
  private static final double LOOSE = 1e-4;

  private final boolean inDoubles;
  private final Arguments<BigRational> arguments;

  private ImedJudge(Attempt attempt) {
    this.inDoubles = attempt.inDoubles();
    this.arguments = attempt.arguments();
  }

  public static Optional<Judgement> ofSkeleton(Attempt attempt) {
    boolean same = skeleton(attempt.expected()).equals(skeleton(attempt.actual()));
    return Optional.of(same ? Judgement.PASSED : Judgement.wrong(""));
  }

  public static Optional<Judgement> ofIteration(Attempt attempt) {
    return Optional.of(new ImedJudge(attempt).iteration(attempt.expected(), attempt.actual()));
  }

  public static Optional<Judgement> ofIndices(Attempt attempt) {
    return Optional.of(new ImedJudge(attempt).indices(attempt.expected(), attempt.actual()));
  }

  public static Optional<Judgement> ofChoice(Attempt attempt) {
    return Optional.of(new ImedJudge(attempt).choice(attempt.expected(), attempt.actual()));
  }

  private static List<Optional<Set<Value<BigRational>>>> skeleton(Value<BigRational> value) {
    return items(value).stream().map(ImedJudge::actions).toList();
  }

  private Judgement iteration(Value<BigRational> expected, Value<BigRational> actual) {
    Value<BigRational> due = Leaves.fieldsIn(actual, expected);
    if (member(actual, "phi").isEmpty() || !Values.match(due, actual, (a, b) -> true)) {
      return Judgement.wrong(
          "the value needs 'phi', a number for each state, and may have 'sweeps' and 'converged'");
    } else if (!inDoubles) {
      return Leaves.exactly(due, actual);
    }
    Optional<Value<BigRational>> sweeps = member(expected, "sweeps");
    Vector<Double> start = phi();
    IterationLeeway leeway = new IterationLeeway(model());
    if (leeway.anyStop(
        start,
        stop ->
            member(valueOf(stop), "sweeps").equals(sweeps)
                && Leaves.areWithin(stop.error(), due, actual))) {
      return Judgement.PASSED;
    }
    return leeway.anyStop(
            start,
            stop -> Leaves.areWithin(stop.error(), Leaves.fieldsIn(actual, valueOf(stop)), actual))
        ? Judgement.fragile("a sweep's change is within rounding of epsilon")
        : Judgement.wrong("");
  }

  private static Value<BigRational> valueOf(Stop stop) {
    return Values.exactly(ImedValues.value(stop.iteration()));
  }

  private Judgement indices(Value<BigRational> expected, Value<BigRational> actual) {
    List<Value<BigRational>> given = items(actual);
    if (given.size() != arguments.whole("actions")) {
      return Judgement.wrong("the value needs one index for each action");
    }
    return IntStream.range(0, given.size())
        .mapToObj(action -> index(action, items(expected).get(action), given.get(action)))
        .max(Comparator.comparing(Judgement::kind))
        .orElseThrow();
  }

  private Judgement index(int action, Value<BigRational> expected, Value<BigRational> actual) {
    if (actual instanceof Value.Enclosure<BigRational> bounds && !inDoubles) {
      BigRational width = EXACT.subtract(bounds.hi(), bounds.lo());
      if (width.signum() < 0 || EXACT.less(WIDEST_ENCLOSURE, width)) {
        return Judgement.wrong("an enclosure needs lo <= hi <= lo + 1e-20");
      }
      return Values.agree(expected, actual) ? Judgement.PASSED : Judgement.wrong("");
    }
    double exact = Leaves.approximately(expected);
    double given = Leaves.approximately(actual);
    if (reaches(exact, given, CONVERGED) && reaches(given, exact, CONVERGED)) {
      return Judgement.PASSED;
    } else if (reaches(exact, given, LOOSE) && reaches(given, exact, LOOSE)) {
      return Judgement.fragile(
          "an index is off by "
              + Numerals.rough(Math.abs(given - exact))
              + ": its optimiser stops early");
    }
    return inDoubles && mayBeIndex(action, given)
        ? Judgement.fragile("mu is within rounding of B, or of this action's q")
        : Judgement.wrong("");
  }

  private Judgement choice(Value<BigRational> expected, Value<BigRational> actual) {
    Optional<Set<Value<BigRational>>> given = member(actual, "actions").flatMap(ImedJudge::actions);
    Value<BigRational> undecided = member(actual, "undecided").orElse(new Value.Flag<>(false));
    if (given.isEmpty()
        || !(undecided instanceof Value.Flag<BigRational> open)
        || !Leaves.fieldsIn(expected, actual).equals(actual)) {
      return Judgement.wrong(
          "the value needs 'actions', a list of integers, and may have 'undecided', a boolean");
    }
    Set<Value<BigRational>> chosen = given.get();
    Set<Value<BigRational>> best =
        member(expected, "actions").flatMap(ImedJudge::actions).orElseThrow();
    if (chosen.equals(best)) {
      return Judgement.PASSED;
    }
    boolean mayDiffer =
        inDoubles
            || member(expected, "undecided").equals(Optional.of(new Value.Flag<>(true)))
            || (open.holds() && chosen.containsAll(best));
    return mayDiffer
            && !chosen.isEmpty()
            && model().allSelected(arguments.whole("state"))
            && chosen.stream().allMatch(action -> mayPlay(((Value.Whole<?>) action).number()))
        ? Judgement.fragile("the smallest indices are too close for this arithmetic to tell apart")
        : Judgement.wrong("");
  }

  private boolean mayBeIndex(int action, double given) {
    IndexLeeway indices = new IterationLeeway(model()).indices(arguments.whole("state"), phi(), 0);
    return Stream.concat(indices.leading(action).stream(), indices.trailing(action).stream())
        .anyMatch(range -> range.holds(given, LOOSE));
  }

  private boolean mayPlay(int action) {
    IterationLeeway leeway = new IterationLeeway(model());
    return action >= 0
        && action < arguments.whole("actions")
        && leeway.anyStop(
            phi(),
            stop ->
                leeway
                    .indices(arguments.whole("state"), stop.iteration().phi(), stop.error())
                    .mayPlay(action, LOOSE));
  }

  private EmpiricalModel<Double> model() {
    return ImedValues.model(Arguments.in(DOUBLE, arguments));
  }

  private Vector<Double> phi() {
    return ImedValues.phi(Arguments.in(DOUBLE, arguments));
  }

  /** Whether a ≥ b, to within a tolerance relative to 1 + |b|. Never for NaN. */
  private static boolean reaches(double a, double b, double tolerance) {
    return a >= b || a >= b - tolerance * (1 + Math.abs(b));
  }

  /** A list of distinct actions, whose order means nothing. */
  private static Optional<Set<Value<BigRational>>> actions(Value<BigRational> list) {
    return Values.items(list)
        .filter(
            all ->
                all.stream().filter(Value.Whole.class::isInstance).distinct().count() == all.size())
        .map(Set::copyOf);
  }

  private static Optional<Value<BigRational>> member(Value<BigRational> value, String name) {
    return value instanceof Value.Struct<BigRational> struct
        ? Optional.ofNullable(struct.members().get(name))
        : Optional.empty();
  }

  private static List<Value<BigRational>> items(Value<BigRational> value) {
    return Values.items(value).orElse(List.of());
  }
}
