package exactrl.catalog;

import static exactrl.catalog.Parameter.required;
import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.oneOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.audit.CallAudit;
import exactrl.cases.Cases;
import exactrl.cases.Profile;
import exactrl.check.Checker;
import exactrl.check.Outcome;
import exactrl.claim.RoundingSearch;
import exactrl.conform.Finding;
import exactrl.conform.Implementation;
import exactrl.conform.Response;
import exactrl.conform.Suite;
import exactrl.field.Field;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.io.ArgumentsFile;
import exactrl.io.BuiltIn;
import exactrl.io.Documents;
import exactrl.io.LineServer;
import exactrl.meanfield.MeanField;
import exactrl.testkit.ConformanceTests;
import exactrl.testkit.EdgeCases;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** A user's definitions in every job, under names that built-in ones use for something else. */
class OwnDefinitionTest {
  private static final Mistake FIRST_LEFT_OUT =
      Mistake.of(
          "first-left-out",
          "Starts the sum at 1.",
          (right, a) ->
              new Value.Scalar<>(
                  EXACT.multiply(
                      a.scalar("states"),
                      EXACT.subtract(a.vector("history").sum(), a.vector("history").get(0)))));

  /** A number times the sum of a vector, whose entries lie in [1000, 1001]. */
  private static final Definition SCALED_SUM =
      Definition.of(
              "play",
              Type.SCALAR,
              OwnDefinitionTest::scaledSum,
              required("history", Type.VECTOR),
              required("states", Type.SCALAR))
          .requiring("entries in [1000, 1001]", OwnDefinitionTest::isNarrow);

  private static final Definition PLAY = SCALED_SUM.withMistakes(() -> List.of(FIRST_LEFT_OUT));
  private static final Catalog CATALOG = Catalog.standard().with(List.of(PLAY));
  private static final Suite SUITE =
      Suite.of(CATALOG, BuiltIn.examples()).only(List.of("play")).withCases(40);
  private static final String INSIDE = "{\"history\": [1000.1, 1000.2], \"states\": 10}";
  private static final String OUTSIDE = "{\"history\": [7], \"states\": 1}";
  private static final String REFUSAL =
      "outside the domain of play, which requires entries in [1000, 1001]";

  @Test
  void evalAndAuditComputeItAndRefuseWhatIsOutsideItsDomain() {
    assertEquals(
        new Value.Scalar<>(EXACT.of(20_003)),
        CallAudit.of("", PLAY, read(INSIDE)).comparison().exact());
    assertEquals(
        REFUSAL,
        assertThrows(InvalidInputException.class, () -> CallAudit.of("", PLAY, read(OUTSIDE)))
            .getMessage());
  }

  @Test
  void serveAnswersInsideItsDomainOnly() {
    String request = "{\"id\": 1, \"definition\": \"play\", \"args\": %s}";
    assertEquals(
        "{\"id\":1,\"value\":\"20003\"}",
        new LineServer(CATALOG, EXACT).answer(request.formatted(INSIDE)));
    assertThat(
        new LineServer(CATALOG, DOUBLE).answer(request.formatted(OUTSIDE)),
        containsString(REFUSAL));
  }

  @Test
  void checkVerifiesItsVectorsAndFacts() {
    String vectors = "{kind: vectors, cases: [{id: a, definition: play, args: %s, value: %d}]}";
    assertTrue(check(vectors.formatted(INSIDE, 20_003)).passed());
    assertFalse(check(vectors.formatted(INSIDE, 20_004)).passed());
    assertThat(
        assertThrows(InvalidInputException.class, () -> check(vectors.formatted(OUTSIDE, 7)))
            .getMessage(),
        containsString(REFUSAL));
    String facts =
        "{kind: counterexample, version: 1, refutes: a, why: b,"
            + " facts: [{definition: play, args: %s, exact: 20003}]}";
    assertTrue(check(facts.formatted(INSIDE)).passed());
  }

  @TestFactory
  Stream<DynamicTest> theTestKitPassesRightCode() {
    return Stream.concat(
        ConformanceTests.exact().implementing(PLAY, PLAY::apply).tests(),
        ConformanceTests.inDoubles()
            .implementing(PLAY, a -> a.vector("history").scale(a.scalar("states")).sum())
            .tests());
  }

  @Test
  void conformNamesItsMistakeAndShrinksWithinItsDomain() {
    Finding failure =
        SUITE
            .run(call -> new Response.Given(FIRST_LEFT_OUT.apply(PLAY, call.arguments())))
            .failures()
            .get(0);
    assertEquals(Optional.of(FIRST_LEFT_OUT), failure.likelyMistake());
    assertThat(
        failure.request().arguments().vector("history"),
        oneOf(EXACT.vectorOf("1000"), EXACT.vectorOf("1001")));
  }

