package exactrl.cases;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThan;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Value;
import exactrl.claim.language.Sort;
import exactrl.define.TextDefinition;
import exactrl.field.Rationals;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinearRegionTest {
  /** With a scalar a, and a vector v of two entries. */
  private static Definition requiring(String conditions) {
    return TextDefinition.named("f")
        .argument(Sort.SCALAR, "a")
        .argument(Sort.VECTOR, "v")
        .requires("states == 2", conditions)
        .value("a")
        .compile(Catalog.standard());
  }

  private static LinearRegion region(Definition definition) {
    Arguments<BigRational> like =
        Arguments.of(
            EXACT,
            List.of("a", "v"),
            List.of(
                new Value.Scalar<>(EXACT.zero()), new Value.Numbers<>(EXACT.vectorOf("0", "0"))));
    return LinearRegion.of(definition.domain().tests(), like);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "1000 < a <= 1001; (1000,1001] (,) (,)",
        "2 * a - 1 >= 3 and not a / 4 > 1; [2,4] (,) (,)",
        "forall(i -> abs(v[i] - 1) < 2); (,) (-1,3) (-1,3)",
        "IsDist(v) and v[0] < a < 2 * v[1]; (0,2) [0,1] (0,1]",
        "supNorm(v) <= 1 and min(a, v[0]) >= 0; [0,) [0,1] [-1,1]",
        "0 <= a <= 1 or 3 <= a < 4; [0,4) (,) (,)",
        "a * a < 1 and a > 0; (0,) (,) (,)",
        "2 < sqrt(a - 1) <= 3; [5,10] (,) (,)",
        "1 - 2 * sqrt(a) >= 0 and sqrt(v[0]) > -1; [0,1/4] [0,) (,)",
        "a > 1 and v[0] > a and v[0] < 1; empty"
      })
  void theBoxIsWhatTheLinearConditionsImply(String conditions, String box) {
    assertThat(
        region(requiring(conditions))
            .box()
            .map(ranges -> String.join(" ", ranges.stream().map(LinearRegionTest::text).toList()))
            .orElse("empty"),
        is(box));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1000 < a < 1001 and forall(i -> 1e-30 <= v[i] <= 2e-30)",
        "sqrt(2) < a < sqrt(2.001) and forall(i -> 50 < ln(v[i]) < 50.001)",
        "1000 < exp(-a) < 1001 and abs(v[0] + exp(3) * sqrt(5)) < 0.001",
        "IsDist(v) and v[0] > 0.999 and a == v[1] * 3",
        "a > 1e40 and v[0] < -a and abs(v[1] - 77) < 0.001",
        "(55 < a < 56 or -91 < a < -90) and a * a > 3030 and v[0] + v[1] == a"
      })
  void casesFillANarrowDomain(String conditions) {
    Definition definition = requiring(conditions);
    LinearRegion region = region(definition);
    Cases cases = new Cases(Profile.ANY, 1);
    List<Arguments<BigRational>> drawn =
        Stream.generate(() -> cases.arguments(definition)).limit(100).toList();
    assertThat(Set.copyOf(drawn).size(), greaterThan(50));
    for (Arguments<BigRational> one : drawn) {
      for (int i = 0; i < 3; i++) {
        assertThat(
            one.toString(),
            region.box().orElseThrow().get(i).contains(CaseNumbers.reals(one).get(i)));
      }
    }
  }

  /** Just inside and outside √2 = 1.41421356237309504... and e² = 7.38905609893065022.... */
  @ParameterizedTest
  @CsvSource({
    "a > sqrt(2), 1.41421356237309505, 1.414213562373",
    "a < sqrt(2), 1.41421356237309504, 1.414213562374",
    "-a < -sqrt(2), 1.41421356237309505, 1.414213562373",
    "ln(a) < 2, 7.38905609893065022, 7.389056098931",
    "ln(a) > 2, 7.38905609893065023, 7.38905609893"
  })
  void anIrrationalEndLosesNoCase(String condition, String inside, String outside) {
    Range range = region(requiring(condition)).box().orElseThrow().get(0);
    assertThat(range.contains(Rationals.parse(inside)), is(true));
    assertThat(range.contains(Rationals.parse(outside)), is(false));
  }

  /** The k-th Newton step from a has about 2^k times its digits. */
  @Test
  void countsAreLoweredOnlyWhereFractionsExplode() {
    assertThat(mostSteps("(y + a / y) / 2"), lessThan(15));
    assertThat(mostSteps("y / 2 + a"), greaterThan(30));
  }

  private static int mostSteps(String step) {
    Definition definition =
        TextDefinition.named("f")
            .argument(Sort.SCALAR, "a")
            .argument(Sort.COUNT, "n")
            .requires("2 <= a <= 3", "6 <= n <= 40")
            .value("fold(k in n, y = a -> " + step + ")")
            .compile(Catalog.standard());
    Cases cases = new Cases(Profile.ANY, 1);
    return Stream.generate(() -> cases.arguments(definition))
        .limit(30)
        .mapToInt(drawn -> drawn.whole("n"))
        .max()
        .orElseThrow();
  }

  private static String text(Range range) {
    return range
            .lower()
            .map(end -> (end.open() ? "(" : "[") + Rationals.format(end.value()))
            .orElse("(")
        + ","
        + range
            .upper()
            .map(end -> Rationals.format(end.value()) + (end.open() ? ")" : "]"))
            .orElse(")");
  }
}
