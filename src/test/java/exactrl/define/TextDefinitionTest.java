package exactrl.define;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.both;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.everyItem;
import static org.hamcrest.Matchers.greaterThanOrEqualTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThanOrEqualTo;
import static org.hamcrest.Matchers.oneOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.cases.Cases;
import exactrl.cases.Profile;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Value;
import exactrl.claim.language.Sort;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.io.DefinitionsFile;
import exactrl.io.Documents;
import exactrl.io.document.Node;
import exactrl.io.json.ValueReader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextDefinitionTest {
  private static final Catalog VARIANCES =
      DefinitionsFile.read(Path.of("specs/definitions/variance.yaml"));
  private static final Catalog BELLMAN =
      DefinitionsFile.read(Path.of("specs/definitions/bellman.yaml"));

  /** The variance is also half the mean squared difference of two entries. */
  @Property(tries = 50)
  void everyVarianceIsTheSameExactly(
      @ForAll @Size(min = 1, max = 8) List<@IntRange(max = 1000) Integer> thousandths) {
    long differences = 0;
    for (int a : thousandths) {
      for (int b : thousandths) {
        differences += (long) (a - b) * (a - b);
      }
    }
    int n = thousandths.size();
    Value<BigRational> expected = new Value.Scalar<>(Rationals.of(differences, 2_000_000L * n * n));
    Vector<BigRational> x =
        EXACT.vector(n, i -> Rationals.of(1_000_000 + thousandths.get(i), 1000));
    for (String name : List.of("variance", "naiveVariance", "welfordVariance")) {
      assertThat(
          name,
          VARIANCES
              .get(name)
              .apply(EXACT, Arguments.of(EXACT, Map.of("x", new Value.Numbers<>(x)))),
          is(expected));
    }
  }

  @Test
  void doublesRunInTheWrittenOrder() {
    double mean = 0;
    double squares = 0;
    double[] x = {1000.1, 1000.7, 1000.3, 1000.9};
    for (int i = 0; i < x.length; i++) {
      double step = x[i] - mean;
      mean = mean + step / (i + 1);
      squares = squares + step * (x[i] - mean);
    }
    Definition welford = VARIANCES.get("welfordVariance");
    assertThat(
        welford.apply(DOUBLE, arguments(welford, "x: [1000.1, 1000.7, 1000.3, 1000.9]")),
        is(new Value.Scalar<>(squares / 4)));
  }

  @Test
  void aBackupTakesTheBetterActionAndATieGoesToTheFirst() {
    // Action values: state 0 has 1 + 1 and 0 + 2; state 1 has 0 + 2 and 3 + 1.
    String arm =
        "P0: [[1, 0], [0, 1]], P1: [[0, 1], [1, 0]], R0: [1, 0], R1: [0, 3], discount: 0.5, v: [2, 4]";
    assertThat(
        value(BELLMAN.get("bellmanBackup"), "{" + arm + "}"),
        is(new Value.Numbers<>(EXACT.vectorOf("2", "4"))));
    assertThat(value(BELLMAN.get("greedyAction"), "{x: 0, " + arm + "}"), is(new Value.Whole<>(0)));
    assertThat(value(BELLMAN.get("greedyAction"), "{x: 1, " + arm + "}"), is(new Value.Whole<>(1)));
  }

  @Test
  void aCallOutsideAnotherDomainIsOutsideTheCallers() {
    Definition shifted =
        TextDefinition.named("shifted")
            .argument(Sort.VECTOR, "v")
            .value("variance(vector(i -> v[i] + 1000))")
            .compile(VARIANCES);
    assertThat(value(shifted, "v: [0, 1]"), is(new Value.Scalar<>(Rationals.of(1, 4))));
    refused(
        () -> value(shifted, "v: [0, 2]"),
        "outside the domain of variance, which requires forall(i -> 1000 <= x[i]");
    Cases cases = new Cases(Profile.ANY, 0);
    for (int i = 0; i < 20; i++) {
      assertThat(
          cases.arguments(shifted).vector("v").toList(),
          everyItem(
              both(greaterThanOrEqualTo(BigRational.ZERO))
                  .and(lessThanOrEqualTo(BigRational.ONE))));
    }
  }

  @Test
  void aCallMeansTheSameWhereverItStands() {
    Definition f =
        define(
            "args: {v: vector, x: state}, let: {own: 'v[x] * 2', none: 'v[9]'}, value: if true then own * own else none");
    Catalog catalog = Catalog.standard().with(List.of(f));
    Definition sum =
        TextDefinition.named("g")
            .argument(Sort.VECTOR, "w")
            .value("sum(y -> f(x = y, v = w)) + f(-w, 0)")
            .compile(catalog);
    assertThat(value(sum, "w: [1, 2, 3]"), is(new Value.Scalar<>(EXACT.of(4 + 16 + 36 + 4))));
    refused(() -> value(sum, "w: []"), "x: expected a state from 0 and below 0");
  }

  @Test
  void casesFindSizesAndCountsThatAreFarFromTheUsual() {
    Definition definition =
        define("args: {x: vector, n: count}, requires: [states == 17, 5 * 50 < n < 253], value: n");
    Arguments<BigRational> drawn = new Cases(Profile.ANY, 0).arguments(definition);
    assertThat(drawn.vector("x").size(), is(17));
    assertThat(drawn.whole("n"), oneOf(251, 252));
  }

  @Test
  void casesReachTheEndOfACountsRange() {
    Definition definition = define("args: {n: count}, requires: [n <= 40], value: n");
    Cases cases = new Cases(Profile.ANY, 0);
    assertThat(
        Stream.generate(() -> cases.arguments(definition).whole("n")).limit(200).toList(),
        hasItem(40));
  }

  @Test
  void aConfigurationIsMadeOfWholeArms() {
    Definition definition = define("args: {N: arms, m: configuration}, value: 'm[0] * N'");
    assertThat(value(definition, "{N: 3, m: [2/3, 1/3]}"), is(new Value.Scalar<>(EXACT.of(2))));
    refused(() -> value(definition, "{N: 3, m: [0.5, 0.5]}"), "outside the domain");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "args: {x: scalar}, value: y; value: unknown name 'y'",
        "args: {x: real}, value: x; args.x: unknown type 'real'",
        "args: {x: vector}, value: x + 1; value: '+' does not take a vector and a number",
        "args: {x: scalar}, requires: [x + 1], value: x; requires[0]: expected true or false",
        "args: {x: scalar}, let: {a: f(x)}, value: a; let.a: recursion",
        "args: {x: scalar}, value: g(x)}, {name: g, args: {x: scalar}, value: f(x); value: 'g' is defined later",
        "value: 1}, {name: f, value: 2; definitions[1].name: the name 'f' is given twice",
        "args: {x: state}, value: x; args: the number of states is not known",
        "args: {x: scalar}, requires: [x > 1, x < 0, x != 7], value: x; requires[1]: the domain is empty",
        "args: {x: scalar}, requires: [x * x < 0], value: x; requires[0]: the domain is empty",
        "args: {x: vector}, requires: [states > 1, 'forall(i -> 1 < x[i] < 1)'], value: x; requires[1]: the domain is empty"
      })
  void aBadDefinitionIsRefusedWithItsPlace(String fields, String message) {
    refused(() -> define(fields), message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "{x: [1], P: [[1]], y: [1, 2], s: 0}; y: expected a vector of length 1",
        "{x: [1, 2], P: [[1]], y: [1, 2], s: 0}; P: expected a matrix of size 2 by 2",
        "{x: [1], P: [[1]], y: [1], s: 1}; s: expected a state from 0 and below 1"
      })
  void argumentsMustAgreeOnTheirSizes(String given, String message) {
    Definition definition = define("args: {x: vector, y: vector, P: matrix, s: state}, value: 0");
    refused(() -> value(definition, given), message);
  }

  @Test
  void aDomainThatStartsAtLargeSizesIsNotCalledEmpty() {
    Definition heavy =
        define(
            "args: {x: vector}, requires: ['forall(i -> 0 <= x[i] <= 1)', 'sum(i -> x[i]) >= 50'], value: states");
    assertThat(value(heavy, "x: " + Collections.nCopies(50, 1)), is(new Value.Whole<>(50)));
    Definition crowded = define("args: {N: arms}, requires: [N == 8], value: N");
    assertThat(value(crowded, "N: 8"), is(new Value.Whole<>(8)));
  }

  @Test
  void workIsLimitedThroughLoopsAndCalls() {
    refused(
        () ->
            value(define("args: {n: count}, value: sum(k in n -> sum(j in n -> 1))"), "n: 100000"),
        "operations");
    Catalog catalog =
        Catalog.standard()
            .with(List.of(define("args: {n: count}, value: 'fold(k in n, a = true -> not a)'")));
    Definition outer =
        TextDefinition.named("g")
            .argument(Sort.COUNT, "n")
            .value("forall(k in n -> f(n))")
            .compile(catalog);
    refused(() -> value(outer, "n: 1000000"), "the limit is 100,000,000");
  }

  private static Definition define(String fields) {
    Node document =
        Documents.parse("file", "{kind: definitions, definitions: [{name: f, " + fields + "}]}");
    return DefinitionsFile.read(document, Catalog.standard()).get(0);
  }

  private static Arguments<BigRational> arguments(Definition definition, String yaml) {
    return ValueReader.arguments(definition, Documents.parse("arguments", yaml));
  }

  private static Value<BigRational> value(Definition definition, String yaml) {
    return definition.apply(EXACT, arguments(definition, yaml));
  }

  private static void refused(Executable work, String message) {
    assertThat(
        assertThrows(InvalidInputException.class, work).getMessage(), containsString(message));
  }
}
