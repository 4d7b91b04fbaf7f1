package exactrl.conform;

import static exactrl.catalog.Judgement.Kind.FRAGILE;
import static exactrl.catalog.Judgement.Kind.PASSED;
import static exactrl.catalog.Judgement.Kind.UNDECIDED;
import static exactrl.catalog.Judgement.Kind.WRONG;
import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.not;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Example;
import exactrl.catalog.Judgement;
import exactrl.catalog.Parameter;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.Doubles;
import exactrl.field.Vector;
import exactrl.io.Documents;
import exactrl.io.json.Json;
import exactrl.io.json.ValueReader;
import exactrl.io.process.LineClient;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JudgeTest {
  /**
   * One state and reward 1 against 0: K is the largest (ln(1 + 3λ/4) + ln(1 + λ/4))/2 for λ ≤ 4.
   */
  private static final String LEADER_AND_LOSER =
      "{states: 1, actions: 2, history: [[0, 0, 1, 0], [0, 1, 0, 0]], state: 0}";

  private static final String TIE =
      "{states: 1, actions: 3, history: [[0, 0, 1, 0], [0, 1, 1, 0], [0, 2, 0, 0]], state: 0}";

  private static Judgement.Kind exact(String name, String args, String answer) {
    return judge(name, args, answer, false).kind();
  }

  private static Judgement.Kind doubles(String name, String args, String answer) {
    return judge(name, args, answer, true).kind();
  }

  private static Judgement judge(String name, String args, String answer, boolean inDoubles) {
    Definition definition = Catalog.standard().get(name);
    Arguments<BigRational> typed = ValueReader.arguments(definition, Documents.parse("args", args));
    Arguments<BigRational> sent =
        inDoubles ? Arguments.in(DOUBLE, typed).map(EXACT, Values::exactly) : typed;
    Question question = Question.of("", new Request(definition, sent, inDoubles)).orElseThrow();
    return Judging.of(
        question, new Response.Given(ValueReader.untyped(Documents.parse("answer", answer))));
  }

  @Test
  void exactValuesHaveNoToleranceAndNoEnclosure() {
    assertEquals(PASSED, exact("l1Norm", "{vector: [0.1, -0.2]}", "'6/20'"));
    assertEquals(WRONG, exact("l1Norm", "{vector: [0.1, -0.2]}", "0.30000000000000004"));
    assertEquals(WRONG, exact("l1Norm", "{vector: [1]}", "{lo: 0, hi: 2}"));
    assertEquals(WRONG, doubles("l1Norm", "{vector: [1]}", "{lo: 1, hi: 2}"));
    assertEquals(WRONG, doubles("IsDist", "{vector: [1]}", "1"));
  }

  @Test
  void theToleranceFollowsTheTermsAndNotTheResult() {
    // From the left, 1e16 + 1 - 1e16 is 0; the exact sum is 1.
    String cancelling = "{priority: [1, 1, 1, 0], mass: [1e16, 1, -1e16, 0], state: 3}";
    assertEquals(PASSED, doubles("higherPriorityMass", cancelling, "0"));
    assertEquals(WRONG, doubles("higherPriorityMass", cancelling, "100"));
    assertEquals(PASSED, doubles("l1Norm", "{vector: [0.1, 0.2, 0.3]}", "0.6000000000000001"));
    assertEquals(WRONG, doubles("l1Norm", "{vector: [0.1, 0.2, 0.3]}", "0.600000000000001"));
    assertEquals(WRONG, doubles("l1Norm", "{vector: [1e-20]}", "0"));
    assertEquals(WRONG, doubles("l1Norm", "{vector: [1]}", "nan"));
  }

  @Test
  void aDecisionIsFragileOnlyWhereRoundingCanChangeIt() {
    // The doubles 0.1 and 0.9 sum to 1 + 2^-55, which rounds to 1.
    assertEquals(FRAGILE, doubles("IsDist", "{vector: [0.1, 0.9]}", "true"));
    assertEquals(WRONG, doubles("IsDist", "{vector: [0.25, 0.75]}", "false"));
    assertEquals(WRONG, doubles("IsDist", "{vector: [0.1, 0.9, -1e-30]}", "true"));
    // The upper end is in doubt, but the lower one fails for certain.
    assertEquals(
        WRONG,
        doubles(
            "IsPriorityRegion",
            "{priority: [1, 0], alpha: 0.3, mass: [0.4, -0.1], state: 1}",
            "true"));
  }

  @Test
  void anAnswerIsUndecidedWhenThereAreTooManyPathsToTry() {
    Definition doubts =
        Definition.of("doubts", Type.COUNT, JudgeTest::doubts, Parameter.required("n", Type.COUNT));
    for (int n : List.of(8, 9)) {
      Arguments<BigRational> arguments = Arguments.of(EXACT, Map.of("n", new Value.Whole<>(n)));
      Question question = Question.of("", new Request(doubts, arguments, true)).orElseThrow();
      assertEquals(
          n == 8 ? WRONG : UNDECIDED,
          Judging.of(question, new Response.Given(new Value.Whole<>(-1))).kind());
    }
  }

  /** Counts how often 1/10 + 2/10 = 3/10 in n tries, which gives 2^n paths. */
  private static <T> Value<T> doubts(Arguments<T> a) {
    Vector<T> tenths = a.field().vectorOf(EXACT.vectorOf("0.1", "0.2", "0.3"));
    int count = 0;
    for (int i = 0; i < a.whole("n"); i++) {
      count += a.field().equal(a.field().add(tenths.get(0), tenths.get(1)), tenths.get(2)) ? 1 : 0;
    }
    return new Value.Whole<>(count);
  }

  @Test
  void aCumulativeSumLessTheOwnMassIsExplained() {
    String args = "{priority: [1, 0], mass: [1e-13, 0.5], state: 1}";
    Judgement cancelled = judge("higherPriorityMass", args, "" + ((1e-13 + 0.5) - 0.5), true);
    assertEquals(WRONG, cancelled.kind());
    assertThat(cancelled.reason(), containsString("cumsum - m"));
    assertThat(
        judge("higherPriorityMass", args, "0", true).reason(), not(containsString("cumsum")));
  }

  @Test
  void aLongRunIsHeldToItsValue() {
    String swap = "{P0: [[0, 1], [1, 0]], P1: [[0, 1], [1, 0]], steps: 61, ";
    String orbit = swap + "priority: [1, 0], alpha: 0.4, mass: [0.1, 0.9]}";
    assertEquals(PASSED, doubles("meanFieldMap", orbit, "[0.900000000000001, 0.1]"));
    assertEquals(WRONG, doubles("meanFieldMap", orbit, "[0.900000001, 0.1]"));
    String law = swap + "policy: [[0.25, 0.75], [0.5, 0.5]], from: [0]}";
    assertEquals(PASSED, doubles("rmabLaw", law, "[0, 1.000000000000001]"));
    assertEquals(WRONG, doubles("rmabLaw", law, "[0, 1.000000001]"));
  }

  @Test
  void stabilityIsFragileOnlyNearTheUnitCircle() {
    assertEquals(FRAGILE, doubles("IsStableOnTangent", "{K: [[0, 1], [1, 0]]}", "true"));
    assertEquals(WRONG, exact("IsStableOnTangent", "{K: [[0, 1], [1, 0]]}", "true"));
    assertEquals(WRONG, doubles("IsStableOnTangent", "{K: [[0.5, 0.5], [0.5, 0.5]]}", "false"));
  }

  @Test
  void anIndexMayBeAnyNarrowEnclosureOrAnOptimisersNumber() {
    // (ln 4 + ln 2)/2 = 1.03972077083991796412584818...
    String narrow = "[0, {lo: '1.03972077083991796412', hi: '1.03972077083991796413'}]";
    assertEquals(PASSED, exact("multinomialImed", LEADER_AND_LOSER, narrow));
    assertEquals(WRONG, exact("multinomialImed", LEADER_AND_LOSER, narrow.replace("641", "651")));
    assertEquals(WRONG, exact("multinomialImed", LEADER_AND_LOSER, "[0, {lo: 1, hi: 2}]"));
    assertEquals(PASSED, exact("multinomialImed", LEADER_AND_LOSER, "[0, 1.0397207708]"));
    assertEquals(FRAGILE, doubles("multinomialImed", LEADER_AND_LOSER, "[0, 1.03971]"));
    for (String wrong : List.of("[0, 1.038]", "[0, inf]", "[0, nan]", "[0]")) {
      assertEquals(WRONG, doubles("multinomialImed", LEADER_AND_LOSER, wrong), wrong);
    }
  }

  @Test
  void onlyDoublesMayBreakATie() {
    assertEquals(PASSED, exact("play", TIE, "{actions: [1, 0], undecided: true}"));
    assertEquals(WRONG, exact("play", TIE, "{actions: [0], undecided: false}"));
    assertEquals(WRONG, exact("play", TIE, "{actions: [0, 1, 2], undecided: true}"));
    assertEquals(FRAGILE, doubles("play", TIE, "{actions: [1], undecided: false}"));
    assertEquals(WRONG, doubles("play", TIE, "{actions: [2], undecided: false}"));
    assertEquals(WRONG, doubles("play", TIE, "{actions: [], undecided: false}"));
  }

  @Test
  void stoppingIsFragileWhenAChangeEqualsEpsilon() {
    // The first sweep gives phi = (1/4, 0), and the second (5/16, 0).
    String args = "{states: 2, actions: 1, history: [[0, 0, 1, 0]], epsilon: %s}";
    String early = "{phi: [0.25, 0], sweeps: 1, converged: true}";
    assertEquals(
        PASSED,
        doubles(
            "valueIteration",
            args.formatted("0.25"),
            "{phi: [0.3125000000000001, 0], sweeps: 2, converged: true}"));
    assertEquals(FRAGILE, doubles("valueIteration", args.formatted("0.25"), early));
    assertEquals(WRONG, doubles("valueIteration", args.formatted("0.125"), early));
  }

  @Test
  void aDoubleIsSentWithAllOfItsDigits() {
    Value<BigRational> vector = new Value.Numbers<>(Doubles.exactly(Doubles.vector(0.1, -2, 0)));
    Request request =
        new Request(
            Catalog.standard().get("l1Norm"), Arguments.of(EXACT, Map.of("vector", vector)), true);
    assertEquals(
        "{\"vector\":[0.1000000000000000055511151231257827021181583404541015625,-2.0,0.0]}",
        Json.line(LineClient.arguments(request)));
  }

  @Test
  void aVectorWithAWrongValueBlamesTheVector() {
    Definition norm = Catalog.standard().get("l1Norm");
    Example wrong =
        new Example(
            "typo",
            norm,
            ValueReader.arguments(norm, Documents.parse("args", "{vector: [1]}")),
            new Value.Whole<>(2));
    Suite suite = Suite.of(List.of(wrong)).withCases(0);
    assertEquals(
        "vector typo",
        assertThrows(
                InvalidInputException.class,
                () -> suite.run(request -> new Response.Given(wrong.expected())))
            .place());
  }
}
