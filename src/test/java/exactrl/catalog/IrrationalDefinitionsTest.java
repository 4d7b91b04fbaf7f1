package exactrl.catalog;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigDecimalMath;
import ch.obermuhlner.math.big.BigRational;
import exactrl.audit.Comparison;
import exactrl.audit.Differential;
import exactrl.claim.Claim;
import exactrl.claim.Falsifier;
import exactrl.claim.Result;
import exactrl.claim.Verdict;
import exactrl.claim.language.Sort;
import exactrl.conform.Response;
import exactrl.conform.Suite;
import exactrl.conform.Tally;
import exactrl.field.Doubles;
import exactrl.field.Rationals;
import exactrl.field.RealField;
import exactrl.io.DefinitionsFile;
import exactrl.io.Documents;
import exactrl.io.LineServer;
import exactrl.testkit.ConformanceTests;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Definitions with sqrt, exp and ln, in each job. */
class IrrationalDefinitionsTest {
  private static final Catalog CATALOG =
      Catalog.standard()
          .with(
              DefinitionsFile.read(
                  Documents.parse(
                      "own.yaml",
                      """
                      kind: definitions
                      definitions:
                        - name: lse
                          args: {x: vector}
                          requires: [states > 0, "forall(i -> -1000 <= x[i] <= 1000)"]
                          value: ln(sum(i -> exp(x[i])))
                        - {name: third, args: {a: scalar}, requires: [0 <= a <= 9], value: sqrt(a) / 3}
                        - {name: tie, args: {a: scalar}, value: sqrt(a) * sqrt(a) == a}
                        - {name: grows, args: {a: scalar}, value: 1 + exp(a) > 1}
                        - {name: log, args: {a: scalar}, requires: [exp(a) < 3], value: ln(a)}
                      """),
                  Catalog.standard()));

  private static String served(String definition, String a) {
    return new LineServer(CATALOG, EXACT)
        .answer("{\"id\":1,\"definition\":\"" + definition + "\",\"args\":{\"a\":" + a + "}}");
  }

  private static Comparison audited(String definition, String a) {
    return Differential.of(
        CATALOG.get(definition),
        Arguments.of(EXACT, Map.of("a", new Value.Scalar<>(Rationals.parse(a)))));
  }

  @Test
  void serveTellsItsOutcomesApart() {
    assertThat(served("third", "4"), containsString("\"2/3\""));
    assertThat(served("third", "2"), containsString("{\"lo\":"));
    assertThat(served("log", "0"), containsString("has no value"));
    assertThat(served("log", "1.0986"), containsString("{\"lo\":"));
    assertThat(served("log", "1.0987"), containsString("requires exp(a) < 3"));
    assertThat(served("grows", "-1e9"), containsString("\"undecided\":true"));
  }

  @Test
  void auditMeasuresAgainstEnclosures() {
    BigDecimal error =
        BigDecimalMath.log(new BigDecimal("0.5"), MathContext.DECIMAL128)
            .subtract(new BigDecimal(StrictMath.log(0.5)));
    assertThat(audited("log", "0.5").ulps(), closeTo(error.abs().doubleValue() / 0x1p-53, 1e-6));
    assertThat(audited("tie", "2").firstFlip().orElseThrow().margin(), is(BigRational.ZERO));
    assertTrue(audited("grows", "-50").firstFlip().isPresent());
    assertTrue(audited("grows", "-1e9").undecided().isPresent());
    assertFalse(audited("grows", "-1e9").diverges());
  }

  private static Tally tally(
      Suite suite, String name, Function<Arguments<BigRational>, Value<BigRational>> code) {
    return suite
        .withDefinitions(List.of(CATALOG.get(name)))
        .only(List.of(name))
        .withCases(40)
        .run(request -> new Response.Given(code.apply(request.arguments())))
        .definitions()
        .get(0);
  }

  private static Tally logSumExp(boolean shifted, double offset) {
    return tally(
        Suite.of(List.of()).inDoubles(),
        "lse",
        arguments -> {
          double[] x = Doubles.toArray(DOUBLE.vectorOf(arguments.vector("x")));
          double top = shifted ? Arrays.stream(x).max().orElseThrow() : 0;
          double value = top + Math.log(Arrays.stream(x).map(v -> Math.exp(v - top)).sum());
          return Double.isFinite(value)
              ? new Value.Scalar<>(Doubles.exactly(value + offset))
              : new Value.Word<>("inf");
        });
  }

  @Test
  void conformAllowsRoundingButNotOverflowOrAnotherFormula() {
    assertThat(logSumExp(true, 0).passed(), is(40));
    assertThat(logSumExp(false, 0).failed(), greaterThan(0));
    assertThat(logSumExp(true, 1e-10).failed(), greaterThan(0));
  }

  @TestFactory
  Stream<DynamicTest> theTestKitTakesExactReals() {
    return ConformanceTests.exact()
        .with(suite -> suite.withCases(20))
        .implementing(
            CATALOG.get("third"),
            arguments -> {
              RealField reals = new RealField();
              return reals.sqrt(reals.of(arguments.scalar("a").divide(9)));
            })
        .tests();
  }

  @ParameterizedTest
  @CsvSource({"30, PASSED", "17, FAILED"})
  void exactConformWantsTwentyDigits(int digits, Tally.Status status) {
    MathContext context = new MathContext(digits);
    Tally tally =
        tally(
            Suite.of(List.of()),
            "third",
            arguments ->
                new Value.Scalar<>(
                    Rationals.parse(
                        arguments
                            .scalar("a")
                            .toBigDecimal(context)
                            .sqrt(context)
                            .divide(BigDecimal.valueOf(3), context)
                            .toString())));
    assertThat(tally.status(), is(status));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "sqrt(p * p) == abs(-p); PROVED; ''",
        "ln(p * q) == ln(p) + ln(q); PROVED; ''",
        "p * ln(p / q) >= p - q; PROVED; ''",
        "ln(p + q) >= ln(p) + ln(q); REFUTED; ''",
        "p != sqrt(2); REFUTED; ''",
        "p != exp(1); UNREFUTED; only some facts",
        "sqrt(p - q) >= 0; UNREFUTED; no value",
        "p != 1 or q != 1 or 1 + exp(-1e9) > 1; PROVED; ''",
        "p != 1 or q != 1 or 1 + exp(-1e9) == 1; UNREFUTED; undecided"
      })
  void claims(String conclusion, Verdict verdict, String reason) {
    Result result =
        Falsifier.builder()
            .necessity(false)
            .cases(50)
            .build()
            .settle(
                Claim.named("c")
                    .forall(Sort.SCALAR, "p", "q")
                    .assume("p > 0", "q > 0")
                    .show(conclusion));
    assertThat(result.verdict(), is(verdict));
    assertThat(result.reason(), containsString(reason));
    assertThat(result.undefined().isPresent(), is(reason.equals("no value")));
  }
}
