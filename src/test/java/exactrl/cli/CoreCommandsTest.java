package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThan;
import static org.hamcrest.Matchers.startsWith;

import exactrl.catalog.Catalog;
import exactrl.field.Fields;
import exactrl.io.BuiltIn;
import exactrl.io.LineServer;
import exactrl.io.document.Node;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code audit}, {@code eval}, {@code serve} and {@code check}, as a user calls them. */
class CoreCommandsTest {
  private static final String TENTHS = "specs/models/tenths.yaml";

  @TempDir Path folder;

  private String file(String text) throws IOException {
    return Files.writeString(folder.resolve("input.yaml"), text).toString();
  }

  @Test
  void theBuiltInVectorsAndHardCasesPassAndCoverEveryDefinition() {
    Run run = Run.of("check", "specs/vectors", "counterexamples/hard-cases");
    assertThat(run.out(), run.status(), is(0));
    assertThat(
        BuiltIn.examples().stream()
            .map(example -> example.definition().name())
            .collect(Collectors.toSet()),
        is(
            Catalog.standard().definitions().stream()
                .map(definition -> definition.name())
                .collect(Collectors.toSet())));
  }

  @Test
  void checkFailsOnAWrongValueAndShowsTheRightOne() throws IOException {
    Run run =
        Run.of(
            "check",
            file(
                "{kind: vectors, cases: [{id: a, definition: l1Norm, args: {vector: [0.1, -0.2]}, value: 0.30000000000000004}]}"));
    assertThat(run.status(), is(1));
    assertThat(run.out(), containsString("the exact value is 3/10"));
  }

  @Test
  void checkFailsOnAWrongDouble() throws IOException {
    Run run =
        Run.of(
            "check",
            file(
                "{kind: counterexample, version: 1, facts: [{definition: l1Norm, args: {vector: [0.1, 0.2]}, exact: 0.3, double: 0.3}]}"));
    assertThat(run.status(), is(1));
    assertThat(run.out(), containsString("doubles give 0.30000000000000004"));
  }

  @Test
  void auditLeadsWithTheFlippedDecision() {
    Run run = Run.of("audit", TENTHS);
    assertThat(run.status(), is(1));
    assertThat(run.out(), startsWith("tenths: doubles flip a decision at step 0"));
    Node first = Run.of("audit", TENTHS, "--json").json().get("divergences").items().get(0);
    assertThat(first.get("step").integer(), is(0));
    assertThat(first.get("definition").text(), is("IsPriorityRegion"));
    assertThat(first.get("comparison").get("margin").text(), is("0"));
  }

  @Test
  void aRoundedSumChangesTheStatusOnlyUnderStrict() {
    assertThat(Run.of("audit", TENTHS, "--alpha", "1/2").status(), is(0));
    assertThat(Run.of("audit", TENTHS, "--alpha", "1/2", "--strict").status(), is(1));
  }

  @Test
  void anOrbitTooLongIsRefusedAtItsOption() {
    assertThat(
        Run.of("audit", TENTHS, "--steps", "1000001").err(),
        containsString("tenths.yaml: --steps: the number of steps"));
  }

  @Test
  void auditOfVectorsNamesTheRowSums() {
    Run run = Run.of("audit", "specs/vectors/stability.yaml", "--json");
    assertThat(run.status(), is(1));
    assertThat(run.out(), containsString("whether the row sums are equal"));
  }

  @Test
  void evalTakesAnArgumentFromABanditThatHasNoPriority() throws IOException {
    // The states move alike and only state 1 pays for activity, so it gets the whole budget.
    String bandit =
        file(
            "{kind: bandit, P0: [[1, 0], [1, 0]], P1: [[0, 1], [0, 1]], R0: [0, 0], R1: [0, 1], alpha: 1/4, state: 1}");
    assertThat(
        Run.of("eval", "activateFraction", bandit, "--json").json().get("exact").text(), is("1/4"));
  }

