package exactrl.claim;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import exactrl.cases.LinearRegions;
import exactrl.catalog.Catalog;
import exactrl.catalog.Exactly;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import exactrl.claim.language.Evaluator;
import exactrl.claim.language.Evaluator.Truth;
import exactrl.claim.language.Sort;
import exactrl.claim.language.Statement;
import exactrl.claim.language.TypedStatement;
import exactrl.define.TextDefinition;
import exactrl.expression.Program;
import exactrl.expression.Step;
import exactrl.field.Field;
import exactrl.field.IrrationalException;
import exactrl.field.UndecidedException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A claim that has been checked, and the judge of what counts as its witness. */
final class Subject {
  /** Reals in one variable at the largest sizes. */
  static final int MAX_REALS = 4_096;

  private static final int STEPS_SHOWN = 6;

  private final Claim claim;
  private final TypedStatement typed;
  private final Map<Shape, LinearRegions> regions = new ConcurrentHashMap<>();
  private final boolean hasExpOrLn;
  private final Evaluator<BigRational> exact;
  private final Optional<Evaluator<Double>> rounded;

  Subject(Claim claim, Catalog catalog) {
    this.typed = check(claim, catalog);
    this.claim = claim;
    this.hasExpOrLn =
        TextDefinition.withCalledTrees(typed)
            .flatMap(statement -> statement.called().stream())
            .anyMatch(called -> List.of("exp", "ln").contains(called.name()));
    this.exact = typed.in(EXACT);
    this.rounded = claim.inDoubles() ? Optional.of(typed.in(DOUBLE)) : Optional.empty();
  }

  /** Throws if the claim is ill formed, or too large in its scope. */
  static TypedStatement check(Claim claim, Catalog catalog) {
    Shape largest = claim.scope().largest(claim.statement());
    claim
        .statement()
        .variables()
        .forEach(
            (name, sort) ->
                Limits.require(
                    "forall." + name,
                    "at the largest sizes, the number of its entries",
                    (long) new VariableRange(sort, largest, claim.scope()).reals(),
                    MAX_REALS));
    return new TypedStatement(claim.statement(), catalog.with(claim.definitions()), largest);
  }

  Claim claim() {
    return claim;
  }

  Statement statement() {
    return claim.statement();
  }

  Evaluator<BigRational> exact() {
    return exact;
  }

  /** Whether it calls either, directly or through a text definition. */
  boolean hasExpOrLn() {
    return hasExpOrLn;
  }

  /** What the hypotheses say about the reals of the cases of one shape. */
  LinearRegions regions(Shape shape) {
    return regions.computeIfAbsent(shape, unused -> new LinearRegions(typed.tests(shape)));
  }

  TypedStatement typed() {
    return typed;
  }

  List<VariableRange> ranges(Shape shape) {
    return statement().sorts().stream()
        .map(s -> new VariableRange(s, shape, claim.scope()))
        .toList();
  }

  /** The shapes of this size at which every variable has a value. */
  List<Shape> shapes(int size) {
    return claim.scope().shapes(statement(), size).stream()
        .filter(shape -> ranges(shape).stream().allMatch(range -> range.forms() > 0))
        .toList();
  }

  /** The case with these values, whose variables of type arms and actions complete its shape. */
  Case caseOf(int size, List<Value<BigRational>> values) {
    return new Case(
        new Shape(size, dimension(Sort.ARMS, values), dimension(Sort.ACTIONS, values)), values);
  }

  /** The first variable whose value does not fit the case's shape. */
  Optional<String> misfit(Case given) {
    List<VariableRange> ranges = ranges(given.shape());
    return IntStream.range(0, ranges.size())
        .filter(i -> !ranges.get(i).contains(given.values().get(i)))
        .mapToObj(i -> List.copyOf(statement().variables().keySet()).get(i))
        .findFirst();
  }

  /** The variables of type arms and actions, which the shape fixes. */
  BitSet dimensions() {
    BitSet dimensions = new BitSet();
    List<Sort> sorts = statement().sorts();
    for (int i = 0; i < sorts.size(); i++) {
      dimensions.set(i, sorts.get(i).isDimension());
    }
    return dimensions;
  }

  /** Whether no hypothesis about this variable and the given ones rules out its value. */
  boolean allows(Case draft, int variable, BitSet given) {
    return attempt(() -> Exactly.run(field -> admits(field, draft, variable, given))).orElse(true);
  }

