package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.catalog.Value;
import exactrl.conform.Response;
import exactrl.conform.Suite;
import exactrl.field.Doubles;
import exactrl.io.DefinitionsFile;
import exactrl.io.Documents;
import exactrl.io.document.Node;
import exactrl.report.conform.ConformReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A text definition through the commands. */
class DefineOptionTest {
  private static final String DEFINE = " --define specs/definitions/variance.yaml";

  @TempDir Path folder;

  @Test
  void evalComputesItAndNamesAConditionThatFails() throws IOException {
    Files.writeString(folder.resolve("in.yaml"), "x: [1000, 1001]");
    Files.writeString(folder.resolve("out.yaml"), "x: []");
    assertThat(
        Run.in(folder, "eval variance @in.yaml --json" + DEFINE).json().get("exact").text(),
        is("1/4"));
    Run refused = Run.in(folder, "eval variance @out.yaml" + DEFINE);
    assertThat(refused.status(), is(2));
    assertThat(refused.err(), containsString("requires states > 0"));
  }

  @Test
  void anIrrationalValueInDoublesIsOneNumberAndItsExactInputsAddNoError() throws IOException {
    Path file = folder.resolve("root.yaml");
    Files.writeString(
        file,
        "{kind: definitions, definitions: [{name: root, args: {x: scalar}, requires: [x == 2],"
            + " value: sqrt(x)}]}");
    Files.writeString(folder.resolve("in.yaml"), "x: 2");
    assertThat(
        Run.in(folder, "eval root @in.yaml --digits 50 --define @root.yaml").out(),
        containsString("; 0 from rounding the inputs"));
    Suite suite =
        Suite.of(DefinitionsFile.read(file), List.of())
            .only(List.of("root"))
            .inDoubles()
            .withCases(1);
    assertThat(
        new ConformReport(
                suite.run(call -> new Response.Given(new Value.Scalar<>(BigRational.ONE))))
            .text(),
        containsString("expected  1.4142135623730951\n"));
  }

  @Test
  void aRunEndsEarlyIfItsCasesKeepPassingALimit() throws IOException {
    Path file = folder.resolve("long.yaml");
    Files.writeString(
        file,
        """
        kind: definitions
        definitions:
          - {name: long, args: {a: scalar}, value: "sum(i in 99999 -> sum(j in 99999 -> a))"}
        """);
    Run search = Run.in(folder, "falsify --definition long --define @long.yaml");
    assertThat(search.status(), is(2));
    assertThat(search.err(), containsString("3 of the first 3 generated cases"));
    Suite suite = Suite.of(DefinitionsFile.read(file), List.of()).only(List.of("long"));
    assertThrows(InvalidInputException.class, () -> suite.run(call -> new Response.Refused("")));
  }

  @Test
  void aSearchThatComparedNothingIsNoSuccess() throws IOException {
    Files.writeString(
        folder.resolve("none.yaml"),
        "{kind: definitions, definitions: [{name: f, args: {x: scalar}, value: ln(-x * x)}]}");
    Run run = Run.in(folder, "falsify --definition f --cases 20 --define @none.yaml");
    assertThat(run.status(), is(2));
    assertThat(run.err(), containsString("no value on any"));
  }