  @Test
  void evalShortensForPeopleAndNotForPrograms() {
    assertThat(
        Run.of("eval", "meanFieldMap", TENTHS, "--steps", "300").out().length(), lessThan(400));
    Node exact =
        Run.of("eval", "meanFieldMap", TENTHS, "--steps", "300", "--json").json().get("exact");
    assertThat(exact.items().get(0).text().length(), greaterThan(200));
    assertThat(exact.vector().sum().isInteger(), is(true));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          IsDist | vector: [1/5, 3/5] | 1/5 short of 1
          IsDist | vector: [2, -1] | entry 1 is -1
          IsExchangeableDist | {arms: 2, states: 2, vector: [0, 1, 0, 0]} | swapping arms 0 and 1 takes [0, 1], with 1, to [1, 0], with 0
          IsNonDegenerateMeanField | {priority: [2, 1], alpha: 1/2, mass: [1/4, 3/4]} | state 1 has 1/4 of its mass 3/4
          IsPriorityRegion | {priority: [2, 1], alpha: 1, mass: [1/4, 3/4], state: 1} | lies outside [1/4, 1)
          IsStableOnTangent | K: [[0, 1], [1, 0]] | has period 2
          IsStableOnTangent | K: [[3/4, 1/4], [1/4, 3/4]] | rho = 1/2
          """)
  void predicatesSayWhy(String definition, String arguments, String why) throws IOException {
    assertThat(Run.of("eval", definition, file(arguments)).out(), containsString(why));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          l1Norm | vector: [1, 1/2/3] | vector[1] | is not a number
          l1Norm | vector: [1e20000000] | vector[0] | past the limit
          l1Norm | vectr: [1] | vectr | did you mean 'vector'
          IsStableOnTangent | K: [[1, 2], [3]] | K[1] | the first row has 2
          IsStableOnTangent | K: [[1, 2]] | K | is 1 x 2, expected 1 x 1
          higherPriorityMass | {priority: [1], mass: [1], state: 1} | state | out of range
          higherPriorityMass | {priority: [1], mass: [1], state: -1} | state | out of range
          higherPriorityMass | {priority: [1], mass: [1, 2], state: 0} | mass | has 2 entries
          IsExchangeableDist | {arms: 40, states: 3, vector: [1]} | 3^40 | the limit is
          IsExchangeableDist | {arms: 2, states: 2, vector: [1]} | vector | 4 joint states
          IsExchangeableDist | {arms: -1, states: 2, vector: [1]} | arms | negative
          meanFieldMap | {P0: [[0.12345678]], P1: [[1]], priority: [0], alpha: 0, mass: [1], steps: 900000} | steps | the limit is
          meanFieldMap | {P0: [[1]], P1: [], priority: [0], alpha: 0, mass: [1]} | P1 | expected 1 x 1
          meanFieldMap | {P0: [[1]], P1: [[1]], priority: [], alpha: 0, mass: []} | priority | 1 states
          meanFieldMap | {P0: [[1]], P1: [[1]], priority: [0], alpha: 0, mass: [], steps: 0} | mass | 1 states
          rmabStep | {P0: [[1]], P1: [[1]], policy: [[1]], from: [0], to: [0]} | policy | expected 1 x 2
          rmabStep | {P0: [[1]], P1: [[1]], policy: [[1, 0]], from: [0], to: []} | to | has 0 arms
          rmabStep | {P0: [[1]], P1: [[1]], policy: [[1, 0]], from: [0], to: [1]} | to | out of range
          rmabLaw | {P0: [[1]], P1: [[1]], policy: [[1, 0]], from: [1], steps: 1} | from | out of range
          rmabLaw | {P0: [[1]], P1: [[1]], policy: [[1, 0]], from: [0], steps: -1} | steps | negative
          rmabLaw | {P0: [[1]], P1: [[1]], policy: {priority: [0], budget: 0}, from: [0], steps: -1} | steps | negative
          rmabLaw | {P0: [[1]], P1: [[1]], policy: {priority: [0], budget: -1}, from: [0], steps: 1} | budget | negative
          rmabLaw | {P0: [[1]], P1: [[1]], policy: {priority: [], budget: 1}, from: [0], steps: 1} | priority | 1 states
          """)
  void badInputGetsOneLineWithTheFileThePlaceAndTheCause(
      String definition, String arguments, String place, String cause) throws IOException {
    Run run = Run.of("eval", definition, file(arguments));
    assertThat(run.status(), is(2));
    assertThat(run.out(), is(""));
    assertThat(run.err().lines().count(), is(1L));
    assertThat(
        run.err(),
        allOf(containsString("input.yaml:1"), containsString(place), containsString(cause)));
  }

  @Test
  void anUnknownDefinitionSuggestsTheNearest() {
    assertThat(Run.of("eval", "isdist", TENTHS).err(), containsString("did you mean 'IsDist'"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"audit", "eval", "serve", "check", "conform", "falsify", "analyze", "learn"})
  void everyCommandHasHelpWithAnExample(String command) {
    Run run = Run.of(command, "--help");
    assertThat(run.status(), is(0));
    assertThat(run.out(), allOf(containsString("Example"), containsString("exactrl " + command)));
  }

  @Test
  void serveAnswersInOrderAndGoesOnAfterABadLine() throws IOException {
    String request =
        "{\"id\": 1, \"definition\": \"l1Norm\", \"args\": {\"vector\": [\"1/3\", -0.5]}}\n";
    StringWriter out = new StringWriter();
    new LineServer(Catalog.standard(), Fields.EXACT)
        .serve(
            new BufferedReader(
                new StringReader(
                    "{oops\n\n{\"id\": \"b\", \"definition\": \"l2Norm\"}\n" + request)),
            out);
    List<String> answers = out.toString().lines().toList();
    assertThat(answers.get(0), startsWith("{\"id\":null,\"error\":"));
    assertThat(answers.get(1), startsWith("{\"id\":\"b\",\"error\":"));
    assertThat(answers.subList(2, answers.size()), is(List.of("{\"id\":1,\"value\":\"5/6\"}")));
    assertThat(
        new LineServer(Catalog.standard(), Fields.DOUBLE).answer(request),
        is("{\"id\":1,\"value\":0.8333333333333333}"));
  }
}
