package exactrl.conform;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.stringContainsInOrder;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Judgement.Kind;
import exactrl.catalog.Value;
import exactrl.claim.language.Sort;
import exactrl.define.TextDefinition;
import exactrl.field.Doubles;
import exactrl.io.json.Json;
import exactrl.report.conform.ConformReport;
import exactrl.report.conform.JUnitXml;
import exactrl.testkit.ConformanceTests;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;

/** Every form of a report tells of the cases that exact arithmetic left open. */
class UndecidedTest {
  /** True, but at x = 0 it rests on a difference of e^(−10⁹), which no enclosure shows. */
  private static final String OPEN_AT_ZERO = "x > 0 or 1 + exp(-1e9) > 1";

  private static final Implementation ALWAYS_TRUE =
      request -> new Response.Given(new Value.Flag<>(true));

  @Test
  void oneUndecidedAnswerKeepsADefinitionFromPassing() {
    Suite suite = suite("true", OPEN_AT_ZERO);
    Conformance result = suite.run(ALWAYS_TRUE);
    assertThat(result.definitions().get(0).undecided(), is(1));
    assertThat(result.definitions().get(0).passed(), is(59));

    ConformReport report = new ConformReport(result);
    assertThat(report.hasFinding(), is(true));
    assertThat(report.text(), stringContainsInOrder("undecided f", "{\"x\":\"0\"}", "Not passed"));
    assertThat(
        Json.line(report.json()),
        stringContainsInOrder("\"passed\":false", "\"status\":\"undecided\""));
    assertThat(
        JUnitXml.of(result, Duration.ZERO),
        stringContainsInOrder(
            "tests=\"1\"", "errors=\"1\"", "<error message=\"59 right, 1 undecided"));
    DynamicTest test = ConformanceTests.of(suite, ALWAYS_TRUE).toList().get(0);
    assertThat(
        assertThrows(AssertionError.class, test.getExecutable()).getMessage(),
        containsString("1 undecided"));
  }

  @Test
  void aCaseThatMayBeOutsideTheDomainIsCountedAndNotAsked() {
    Suite suite = suite(OPEN_AT_ZERO, "true");
    Conformance result =
        suite.run(
            call ->
                new Response.Given(new Value.Flag<>(call.arguments().scalar("x").signum() > 0)));
    assertThat(result.passed(), is(true));
    assertThat(result.definitions().get(0).unasked().size(), greaterThan(0));

    ConformReport report = new ConformReport(result);
    for (String form :
        List.of(report.text(), Json.line(report.json()), JUnitXml.of(result, Duration.ZERO))) {
      assertThat(form, containsString("a requirement is undecided"));
    }
    assertThat(
        ConformanceTests.of(suite, ALWAYS_TRUE).toList().get(0).getDisplayName(),
        containsString("not asked"));
  }

  @Test
  void aDomainThatIsMostlyUndecidedGivesNoPass() {
    Suite suite = suite("x == 0 or 1 + exp(-1e9) > 1", "x == 0");
    assertThat(
        assertThrows(InvalidInputException.class, () -> suite.run(ALWAYS_TRUE)).getMessage(),
        containsString("most generated cases cannot be asked"));
  }

  /** Here 1 − p is five ULPs of 1, so a formula that is multiplied out could lose its sign. */
  @Test
  void whereNoBoundExistsTheWrittenFormulaStillExplainsAnAnswer() {
    double p = 1 - 5 * 0x1p-53;
    double q = 1 - 0x1p-40;
    Definition kl =
        TextDefinition.named("kl")
            .argument(Sort.SCALAR, "p", "q")
            .value("p * ln(p / q) + (1 - p) * ln((1 - p) / (1 - q))")
            .compile(Catalog.standard());
    Request request =
        new Request(kl, Arguments.of(EXACT, Map.of("p", exactly(p), "q", exactly(q))), true);
    Question question = Question.of("", request).orElseThrow();
    double written = p * Math.log(p / q) + (1 - p) * Math.log((1 - p) / (1 - q));
    assertThat(Judging.of(question, new Response.Given(exactly(written))).kind(), is(Kind.FRAGILE));
    assertThat(
        Judging.of(question, new Response.Given(exactly(2 * written))).kind(), is(Kind.UNDECIDED));
  }

  private static Value<BigRational> exactly(double number) {
    return new Value.Scalar<>(Doubles.exactly(number));
  }

  @Test
  void onlyTheWholeRunHasATime() {
    String xml = JUnitXml.of(suite("true", "true").run(ALWAYS_TRUE), Duration.ofMillis(1234));
    assertThat(xml, containsString("time=\"1.234\""));
    assertThat(xml.substring(xml.indexOf("<testcase")), not(containsString("time=")));
  }

  private static Suite suite(String requirement, String value) {
    Definition definition =
        TextDefinition.named("f")
            .argument(Sort.SCALAR, "x")
            .requires("0 <= x <= 1", requirement)
            .value(value)
            .compile(Catalog.standard());
    return Suite.of(List.of()).withDefinitions(List.of(definition)).withCases(60);
  }
}
