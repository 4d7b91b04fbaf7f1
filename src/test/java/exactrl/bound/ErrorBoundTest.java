package exactrl.bound;

import static exactrl.field.Fields.EXACT;
import static exactrl.testkit.ExactMatchers.hasErrorAtMost;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThan;
import static org.hamcrest.Matchers.not;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.OutOfTimeException;
import exactrl.Work;
import exactrl.bound.ErrorBound.Verdict;
import exactrl.cases.Inputs;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.claim.language.Sort;
import exactrl.define.TextDefinition;
import exactrl.field.Doubles;
import exactrl.field.Rationals;
import exactrl.io.ArgumentsFile;
import exactrl.io.Documents;
import exactrl.tape.Space;
import exactrl.tape.TapeNode;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.hamcrest.StringDescription;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorBoundTest {
  /** Half an ULP from 1 to 2. */
  private static final double U = 0x1p-53;

  private static BoundProblem ofXy(String value, String requires, Inputs inputs) {
    return BoundProblem.of(
            TextDefinition.named("f")
                .argument(Sort.SCALAR, "x", "y")
                .requires(requires)
                .value(value)
                .compile(Catalog.standard()))
        .withInputs(inputs);
  }

  private static BoundProblem ofVector(String value, String... requires) {
    return BoundProblem.of(
        TextDefinition.named("f")
            .argument(Sort.VECTOR, "x")
            .requires(requires)
            .value(value)
            .compile(Catalog.standard()));
  }

  /** Each worst error is worked out by hand, in units of half an ULP from 1 to 2. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x + y             | 1 <= x <= 2 and 1 <= y <= 2       | DOUBLE | 2
          x + y             | 1 <= x <= 2 and 1 <= y <= 2       | REAL   | 4
          x - y             | 1 <= x <= 2 and 1 <= y <= 2       | DOUBLE | 0
          x * y             | 1 <= x <= 3 and 1 <= y <= 3       | REAL   | 20
          x * 4 + 0 * y     | 1 <= x <= 2 and 1 <= y <= 2       | DOUBLE | 0
          x / 3             | 3 <= x <= 6 and y == 0            | DOUBLE | 0.6667
          x + 0.1           | 1 <= x <= 1.5 and y == 0          | DOUBLE | 0.8
          sqrt(x)           | 1 <= x <= 4 and y == 0            | DOUBLE | 1
          max(x, y)         | 1 <= x <= 2 and 1 <= y <= 2       | REAL   | 1
          abs(x)            | -2 <= x <= 1 and y == 0           | REAL   | 1
          if x < 0 then -x else x | -2 <= x <= 1 and y == 0     | REAL   | 1
          if x < y then y else x  | 1 <= x <= 2 and 1 <= y <= 2 | DOUBLE | 0
          x + y             | x >= 0 and y >= 0 and x + y <= 1  | DOUBLE | 0.5
          """)
  void theBoundAndTheWitnessMeetAtTheWorstError(
      String value, String requires, Inputs inputs, double units) {
    ErrorBound bound = ErrorBound.of(ofXy(value, requires, inputs));
    assertThat(bound.verdict(), is(Verdict.BOUNDED));
    assertThat(bound.upper() / U, closeTo(units, units / 100));
    assertThat(bound.lower() / U, closeTo(units, units / 50));
  }

  @Test
  void aFlippedComparisonCountsWithItsJump() {
    String step = "if x < 1 then y else y + 3";
    String box = "0 <= x <= 2 and 0 <= y <= 1";
    ErrorBound real = ErrorBound.of(ofXy(step, box, Inputs.REAL));
    assertThat(real.lower(), closeTo(3, 1e-14));
    assertThat(real.upper(), closeTo(3, 1e-2));
    assertThat(real.contributions().get(0).source(), containsString("jump"));
    // A double is compared with 1 as it is, so only the sum rounds.
    assertThat(ErrorBound.of(ofXy(step, box, Inputs.DOUBLE)).upper(), is(2 * U));
  }

  @Test
  void aPredicateAgreesEverywhereOrIsShownToFlip() {
    String box = "1 <= x <= 2 and 1 <= y <= 2";
    assertThat(ofXy("x * y < 4.5", box, Inputs.REAL), hasErrorAtMost(0));
    assertThat(ofXy("x < y", box, Inputs.DOUBLE), hasErrorAtMost(0));
    assertThat(ofXy("x <= y", box + " and x <= y", Inputs.REAL), hasErrorAtMost(0));
    ErrorBound flips = ErrorBound.of(ofXy("x * y < 3", box, Inputs.DOUBLE));
    assertThat(flips.verdict(), is(Verdict.UNBOUNDED));
    Arguments<BigRational> at = flips.witness().orElseThrow().arguments();
    assertThat(EXACT.less(EXACT.multiply(at.scalar("x"), at.scalar("y")), EXACT.of(3)), is(true));
    assertThat(Doubles.nearest(at.scalar("x")) * Doubles.nearest(at.scalar("y")), is(3.0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x * x             | 1 <= x <= 1e200 and y == 0     | DOUBLE
          1 / x             | -1 <= x <= 1 and y == 0        | DOUBLE
          ln(x)             | 0 < x <= 1 and y == 0          | REAL
          exp(x) - exp(y)   | 0 <= x <= 800 and 0 <= y <= 1  | DOUBLE
          x                 | x >= 0 and y == 0              | REAL
          sqrt(x * x - y)   | 1 <= x <= 2 and 1 <= y <= 2    | REAL
          """)
  void whereDoublesHaveNoFiniteValueAWitnessShowsIt(String value, String requires, Inputs inputs) {
    ErrorBound bound = ErrorBound.of(ofXy(value, requires, inputs));
    assertThat(bound.verdict(), is(Verdict.UNBOUNDED));
    double computed = ((Value.Scalar<Double>) bound.witness().orElseThrow().approximate()).number();
    assertThat(Double.isFinite(computed), is(false));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 / (1 + exp(-x))               | -1000 <= x <= 1000 and y == 0     | 1e-15
          sqrt(x)                         | 0 <= x <= 1 and y == 0            | 2e-16
          if x == 0 then 0 else x * ln(x) | 0 <= x <= 1 and y == 0            | 2e-16
          1 / x                           | (-2 <= x <= -1 or 1 <= x <= 2) and y == 0 | 2e-16
          x * y                           | 0 <= x <= 1e-200 and 0 <= y <= 1e-200 | 1e-322
          1 / (x * x + y * y)             | abs(x) <= 2 and abs(y) <= 2 and x * x + y * y >= 1 | 1e-15
          """)
  void overflowsAndPolesThatDoNoHarmAreBounded(String value, String requires, double limit) {
    assertThat(ofXy(value, requires, Inputs.REAL), hasErrorAtMost(limit));
  }

  @Test
  void aSumOfShiftedExponentialsIsAtLeastOne() {
    BoxSearch search =
        searchOf(
            ofVector(
                "max(i -> x[i]) + ln(sum(i -> exp(x[i] - max(j -> x[j]))))",
                "forall(i -> -1000 <= x[i] <= 1000)"),
            3);
    assertThat(search.highest().orElseThrow().bound, lessThan(1e-11));
    // The largest input and the result are each off by up to 512u.
    search.run(300_000, () -> true);
    assertThat(search.highest().orElseThrow().bound / (1024 * U), closeTo(1.1, 0.1));
  }

  @Test
  void aSearchThatGainsLittleGivesUpLongBeforeItsBudget() {
    BoxSearch search =
        searchOf(
            ofVector(
                "sum(i -> (x[i] - sum(j -> x[j]) / 20) * (x[i] - sum(j -> x[j]) / 20)) / 20",
                "forall(i -> 1000 <= x[i] <= 1001)"),
            20);
    AtomicInteger pauses = new AtomicInteger();
    search.run(15_000_000, () -> pauses.incrementAndGet() > 0);
    assertThat(pauses.get(), is(1));
    // With half the inputs at each end, each is off by 512u and counts 1/20.
    assertThat(search.highest().orElseThrow().bound / (512 * U), closeTo(1.5, 0.5));
  }

  @Test
  void aProofThatPausesForTheWitnessGoesOn() {
    ErrorBound bound =
        ErrorBound.of(
            ofXy(
                "max(x, y) + ln(exp(x - max(x, y)) + exp(y - max(x, y)))",
                "-1000 <= x <= 1000 and -1000 <= y <= 1000",
                Inputs.REAL));
    // The larger input and the result are each off by up to 512u.
    assertThat(bound.upper() / (1024 * U), closeTo(1, 0.01));
    assertThat(bound.lower() / (1024 * U), closeTo(1, 0.02));
  }

  @Test
  void anInputThatMayRoundToInfinityHasNoBoundEvenWithoutAWitness() {
    ErrorBound bound = ErrorBound.withoutWitness(ofXy("x", "x >= 0 and y == 0", Inputs.REAL));
    assertThat(bound.verdict(), is(Verdict.UNDECIDED));
    assertThat(bound.reason().orElseThrow(), containsString("x passes the largest double"));
  }

  @Test
  void aDistributionBoundsItsPartialSums() {
    // Each of the 5 sums is at most 1, or a rounding above it. On the box they would reach 6.
    ErrorBound bound =
        ErrorBound.of(
            ofVector("sum(i -> x[i]) / 2", "IsDist(x)").withStates(6).withInputs(Inputs.DOUBLE));
    assertThat(bound.upper(), lessThan(2.6 * U));
    assertThat(bound.lower(), greaterThan(0.0));
  }

  @Test
  void massesCannotAllBeLarge() {
    // Near (0.76, 0.2) the inputs are off by u/2 and u/8, and the difference by u/2.
    ErrorBound bound = ErrorBound.of(ofVector("x[0] - x[1]", "IsDist(x)").withStates(3));
    assertThat(bound.upper(), greaterThan(1.12 * U));
    // On the box each of the three could be off by u/2.
    assertThat(bound.upper(), lessThan(1.3 * U));
  }

  @Test
  void aBudgetRunsOutAtOneStateOnly() {
    String bandit =
        """
        kind: bandit
        P0: [[0.1, 0.9, 0, 0], [0.1, 0, 0.9, 0], [0.1, 0, 0, 0.9], [0.1, 0, 0, 0.9]]
        P1: [[1, 0, 0, 0], [1, 0, 0, 0], [1, 0, 0, 0], [1, 0, 0, 0]]
        priority: [1, 2, 3, 4]
        alpha: 0.2
        """;
    Definition map = Catalog.standard().get("meanFieldMap");
    BoundProblem step =
        BoundProblem.of(map)
            .fixing(
                ArgumentsFile.readGiven(
                    Catalog.standard(), map, Documents.parse("bandit.yaml", bandit)));
    ErrorBound bound = ErrorBound.of(step.over("mass"));
    assertThat(bound.upper(), lessThan(1.25 * bound.lower()));
  }

  @Test
  void aVectorHasTheErrorOfItsWorstEntry() {
    BoundProblem doubled =
        ofVector("vector(i -> x[i] * 2)", "states == 2", "1 <= x[0] <= 2", "4 <= x[1] <= 8");
    assertThat(ErrorBound.of(doubled).upper(), is(8 * U));
  }

  @Test
  void aDefinitionInJavaIsBoundedWithSomeArgumentsFixed() {
    Definition scaled =
        Definition.of(
                "scaled",
                Type.SCALAR,
                ErrorBoundTest::scaled,
                Parameter.required("x", Type.SCALAR),
                Parameter.required("by", Type.SCALAR),
                Parameter.required("twice", Type.FLAG))
            .requiring("|x| <= 1", ErrorBoundTest::isSmall);
    ErrorBound bound =
        ErrorBound.of(BoundProblem.of(scaled).fixing("by", new Value.Scalar<>(Rationals.of(4))));
    // The flag ranges too: x is off by U/2, times 16.
    assertThat(bound.upper(), is(8 * U));
    assertThat(bound.witness().orElseThrow().arguments().flag("twice"), is(true));
    assertThat(bound.witness().orElseThrow().arguments().scalar("by"), is(Rationals.of(4)));
    assertThat(bound.contributions().get(0).source(), is("the input x"));
  }

  private static <T> Value<T> scaled(Arguments<T> a) {
    T once = a.field().multiply(a.scalar("x"), a.scalar("by"));
    return new Value.Scalar<>(a.flag("twice") ? a.field().multiply(once, a.scalar("by")) : once);
  }

  private static <T> Value<T> isSmall(Arguments<T> a) {
    return new Value.Flag<>(a.field().lessOrEqual(a.field().abs(a.scalar("x")), a.field().one()));
  }

  @Test
  void tooManyBranchesLeaveItUndecidedWithAWitness() {
    ErrorBound bound =
        ErrorBound.of(
            ofVector("sum(i -> if x[i] < 0 then 0 else x[i])", "forall(i -> -1 <= x[i] <= 1)")
                .withStates(9));
    assertThat(bound.verdict(), is(Verdict.UNDECIDED));
    assertThat(bound.reason().orElseThrow(), containsString("256 ways"));
    assertThat(bound.lower(), greaterThan(U));
  }

  @Test
  void withoutTimeNothingIsClaimed() {
    BoundProblem sum = ofXy("x + y", "1 <= x <= 2 and 1 <= y <= 2", Inputs.REAL);
    ErrorBound bound = Work.within(Duration.ofSeconds(-1)).run(() -> ErrorBound.of(sum));
    assertThat(bound.verdict(), is(Verdict.UNDECIDED));
    assertThat(bound.upper(), is(Double.POSITIVE_INFINITY));
  }

  @Test
  void aProofThatRunsOutOfTimeLeavesAWitness() {
    Definition slowToRecord =
        Definition.of(
                "f",
                Type.SCALAR,
                new Definition.Body() {
                  @Override
                  public <T> Value<T> apply(Arguments<T> arguments) {
                    T x = arguments.scalar("x");
                    if (x instanceof TapeNode) {
                      throw new OutOfTimeException();
                    }
                    return new Value.Scalar<>(arguments.field().divide(x, arguments.field().of(7)));
                  }
                },
                Parameter.required("x", Type.SCALAR))
            .requiring("|x| <= 1", ErrorBoundTest::isSmall);
    ErrorBound bound = ErrorBound.of(slowToRecord);
    assertThat(bound.verdict(), is(Verdict.UNDECIDED));
    assertThat(bound.lower(), greaterThan(0.0));
  }

  @Test
  void aProblemWithoutASizeOrAnInputIsRefused() {
    BoundProblem anySize = ofVector("sum(i -> x[i])", "IsDist(x)");
    assertThat(
        assertThrows(InvalidInputException.class, () -> ErrorBound.of(anySize)).place(),
        is("states"));
    BoundProblem noValue = ofXy("sqrt(x)", "-2 <= x <= -1 and y == 0", Inputs.REAL);
    assertThat(
        assertThrows(InvalidInputException.class, () -> ErrorBound.of(noValue)).getMessage(),
        containsString("no input"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"x >= 1e400", "x <= -1e400", "x == 0.1"})
  void aRangeWithoutADoubleIsRefused(String range) {
    BoundProblem problem = ofXy("3 * x", range + " and y == 0", Inputs.DOUBLE);
    assertThat(
        assertThrows(InvalidInputException.class, () -> ErrorBound.of(problem)).getMessage(),
        containsString("no input"));
  }

  @Test
  void aRunThatALimitCutsShortIsNoWitness() {
    Definition longInDoubles =
        Definition.of(
            "f",
            Type.SCALAR,
            new Definition.Body() {
              @Override
              public <T> Value<T> apply(Arguments<T> arguments) {
                T one = arguments.field().one();
                Limits.require("", "the number of steps", one instanceof Double ? 2 : 1, 1);
                return new Value.Scalar<>(one);
              }
            });
    assertThat(
        ErrorWitness.replay(longInDoubles, Arguments.of(EXACT, Map.of())), is(Optional.empty()));
  }

  @Test
  void theMatcherShowsTheBoundAndTheWitness() {
    BoundProblem sum = ofXy("x + y", "1 <= x <= 2 and 1 <= y <= 2", Inputs.DOUBLE);
    assertThat(sum, hasErrorAtMost(2 * U));
    assertThat(sum, not(hasErrorAtMost(Math.nextDown(2 * U))));
    StringDescription mismatch = new StringDescription();
    hasErrorAtMost(U).describeMismatch(sum, mismatch);
    assertThat(mismatch.toString(), containsString("from 2.2204e-16 to 2.2205e-16"));
  }

  private static BoxSearch searchOf(BoundProblem problem, int states) {
    Space space = new Ranging(problem).spaces(states).get(0);
    return new BoxSearch(Goal.of(problem.definition(), space));
  }
}
