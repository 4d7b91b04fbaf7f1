package exactrl.report;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.instanceOf;
import static org.hamcrest.Matchers.stringContainsInOrder;
import static org.junit.jupiter.api.Assertions.assertEquals;

import exactrl.analysis.finite.FiniteSystem;
import exactrl.analysis.index.IndexAnalysis;
import exactrl.analysis.index.SmallBandits;
import exactrl.field.Rationals;
import exactrl.io.json.Json;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Numerals;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class IndexReportTest {
  private static final Bandit COINS =
      SmallBandits.of("1/2 1/2; 1/2 1/2", "1/2 1/2; 1/2 1/2", "0 0", "0 1", "1/2");

  @Test
  void anInfiniteIndexIsWrittenInf() {
    Report report = report(SmallBandits.of("1 0; 0 1", "0 1; 0 1", "0 1", "0 1", "1/2"));
    assertThat(report.text(), containsString("Whittle indices: [inf, 0]"));
    assertThat(
        Json.line(report.json()),
        stringContainsInOrder("\"whittle\":[\"inf\",\"0\"],", "\"lpBound\":\"1\""));
  }

  @Test
  void withoutRewardsOnlyThePriorityAndItsTiesAreReported() {
    Report report =
        report(
            Bandit.of(COINS.p0(), COINS.p1(), COINS.alpha())
                .withPriority(EXACT.vectorOf("1", "1")));
    assertThat(report.text(), containsString("[0, 1] tie"));
    assertThat(report.text(), containsString("--break-ties"));
    assertThat(
        Json.line(report.json()),
        stringContainsInOrder("\"indexability\":null", "\"lpBound\":null"));
  }

  @Test
  void anExactRewardIsAFractionAndAnInexactOneADouble() {
    assertEquals(
        "{\"arms\":2,\"budget\":1,\"classArms\":[2],\"method\":\"exact\",\"exact\":true,\"reward\":\"3/8\",\"gap\":\"1/8\","
            + "\"errorBound\":0.0,\"standardError\":null,\"doubt\":null,"
            + "\"closedClasses\":1,\"start\":null,\"lawErrorBound\":0.0,"
            + "\"counts\":[[2,0],[1,1],[0,2]],\"law\":[\"1/4\",\"1/2\",\"1/4\"]}",
        Json.line(new FiniteReport(FiniteSystem.of(COINS, 2)).json()));
    Report rough = new FiniteReport(FiniteSystem.inDoubles(COINS, 2));
    assertThat(rough.text(), containsString("error <="));
    assertThat(rough.json().members().get("reward"), instanceOf(Double.class));
  }

  @Test
  void aRoundedFigureIsMarked() {
    assertEquals("0.375", Numerals.compact(Rationals.of(3, 8)));
    assertEquals("-1/3 (~-0.333333)", Numerals.withDecimal(Rationals.of(-1, 3)));
    assertEquals("~1", Numerals.compact(Rationals.parse("1.0000000000001")));
    assertEquals("1e-40", Numerals.compact(Rationals.parse("1e-40")));
  }

  private static Report report(Bandit bandit) {
    return new IndexReport(IndexAnalysis.of(bandit, Optional.empty(), false), bandit.labels());
  }
}
