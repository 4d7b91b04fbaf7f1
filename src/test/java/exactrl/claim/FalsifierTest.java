package exactrl.claim;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThan;

import ch.obermuhlner.math.big.BigRational;
import exactrl.cases.Profile;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Shape;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.claim.Result.Necessity;
import exactrl.claim.language.Sort;
import exactrl.field.Doubles;
import exactrl.field.Rationals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FalsifierTest {
  private static final Falsifier STANDARD = Falsifier.builder().necessity(false).build();
  private static final Falsifier SOLVER_ALONE =
      Falsifier.builder().necessity(false).cases(0).build();

  private static Claim.Builder aboutReals() {
    return Claim.named("reals").forall(Sort.SCALAR, "a", "b");
  }

  private static Claim.Builder aboutMass() {
    return Claim.named("mass").forall(Sort.VECTOR, "priority", "mass").forall(Sort.SCALAR, "alpha");
  }

  private static BigRational scalar(Witness witness, String name) {
    return Arguments.of(EXACT, witness.values()).scalar(name);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "true; a * a + b * b >= 2 * a * b; PROVED",
        "true; a * a + b * b > 2 * a * b; REFUTED",
        "true; a / 0 == 0; PROVED",
        "true; a / a == 1; REFUTED",
        "a != 0; a / a == 1; PROVED",
        "true; a / b * b == a; REFUTED",
        "b == 0; a / b == 0; PROVED",
        "true; min(a, b) + max(a, b) == a + b; PROVED",
        "true; min(a, b) == a; REFUTED",
        "true; abs(a * b) == abs(a) * abs(b); PROVED",
        "a < b and b < a; false; VACUOUS",
        "a * a < 0; true; VACUOUS",
        "a * a == 2; a * a * a * a == 4; PROVED",
        "true; a * a != 2; REFUTED",
        "a * a == 2; false; REFUTED",
        "a > 1 and b > 1; a * a != b; REFUTED",
        "states == 3; a < b; REFUTED",
        "states == 4; a < b; VACUOUS"
      })
  void theVerdictIsRightWithAndWithoutSampling(
      String hypothesis, String conclusion, Verdict right) {
    Claim claim = aboutReals().assume(hypothesis).show(conclusion);
    assertThat(STANDARD.settle(claim).verdict(), is(right));
    assertThat(SOLVER_ALONE.settle(claim).verdict(), is(right));
  }

  @Test
  void anIrrationalCounterexampleRefutes() {
    Result result =
        STANDARD.settle(Claim.named("cube").forall(Sort.SCALAR, "a").show("a * a * a != 5"));
    assertThat(result.verdict(), is(Verdict.REFUTED));
    assertThat(result.asExpected(), is(false));
    Witness witness = result.witness().orElseThrow();
    assertThat(witness.replayed(), is(false));
    var root = (Value.Enclosure<BigRational>) witness.values().get("a");
    assertThat(root.lo().pow(3), lessThan(BigRational.valueOf(5)));
    assertThat(root.hi().pow(3), greaterThan(BigRational.valueOf(5)));
    assertThat(root.hi().subtract(root.lo()), lessThan(Rationals.parse("1e-20")));
  }

  @Test
  void aClaimWithNoValueAtAnIrrationalPointDoesNotHold() {
    Claim claim =
        Claim.named("gap")
            .forall(Sort.VECTOR, "v")
            .forall(Sort.SCALAR, "a")
            .show("a * a != 3 or v[9] == 0");
    Result result = STANDARD.settle(claim);
    assertThat(result.verdict(), is(Verdict.UNREFUTED));
    assertThat(result.asExpected(), is(false));
  }

  @Test
  void aClaimThatNoCasePutToTheTestDoesNotHold() {
    Falsifier searching = Falsifier.builder().proofs(false).necessity(false).cases(32).build();
    for (Claim claim :
        List.of(aboutX("x * x == 2", "false"), aboutX("x > 1000000", "exp(x) < 0"))) {
      Result result = searching.settle(claim);
      assertThat(result.verdict(), is(Verdict.UNREFUTED));
      assertThat(result.untested(), is(true));
      assertThat(result.asExpected(), is(false));
    }
    assertThat(searching.settle(aboutX("0 < x < 1", "exp(x) > 1")).asExpected(), is(true));
  }

  @Test
  void aClaimWithExpOrLnIsSearchedFarFromOne() {
    Falsifier searching = Falsifier.builder().proofs(false).build();
    for (String conclusion : List.of("ln(x) < 30", "ln(x) > -50", "exp(x / 100) < 2 + x")) {
      assertThat(
          conclusion, searching.settle(aboutX("x > 0", conclusion)).verdict(), is(Verdict.REFUTED));
    }
  }

  private static Claim aboutX(String hypothesis, String conclusion) {
    return Claim.named("c")
        .forall(Sort.SCALAR, "x")
        .assume(hypothesis)
        .show(conclusion)
        .within(Scope.DEFAULT.withStates(0));
  }

  @Test
  void aClaimThatATimeOutCutsShortIsNotAsExpected() {
    Falsifier hurried =
        Falsifier.builder().proofs(false).cases(Integer.MAX_VALUE).timeout(1).build();
    Result result =
        hurried.settle(
            Claim.named("norm")
                .forall(Sort.VECTOR, "v")
                .show("l1Norm(v) >= 0")
                .within(Scope.DEFAULT.withStates(32)));
    assertThat(result.verdict(), is(Verdict.UNREFUTED));
    assertThat(result.cutShort(), is(true));
    assertThat(result.asExpected(), is(false));
  }

  @Test
  void theSolverFindsAWitnessThatNoSamplingWouldHit() {
    Claim needle =
        Claim.named("needle")
            .forall(Sort.VECTOR, "mass")
            .forall(Sort.STATE, "x")
            .assume("IsDist(mass)")
            .show("457 * mass[x] + 1 != 124");
    Result result = STANDARD.settle(needle);
    Arguments<BigRational> witness = Arguments.of(EXACT, result.witness().orElseThrow().values());
    assertThat(witness.vector("mass").get(witness.whole("x")), is(Rationals.of(123, 457)));
    assertThat(result.size(), is(2));
    assertThat(result.minimal(), is(true));
    assertThat(
        Falsifier.builder().proofs(false).build().settle(needle).verdict(), is(Verdict.UNREFUTED));
  }

  @Test
  void aWitnessIsNotMinimalWhileASmallerSizeIsOpen() {
    Result result = STANDARD.settle(aboutReals().show("states < 2 and a * a != 2"));
    assertThat(result.size(), is(2));
    assertThat(result.minimal(), is(false));
  }

  @Test
  void aWitnessHasTheSimplestNumbers() {
    Witness witness =
        SOLVER_ALONE.settle(aboutReals().assume("0 < a < 1").show("b > a")).witness().orElseThrow();
    assertThat(scalar(witness, "a"), is(Rationals.of(1, 2)));
    assertThat(scalar(witness, "b"), is(Rationals.of(0)));
  }

  @Test
  void aProofStopsAtTheEdgeOfItsScope() {
    Claim claim =
        Claim.named("edge")
            .forall(Sort.ARMS, "N")
            .forall(Sort.COUNT, "t")
            .show("N + t + states < 9");
    assertThat(SOLVER_ALONE.settle(claim).verdict(), is(Verdict.REFUTED));
    assertThat(
        SOLVER_ALONE.settle(claim.within(Scope.DEFAULT.withStates(2))).verdict(),
        is(Verdict.PROVED));
  }

  @Test
  void eachHypothesisIsDroppedInTurn() {
    Claim claim = aboutReals().assume("a > 0", "b > 0", "a != 7").show("a * b > 0");
    List<Necessity> necessity = Falsifier.standard().settle(claim).necessity();
    assertThat(
        necessity.stream().map(Necessity::needed).toList(),
        contains(Optional.of(true), Optional.of(true), Optional.of(false)));
  }

  @Test
  void randomCasesAreBuiltToSatisfyTheHypotheses() {
    Claim claim =
        aboutMass()
            .forall(Sort.MATRIX, "P")
            .assume(
                "states == 6",
                "stochastic(P)",
                "IsDist(mass)",
                "distinct(priority)",
                "0 < alpha < 1")
            .show("true");
    Coverage last =
        Falsifier.builder()
            .proofs(false)
            .necessity(false)
            .cases(400)
            .build()
            .settle(claim.within(Scope.DEFAULT.withStates(6)))
            .coverage()
            .get(6);
    assertThat(last.admitted(), greaterThan(360L));
  }

  @Test
  void aBatchRepeatsNoCaseAndEndsWhenItHasNoOther() {
    Subject subject = new Subject(aboutMass().show("true"), Catalog.standard());
    for (int states : List.of(0, 3)) {
      Batch batch = Sampler.batch(subject, new Shape(states, 0, 0), 1, 5_000);
      List<List<?>> cases = new ArrayList<>();
      int[] at = new int[3];
      while (cases.size() < batch.cases() && batch.cursor().next(at)) {
        cases.add(IntStream.range(0, 3).mapToObj(i -> batch.choices().get(i).get(at[i])).toList());
      }
      assertThat(Set.copyOf(cases).size(), is(cases.size()));
      // Without states only alpha varies, and it has no more values than there are parents.
      assertThat(cases.size() < 100, is(states == 0));
    }
  }

  @Test
  void theAnswerIsTheSameOnAnyNumberOfThreads() {
    List<Claim> claims =
        List.of(
            aboutMass()
                .assume(
                    "states == 3",
                    "IsDist(mass)",
                    "distinct(priority)",
                    "forall(x -> mass[x] > 1/5)")
                .show(
                    "alpha <= 0 or alpha >= 1 or IsNonDegenerateMeanField(priority, alpha, mass)"),
            aboutReals().show("a + b - b == a").aboutDoubles(true),
            aboutReals().assume("a > 0").show("a + b * b > 0"));
    List<Result> alone = Falsifier.builder().threads(1).build().settle(claims);
    assertThat(Falsifier.builder().threads(7).build().settle(claims), is(alone));
  }

  @Test
  void doublesRefuteWhatIsTrueOfTheReals() {
    Result result = STANDARD.settle(aboutReals().show("a + b - b == a").aboutDoubles(true));
    double a = Doubles.nearest(scalar(result.witness().orElseThrow(), "a"));
    double b = Doubles.nearest(scalar(result.witness().orElseThrow(), "b"));
    assertThat(a + b - b == a, is(false));
    assertThat(result.overTheReals(), is(Optional.of(Verdict.PROVED)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {"a + b == b + a; UNREFUTED", "a < a + 1; REFUTED", "a == 0 or a * a > 0; REFUTED"})
  void doublesAreSearchedToTheirExtremesAndNeverProved(String conclusion, Verdict right) {
    Claim claim =
        aboutReals().show(conclusion).aboutDoubles(true).within(Scope.DEFAULT.withStates(0));
    assertThat(STANDARD.settle(claim).verdict(), is(right));
  }

  /** Summed in the order of priority, a distribution can end one double short of 1. */
  @Test
  void doublesNextToABoundaryAreTried() {
    Claim cover =
        aboutMass()
            .assume("distinct(priority)", "IsDist(mass)", "0 <= alpha < 1")
            .show("exists(x -> IsPriorityRegion(priority, alpha, mass, x))");
    Witness witness = STANDARD.settle(cover.aboutDoubles(true)).witness().orElseThrow();
    assertThat(Doubles.nearest(scalar(witness, "alpha")), is(Math.nextDown(1.0)));
  }

  private static <T> Value<T> reciprocal(Arguments<T> a) {
    T shifted = a.field().subtract(a.scalar("x"), a.field().of(Rationals.of(123, 457)));
    return new Value.Scalar<>(a.field().divide(a.field().one(), shifted));
  }

  private static <T> Value<T> throughText(Arguments<T> a) {
    return new Value.Scalar<>(a.field().of((BigRational) a.scalar("x")));
  }

  private static Falsifier calling(Definition.Body body) {
    Definition own = Definition.of("f", Type.SCALAR, body, Parameter.required("x", Type.SCALAR));
    return Falsifier.builder().catalog(Catalog.standard().with(List.of(own))).build();
  }

  @Test
  void aDefinitionThatThrowsAtOnePointPreventsAProof() {
    Falsifier falsifier = calling(FalsifierTest::reciprocal);
    Result result = falsifier.settle(aboutReals().show("f(a) != 0"));
    assertThat(result.verdict(), is(Verdict.UNREFUTED));
    assertThat(result.asExpected(), is(false));
    assertThat(scalar(result.undefined().orElseThrow(), "a"), is(Rationals.of(123, 457)));
    Result guarded = falsifier.settle(aboutReals().assume("a != 123/457").show("f(a) != 0"));
    assertThat(guarded.verdict(), is(Verdict.PROVED));
    assertThat(guarded.necessity().get(0).needed(), is(Optional.of(true)));
  }

  @Test
  void aDefinitionThatTheSolverCannotTakeIsUnrefuted() {
    Result result = calling(FalsifierTest::throughText).settle(aboutReals().show("f(a) == a"));
    assertThat(result.verdict(), is(Verdict.UNREFUTED));
    assertThat(result.reason(), containsString("cannot be run on unknowns"));
  }

  @Test
  void aSolverOutOfStepsProvesNothing() {
    Claim claim =
        aboutMass()
            .let("dot", "sum(x -> mass[x] * priority[x])")
            .show("dot * dot <= sum(x -> mass[x] * mass[x]) * sum(x -> priority[x] * priority[x])");
    Result result = Falsifier.builder().effort(1).build().settle(claim);
    assertThat(result.verdict(), is(Verdict.UNREFUTED));
    assertThat(result.reason(), containsString("limit of steps"));
  }

  @Test
  void oneDefinitionIsSearchedForAFlipAndForItsWorstError() {
    Definition region = Catalog.standard().get("IsPriorityRegion");
    RoundingSearch search = RoundingSearch.of(region, Profile.PROPER, 2_000, 0, 1);
    Arguments<BigRational> at = search.flip().orElseThrow().arguments();
    boolean exactly = region.apply(at).equals(new Value.Flag<BigRational>(true));
    assertThat(region.apply(DOUBLE, at), is(new Value.Flag<Double>(!exactly)));
    assertThat(RoundingSearch.of(region, Profile.PROPER, 2_000, 0, 5), is(search));

    // Up to 5 terms of one sign: their roundings and those of the 4 sums stay below 5 ULPs.
    RoundingSearch norm =
        RoundingSearch.of(Catalog.standard().get("l1Norm"), Profile.ANY, 2_000, 0, 2);
    double ulps = norm.worst().orElseThrow().comparison().ulps();
    assertThat(norm.flips(), is(0L));
    assertThat(ulps > 0.5 && ulps < 5, is(true));
  }
}