  @Test
  void conformReachesTheArgumentsAtWhichExpOverflows() throws IOException {
    Path file = folder.resolve("softplus.yaml");
    Files.writeString(
        file,
        """
        kind: definitions
        definitions:
          - {name: softplus, args: {x: scalar}, value: "max(x, 0) + ln(1 + exp(-abs(x)))"}
        """);
    Suite suite =
        Suite.of(DefinitionsFile.read(file), List.of()).only(List.of("softplus")).inDoubles();
    assertThat(passes(suite, x -> Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)))), is(true));
    assertThat(
        passes(suite, x -> Math.log(1 + Math.min(Math.exp(x), Double.MAX_VALUE))), is(false));
  }

  private static boolean passes(Suite suite, DoubleUnaryOperator function) {
    return suite
        .run(
            call -> {
              double x = Doubles.nearest(call.arguments().scalar("x"));
              return new Response.Given(
                  new Value.Scalar<>(Doubles.exactly(function.applyAsDouble(x))));
            })
        .passed();
  }

  @Test
  void anUndecidedValueIsAFinding() throws IOException {
    Files.writeString(
        folder.resolve("f.yaml"),
        "{kind: definitions, definitions: [{name: f, args: {x: scalar}, value: 1 + exp(x) > 1}]}");
    Files.writeString(folder.resolve("in.yaml"), "x: -1e9");
    Files.writeString(
        folder.resolve("v.yaml"),
        "{kind: vectors, cases: [{id: a, definition: f, args: {x: -1e9}}]}");
    for (String command : List.of("eval f @in.yaml", "audit @v.yaml")) {
      Run run = Run.in(folder, command + " --json --define @f.yaml");
      assertThat(run.out(), containsString("undecided: "));
      assertThat(run.json().get("divergences").items(), empty());
      assertThat(run.status(), is(1));
    }
  }

  /** From above, Newton's method never reaches the root 2. */
  @Test
  void aDoubleInsideAnEnclosureIsNotCalledExact() throws IOException {
    Files.writeString(
        folder.resolve("f.yaml"),
        "{kind: definitions, definitions: [{name: f, args: {x: scalar},"
            + " value: 'fold(k in 30, y = x -> (y + 4 / y) / 2)'}]}");
    Files.writeString(folder.resolve("above.yaml"), "x: 3");
    Files.writeString(folder.resolve("at.yaml"), "x: 2");
    assertThat(
        Run.in(folder, "eval f @above.yaml --define @f.yaml").out(),
        containsString("none in the digits that are known"));
    assertThat(Run.in(folder, "eval f @at.yaml --define @f.yaml").out(), containsString("none\n"));
  }

  @Test
  void auditNeedsNoExpectedValues() throws IOException {
    Files.writeString(
        folder.resolve("v.yaml"),
        "{kind: vectors, cases: [{id: a, definition: naiveVariance, args: {x: [1000.1, 1000.2]}}]}");
    assertThat(
        Run.in(folder, "audit @v.yaml --json" + DEFINE).json().get("maxUlps").number(),
        greaterThan(BigRational.valueOf(1000)));
  }

  @Test
  void aSavedCounterexampleHoldsTheDefinitionsThatItNeeds() throws IOException {
    Files.writeString(
        folder.resolve("claims.yaml"),
        """
        kind: claims
        definitions:
          - {name: unused, value: 1}
          - {name: twice, args: {x: vector}, value: 2 * variance(x)}
        claims:
          - name: small
            forall: {x: vector}
            assume: [states > 0, "forall(i -> 1000 <= x[i] <= 1001)"]
            show: twice(x) < 1/2
          - name: same
            forall: {x: vector}
            assume: [states > 0, "forall(i -> 1000 <= x[i] <= 1001)"]
            show: welfordVariance(x) == naiveVariance(x)
            scope: {states: 2}
          - {name: anywhere, forall: {x: vector}, show: variance(x) >= 0, scope: {states: 1}}
        """);
    List<Node> claims =
        Run.in(folder, "falsify @claims.yaml --json --no-necessity --save @saved" + DEFINE)
            .json()
            .get("claims")
            .items();
    assertThat(
        claims.stream().map(claim -> claim.get("verdict").text()).toList(),
        contains("refuted", "proved", "unrefuted"));
    assertThat(
        claims.get(2).get("reason").text(), containsString("outside the domain of variance"));
    List<Node> held = Documents.read(folder.resolve("saved/small.yaml")).get("definitions").items();
    assertThat(
        held.stream().map(one -> one.get("name").text()).toList(), contains("variance", "twice"));
    assertThat(Run.in(folder, "check @saved").status(), is(0));
  }

  @Test
  void aClaimIsSearchedInsideANarrowRange() throws IOException {
    Files.writeString(
        folder.resolve("claims.yaml"),
        "{kind: claims, claims: [{field: double, forall: {t: scalar}, assume: [500 < t < 500.5], show: t * t / t == t}]}");
    double t =
        Doubles.nearest(
            Run.in(folder, "falsify @claims.yaml --json")
                .json()
                .get("claims")
                .items()
                .get(0)
                .get("witness")
                .get("t")
                .number());
    assertThat(500 < t && t < 500.5 && t * t / t != t, is(true));
  }

  @Test
  void noOutputReplacesAFileOfDefinitions() throws IOException {
    Files.copy(Path.of("specs/definitions/variance.yaml"), folder.resolve("own.yaml"));
    Run run = Run.in(folder, "conform --define @own.yaml --save @own.yaml -- java");
    assertThat(run.status(), is(2));
    assertThat(
        Files.mismatch(Path.of("specs/definitions/variance.yaml"), folder.resolve("own.yaml")),
        is(-1L));
  }
}
