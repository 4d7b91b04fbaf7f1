package exactrl.report;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.stringContainsInOrder;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.mdp.DiscountedAnalysis;
import exactrl.analysis.mdp.MdpAnalysis;
import exactrl.analysis.mdp.MdpProgress;
import exactrl.field.Rationals;
import exactrl.io.json.Json;
import exactrl.mdp.Mdp;
import exactrl.numeral.Accuracy;
import exactrl.report.mdp.UnfinishedReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** State 0 may stay for 1, or move for nothing to state 1, which pays 3 for ever. */
class UnfinishedReportTest {
  private static final Mdp MODEL =
      Mdp.of(
          List.of(EXACT.matrixOf("1 0", "0 1"), EXACT.matrixOf("0 1", "0 1")),
          EXACT.matrixOf("1 0", "3 2"));

  private final List<MdpProgress> reached = new ArrayList<>();

  @Test
  void anEstimateIsCalledOneAndAnExactGainStands() {
    MdpAnalysis.of(MODEL, Accuracy.EXACT, reached::add);
    Report first = new UnfinishedReport(MODEL, Optional.empty(), reached.get(0));
    assertThat(first.text(), containsString("estimate"));
    assertThat(
        json(first), stringContainsInOrder("gain:null", "bestSoFar:{policy:[1,0],gain:null}"));
    Report last = new UnfinishedReport(MODEL, Optional.empty(), reached.get(reached.size() - 1));
    assertThat(last.text(), containsString("exact, and optimal"));
    assertThat(json(last), stringContainsInOrder("gain:[3,3]", "policy:null", "policy:[1,0]"));
  }

  /** v(1) = 3/(1 − 2/3), and v(0) = 2/3 of that. */
  @Test
  void underADiscountTheValueStands() {
    BigRational discount = Rationals.of(2, 3);
    DiscountedAnalysis.of(MODEL, discount, Accuracy.EXACT, reached::add);
    Report last =
        new UnfinishedReport(MODEL, Optional.of(discount), reached.get(reached.size() - 1));
    assertThat(json(last), containsString("bestSoFar:{policy:[1,0],value:[6,9]}"));
  }

  private static String json(Report report) {
    return Json.line(report.json()).replace("\"", "");
  }
}
