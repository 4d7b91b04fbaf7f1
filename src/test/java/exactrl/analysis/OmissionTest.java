package exactrl.analysis;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.hasItems;
import static org.hamcrest.Matchers.is;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.analysis.attractor.FixedPoint;
import exactrl.analysis.attractor.Ugap;
import exactrl.analysis.finite.FiniteSystem;
import exactrl.analysis.index.Priority;
import exactrl.analysis.index.SmallBandits;
import exactrl.analysis.limit.Omission;
import exactrl.analysis.limit.Omission.Part;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.meanfield.Bandit;
import exactrl.report.BanditReport;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OmissionTest {
  private static final Bandit COINS =
      SmallBandits.of("1/2 1/2; 1/2 1/2", "1/2 1/2; 1/2 1/2", "0 0", "1 0", "1/2");

  @Test
  void outOfTimeEveryPartIsNamedAndNoneIsClaimed() {
    Bandit ordered = COINS.withPriority(EXACT.vectorOf("2", "1"));
    BanditAnalysis analysis =
        Work.within(Duration.ofSeconds(-1))
            .run(() -> BanditAnalysis.of(ordered, AnalysisOptions.DEFAULT.withArms(3)));
    assertThat(parts(analysis), hasItems(Part.FIXED_POINTS, Part.ATTRACTOR, Part.ARMS));
    assertThat(analysis.dynamics().ugap(), is(Ugap.UNDECIDED));
    assertThat(new BanditReport(analysis).text(), containsString("the time ran out"));
  }

  @Test
  void tooManyArmsLeaveTheVerdict() {
    BanditAnalysis analysis = BanditAnalysis.of(COINS, AnalysisOptions.DEFAULT.withArms(1_000_001));
    assertThat(parts(analysis), contains(Part.ARMS));
    assertThat(analysis.dynamics().ugap(), is(Ugap.PROVED));
    BanditReport report = new BanditReport(analysis);
    assertThat(report.text(), containsString("Limit reached. No result for --arms"));
  }

  @Test
  void withoutTheIndicesAndTheBoundAGivenPriorityIsStillAnalysed() {
    BigRational huge = BigRational.valueOf(BigInteger.ONE.shiftLeft(1 << 21));
    Bandit bandit =
        COINS
            .withRewards(EXACT.vectorOf("0", "0"), EXACT.vector(List.of(huge, EXACT.one())))
            .withPriority(EXACT.vectorOf("2", "1"));
    BanditAnalysis analysis = BanditAnalysis.of(bandit, AnalysisOptions.DEFAULT.withArms(2));
    assertThat(parts(analysis), contains(Part.INDICES, Part.LP_BOUND));
    assertThat(analysis.indices().priority().source(), is(Priority.Source.GIVEN));
    assertThat(analysis.dynamics().ugap(), is(Ugap.PROVED));
    assertThat(((FiniteSystem) analysis.finite().last().orElseThrow()).law().size(), is(3));
  }

  @Test
  void aStabilityTestPastItsLimitLeavesTheFixedPoint() {
    // Arms go round a ring, so the eigenvalues lie on the unit circle.
    int states = 80;
    Bandit bandit =
        Bandit.of(moves(states, x -> x + 1), moves(states, x -> x + 2), Rationals.parse("1e-20"))
            .withPriority(EXACT.vector(states, x -> EXACT.of(-x)));
    BanditAnalysis analysis = BanditAnalysis.of(bandit, AnalysisOptions.DEFAULT.withBudget(1));
    assertThat(parts(analysis).get(0), is(Part.STABILITY));
    FixedPoint point = analysis.dynamics().fixedPoints().get(0);
    assertThat(point.nonDegenerate(), is(true));
    assertThat(point.stability(), is(Optional.empty()));
    assertThat(new BanditReport(analysis).text(), containsString("stability unknown"));
  }

  @Test
  void tooManyFixedPointsStillRefuteTheAttractor() {
    // Hardly any arm moves, so each pair of an active and a passive state holds a fixed point.
    int states = 100;
    Bandit bandit =
        Bandit.of(moves(states, x -> x), moves(states, x -> Math.max(x, 1)), Rationals.of(3, 10))
            .withPriority(EXACT.vector(states, x -> EXACT.of(x)));
    BanditAnalysis analysis = BanditAnalysis.of(bandit);
    assertThat(parts(analysis), contains(Part.FIXED_POINTS));
    assertThat(analysis.dynamics().ugap(), is(Ugap.REFUTED));
  }

  private static Matrix<BigRational> moves(int states, IntUnaryOperator next) {
    return EXACT.matrix(
        IntStream.range(0, states)
            .mapToObj(
                x -> EXACT.vector(states, y -> EXACT.of(y == next.applyAsInt(x) % states ? 1 : 0)))
            .toList());
  }

  private static List<Part> parts(BanditAnalysis analysis) {
    return analysis.omissions().stream().map(Omission::part).toList();
  }
}