  /**
   * Whether the hypotheses hold exactly and the conclusion fails. For a claim about doubles it must
   * fail in doubles, where the hypotheses must hold too.
   */
  boolean isRefutedBy(Case given) {
    return attempt(() -> truth(given)).equals(Optional.of(Truth.FAILS));
  }

  /** Throws what a definition throws, or {@link UndecidedException}. */
  Truth truth(Case given) {
    if (rounded.isEmpty()) {
      return exactTruth(given);
    }
    return Exactly.run(field -> admits(field, given))
        ? rounded.get().evaluate(given.shape(), given.in(DOUBLE))
        : Truth.EXCLUDED;
  }

  /** The same in one exact field. */
  <T> Truth truth(Field<T> field, Case given) {
    return in(field).evaluate(given.shape(), given.in(field));
  }

  /** Whether the hypotheses are shown to hold exactly. */
  boolean isAdmitted(Case given) {
    return attempt(() -> Exactly.run(field -> admits(field, given))).orElse(false);
  }

  /** Whether the exact value of the statement in this case is undecided. */
  boolean isUndecided(Case given) {
    return attempt(() -> exactTruth(given)).isEmpty() && refusal(given).isEmpty();
  }

  /** Why the statement has no exact value in this case; empty if it has one, or may have. */
  Optional<String> refusal(Case given) {
    try {
      exactTruth(given);
      return Optional.empty();
    } catch (UndecidedException e) {
      return Optional.empty();
    } catch (IllegalArgumentException | ArithmeticException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  Witness witness(Case given) {
    Map<String, Value<BigRational>> named = new LinkedHashMap<>();
    statement()
        .variables()
        .keySet()
        .forEach(name -> named.put(name, given.values().get(named.size())));
    if (!given.replayable()) {
      return new Witness(given.shape().states(), named, List.of(), false);
    }
    List<Step<?>> steps =
        attempt(() -> claim.inDoubles() ? lastSteps(DOUBLE, given) : exactSteps(given))
            .orElse(List.of());
    return new Witness(given.shape().states(), named, steps, true);
  }

  /** Empty if a definition refuses its arguments, or the field cannot give the result. */
  static <R> Optional<R> attempt(Supplier<R> evaluation) {
    try {
      return Optional.of(evaluation.get());
    } catch (IllegalArgumentException
        | ArithmeticException
        | IrrationalException
        | UndecidedException e) {
      return Optional.empty();
    }
  }

  private Truth exactTruth(Case given) {
    return Exactly.run(field -> truth(field, given));
  }

  private <T> boolean admits(Field<T> field, Case given) {
    return in(field).admits(given.shape(), given.in(field));
  }

  private <T> boolean admits(Field<T> field, Case draft, int variable, BitSet given) {
    return in(field).admits(draft.shape(), draft.in(field), variable, given);
  }

  @SuppressWarnings("unchecked")
  private <T> Evaluator<T> in(Field<T> field) {
    return field.equals(EXACT) ? (Evaluator<T>) exact : typed.in(field);
  }

  private List<Step<?>> exactSteps(Case given) {
    return Exactly.run(
        field ->
            lastSteps(field, given).stream().<Step<?>>map(step -> shown(field, step)).toList());
  }

  private static Step<BigRational> shown(Field<?> field, Step<?> step) {
    Map<String, Value<BigRational>> where = new LinkedHashMap<>();
    step.where().forEach((name, value) -> where.put(name, Exactly.shown(field, value)));
    return new Step<>(step.expression(), where, Exactly.shown(field, step.value()));
  }

  private <T> List<Step<?>> lastSteps(Field<T> field, Case given) {
    List<Step<T>> all = Program.trace(typed.conclusion(), field, given.shape(), given.in(field));
    List<Step<?>> last = new ArrayList<>();
    for (int i = all.size() - 1; i >= 0 && last.size() < STEPS_SHOWN; i--) {
      Step<T> step = all.get(i);
      if (!last.contains(step) && !statement().variables().containsKey(step.expression())) {
        last.add(0, step);
      }
    }
    return last;
  }

  private int dimension(Sort sort, List<Value<BigRational>> values) {
    int position = statement().sorts().indexOf(sort);
    return position < 0 ? 0 : ((Value.Whole<BigRational>) values.get(position)).number();
  }
}
