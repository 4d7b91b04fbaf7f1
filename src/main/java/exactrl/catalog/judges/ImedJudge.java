package exactrl.catalog.judges;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.ImedValues;
import exactrl.catalog.Judge.Attempt;
import exactrl.catalog.Judgement;
import exactrl.catalog.Leaves;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.enclosure.Rounding;
import exactrl.field.Doubles;
import exactrl.field.Rationals;
import exactrl.field.Real;
import exactrl.field.Vector;
import exactrl.imed.EmpiricalModel;
import exactrl.imed.Outlook;
import exactrl.imed.ValueIteration;
import exactrl.numeral.Numerals;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Judges the IMED-RL entries. A sweep does not enlarge an error, so theirs grows only in proportion
 * to the sweeps; and an index comes from an optimiser, which errs by more than rounding.
 */
public final class ImedJudge {
  private static final BigRational WIDEST_ENCLOSURE = Rationals.parse("1e-20");

  /** An index within this of the exact one, relative to 1 + index, is right. */
  private static final double CONVERGED = 1e-9;

  /** An index within this is what an optimiser with a loose stopping rule gives. */
  private static final double LOOSE = 1e-4;

  private record Range(double lo, double hi) {}

  private final boolean inDoubles;
  private final Arguments<BigRational> arguments;
  private final EmpiricalModel<BigRational> model;

  private ImedJudge(Attempt attempt) {
    this.inDoubles = attempt.inDoubles();
    this.arguments = attempt.arguments();
    this.model = ImedValues.model(arguments);
  }

  public static Optional<Judgement> ofSkeleton(Attempt attempt) {
    boolean same = skeleton(attempt.expected()).equals(skeleton(attempt.actual()));
    return Optional.of(same ? Judgement.PASSED : Judgement.wrong(""));
  }

  public static Optional<Judgement> ofIteration(Attempt attempt) {
    return attempt.inDoubles()
        ? Optional.of(new ImedJudge(attempt).iteration(attempt.expected(), attempt.actual()))
        : Optional.empty();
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
    if (Leaves.areWithin(errorAfter(sweepsOf(expected)), expected, actual)) {
      return Judgement.PASSED;
    }
    return possibleIterations().stream()
            .anyMatch(
                run -> Leaves.areWithin(errorAfter(run.sweeps()), ImedValues.value(run), actual))
        ? Judgement.fragile("a sweep's change is within rounding of epsilon")
        : Judgement.wrong("");
  }