  @Test
  void conformAsksItsJudge() {
    Definition lenient = PLAY.judgedBy(attempt -> Optional.of(Judgement.PASSED));
    Implementation zero = call -> new Response.Given(new Value.Whole<>(0));
    assertFalse(SUITE.run(zero).passed());
    assertTrue(SUITE.withDefinitions(List.of(lenient)).run(zero).passed());
  }

  @Test
  void searchesAndArbitrariesStayInItsDomain() {
    RoundingSearch search = RoundingSearch.of(PLAY, Profile.ANY, 100, 1, 1);
    assertEquals(100, search.compared());
    assertTrue(PLAY.domain().contains(search.worst().orElseThrow().arguments()));
    assertTrue(
        EdgeCases.arguments(PLAY, Profile.ANY).generator(10).stream(new Random(1))
            .limit(10)
            .flatMap(drawn -> Stream.concat(Stream.of(drawn), drawn.shrink().limit(20)))
            .allMatch(each -> PLAY.domain().contains(each.value())));
  }

  @Test
  void aDomainThatIsNotLinearMayNeedAGenerator() {
    Definition circle = SCALED_SUM.requiring("a square of 49/121", OwnDefinitionTest::hasItsSquare);
    assertThat(
        assertThrows(InvalidInputException.class, () -> new Cases(Profile.ANY, 0).arguments(circle))
            .getMessage(),
        containsString("generated cases is in its domain"));
    assertEquals(
        Rationals.of(7, 11),
        new Cases(Profile.ANY, 0)
            .arguments(circle.drawnBy(OwnDefinitionTest::draw))
            .scalar("states"));
  }

  @Test
  void parametersWithoutRolesStillMeetOnTheEdges() {
    Definition region =
        Definition.of(
            "IsDist",
            Type.FLAG,
            OwnDefinitionTest::region,
            required("mass", Type.VECTOR),
            required("steps", Type.SCALAR),
            required("priority", Type.VECTOR),
            required("K", Type.STATE));
    Cases cases = new Cases(Profile.ANY, 1);
    long onALowerEnd =
        Stream.generate(() -> cases.arguments(region))
            .limit(200)
            .filter(a -> a.vector("priority").get(a.whole("K")).signum() > 0)
            .filter(
                a ->
                    MeanField.higherPriorityMass(
                            a.vector("mass"), a.vector("priority"), a.whole("K"))
                        .equals(a.scalar("steps")))
            .count();
    assertThat(onALowerEnd, greaterThan(5L));
  }

  /** The priority region, with the names of the priorities and the masses exchanged. */
  private static <T> Value<T> region(Arguments<T> a) {
    return new Value.Flag<>(
        MeanField.isPriorityRegion(
            a.vector("mass"), a.scalar("steps"), a.vector("priority"), a.whole("K")));
  }

  private static <T> Value<T> scaledSum(Arguments<T> a) {
    Field<T> field = a.field();
    return new Value.Scalar<>(field.multiply(a.scalar("states"), a.vector("history").sum()));
  }

  private static Optional<Arguments<BigRational>> draw(Shape size, SplittableRandom random) {
    Vector<BigRational> entries =
        EXACT.vector(size.states(), x -> Rationals.of(10_000 + random.nextInt(11), 10));
    return Optional.of(
        Arguments.of(EXACT, Map.of("history", new Value.Numbers<>(entries)))
            .with("states", new Value.Scalar<>(Rationals.of(7, 11))));
  }

  private static <T> Value<T> isNarrow(Arguments<T> a) {
    Field<T> field = a.field();
    Vector<T> entries = a.vector("history");
    return new Value.Flag<>(
        entries.size() > 0
            && field.lessOrEqual(field.of(1000), entries.smallest())
            && field.lessOrEqual(entries.largest(), field.of(1001)));
  }

  private static <T> Value<T> hasItsSquare(Arguments<T> a) {
    Field<T> field = a.field();
    T factor = a.scalar("states");
    return new Value.Flag<>(
        field.equal(field.multiply(factor, factor), field.of(Rationals.of(49, 121))));
  }

  private static Arguments<BigRational> read(String args) {
    return ArgumentsFile.read(CATALOG, PLAY, Documents.parse("args", args), Map.of());
  }

  private static Outcome check(String document) {
    return Checker.check(Documents.parse("file", document), CATALOG).get(0);
  }
}
