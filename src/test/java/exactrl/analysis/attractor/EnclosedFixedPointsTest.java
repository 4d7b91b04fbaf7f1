package exactrl.analysis.attractor;

import static exactrl.analysis.enclosed.HardModels.PRECISIONS;
import static exactrl.analysis.enclosed.HardModels.assertHolds;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.is;

import exactrl.analysis.enclosed.HardModels;
import exactrl.analysis.enclosed.HardModels.Kind;
import exactrl.analysis.enclosed.Precision;
import exactrl.linalg.Stability;
import exactrl.meanfield.Bandit;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** The models are small enough for the exact path to use no enclosures itself. */
class EnclosedFixedPointsTest {
  @Property(seed = "1", tries = 700, shrinking = ShrinkingMode.OFF)
  void theFixedPointsAreThoseOfTheExactPath(@ForAll Kind kind, @ForAll long seed) {
    HardModels models = new HardModels(kind, seed);
    Bandit drawn = models.bandit();
    Bandit bandit = drawn.withPriority(EXACT.vector(drawn.states(), x -> EXACT.of(5L * x % 11)));
    PiecewiseMap phi = new PiecewiseMap(bandit);
    List<FixedPoint> exact = FixedPoints.of(phi).points();
    ThresholdShares shares = new ThresholdShares(bandit);
    for (FixedPoint point : exact) {
      assertThat(shares.rulesOut(phi.rank(point.region().orElseThrow())), is(false));
    }
    for (Precision precision : PRECISIONS) {
      models
          .unlessInDoubt(() -> EnclosedFixedPoints.of(bandit, shares, precision))
          .ifPresent(points -> assertAgrees(points, exact));
    }
    Statistics.coverage(
        seen ->
            List.of(true, false).forEach(stable -> seen.check(stable).count(count -> count > 3)));
  }

  private static void assertAgrees(List<FixedPoint> enclosed, List<FixedPoint> exact) {
    assertThat(enclosed, hasSize(exact.size()));
    for (int i = 0; i < exact.size(); i++) {
      FixedPoint point = enclosed.get(i);
      FixedPoint expected = exact.get(i);
      assertHolds(point.mass().toList(), point.radius(), expected.mass().toList());
      assertHolds(
          point.reward().stream().toList(), point.radius(), expected.reward().stream().toList());
      assertThat(point.region(), is(expected.region()));
      assertThat(point.nonDegenerate(), is(expected.nonDegenerate()));
      point
          .stability()
          .map(Stability::isStable)
          .ifPresent(
              stable -> {
                assertThat(stable, is(expected.stability().orElseThrow().isStable()));
                Statistics.collect(stable);
              });
    }
  }
}