  private Judgement indices(Value<BigRational> expected, Value<BigRational> actual) {
    List<Value<BigRational>> given = items(actual);
    if (given.size() != model.settings().actions()) {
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
    Range range = ranges(ImedValues.phi(arguments), 0).get(action);
    return reaches(given, range.lo(), LOOSE) && reaches(range.hi(), given, LOOSE)
        ? Judgement.fragile("mu is within rounding of B, or of this action's q")
        : Judgement.wrong("");
  }

  private Judgement choice(Value<BigRational> expected, Value<BigRational> actual) {
    Optional<Set<Value<BigRational>>> given = actions(member(actual, "actions"));
    if (given.isEmpty() || !(member(actual, "undecided") instanceof Value.Flag<BigRational> open)) {
      return Judgement.wrong(
          "the value needs 'actions', a list of integers, and 'undecided', a boolean");
    }
    Set<Value<BigRational>> chosen = given.get();
    Set<Value<BigRational>> best = actions(member(expected, "actions")).orElseThrow();
    if (chosen.equals(best)) {
      return Judgement.PASSED;
    }
    boolean mayDiffer =
        inDoubles
            || member(expected, "undecided").equals(new Value.Flag<>(true))
            || (open.holds() && chosen.containsAll(best));
    return mayDiffer
            && !chosen.isEmpty()
            && model.allSelected(arguments.whole("state"))
            && possibleActions().containsAll(chosen)
        ? Judgement.fragile("the smallest indices are too close for this arithmetic to tell apart")
        : Judgement.wrong("");
  }

  private Set<Value<BigRational>> possibleActions() {
    Set<Value<BigRational>> possible = new HashSet<>();
    for (ValueIteration<BigRational> run : possibleIterations()) {
      List<Range> ranges = ranges(run.phi(), run.sweeps());
      double least = ranges.stream().mapToDouble(Range::hi).min().orElseThrow();
      IntStream.range(0, ranges.size())
          .filter(action -> reaches(least, ranges.get(action).lo(), LOOSE))
          .forEach(action -> possible.add(new Value.Whole<>(action)));
    }
    return possible;
  }

  /** The exact iteration, and those with epsilon moved either way by the rounding error. */
  private List<ValueIteration<BigRational>> possibleIterations() {
    Vector<BigRational> start = ImedValues.phi(arguments);
    ValueIteration<BigRational> exact = model.valueIteration(start);
    BigRational epsilon = model.settings().epsilon();
    BigRational doubt = Doubles.exactly(2 * errorAfter(exact.sweeps()));
    Stream<ValueIteration<BigRational>> others =
        Stream.of(EXACT.add(epsilon, doubt), EXACT.subtract(epsilon, doubt))
            .filter(other -> inDoubles && other.signum() > 0)
            .map(other -> arguments.with("epsilon", new Value.Scalar<>(other)))
            .map(other -> ImedValues.model(other).valueIteration(start));
    return Stream.concat(Stream.of(exact), others).distinct().toList();
  }

  /** Each index as μ moves within its error. Moving V the other way has the same effect. */
  private List<Range> ranges(Vector<BigRational> phi, int sweeps) {
    Outlook<BigRational> exact = Outlook.of(model, arguments.whole("state"), phi);
    BigRational doubt = Doubles.exactly(2 * errorAfter(sweeps));
    Outlook<BigRational> low = withMu(exact, EXACT.subtract(exact.mu(), doubt));
    boolean oneLeader = IntStream.range(0, exact.q().size()).filter(low::leads).count() == 1;
    List<Real<BigRational>> lows = low.indices(model.settings().variant());
    List<Real<BigRational>> highs =
        withMu(exact, EXACT.add(exact.mu(), doubt)).indices(model.settings().variant());
    return IntStream.range(0, lows.size())
        .mapToObj(
            action -> {
              double a = lows.get(action).approximate();
              double b = oneLeader && low.leads(action) ? a : highs.get(action).approximate();
              return new Range(Math.min(a, b), Math.max(a, b));
            })
        .toList();
  }

  /**
   * A bound on the error of phi or q, as a power of two. A running mean rounds three times for each
   * observation, a sweep once more for each state, and a sweep adds at most the rewards' span to
   * phi.
   */
  private double errorAfter(int sweeps) {
    if (!inDoubles) {
      return 0;
    }
    List<Value<BigRational>> history = items(arguments.get("history"));
    double reward =
        history.stream()
            .mapToDouble(step -> Math.abs(Leaves.approximately(items(step).get(2))))
            .reduce(Doubles.nearest(model.settings().maxReward()), Math::max);
    double scale =
        2 * (reward * (sweeps + 1) + Doubles.nearest(ImedValues.phi(arguments).abs().largest()));
    double roundings = 3.0 * history.size() + model.settings().states() + 4;
    return Math.scalb(2.0, Math.getExponent(2 * (sweeps + 1) * roundings * Rounding.UNIT * scale));
  }

  private static Outlook<BigRational> withMu(Outlook<BigRational> o, BigRational mu) {
    return new Outlook<>(o.model(), o.state(), o.phi(), o.q(), mu, o.bound());
  }

  /** Whether a ≥ b, to within a tolerance relative to 1 + |b|. Never for NaN. */
  private static boolean reaches(double a, double b, double tolerance) {
    return a >= b || a >= b - tolerance * (1 + Math.abs(b));
  }

  private static int sweepsOf(Value<BigRational> iteration) {
    return ((Value.Whole<BigRational>) member(iteration, "sweeps")).number();
  }

  /** A list of distinct actions, whose order means nothing. */
  private static Optional<Set<Value<BigRational>>> actions(Value<BigRational> list) {
    return Values.items(list)
        .filter(
            all ->
                all.stream().filter(Value.Whole.class::isInstance).distinct().count() == all.size())
        .map(Set::copyOf);
  }

  private static Value<BigRational> member(Value<BigRational> value, String name) {
    Value<BigRational> missing = new Value.Word<>("");
    return value instanceof Value.Struct<BigRational> struct
        ? struct.members().getOrDefault(name, missing)
        : missing;
  }

  private static List<Value<BigRational>> items(Value<BigRational> value) {
    return Values.items(value).orElse(List.of());
  }
}
