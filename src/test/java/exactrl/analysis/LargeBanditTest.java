package exactrl.analysis;

import static exactrl.field.Fields.DOUBLE;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThan;

import exactrl.analysis.attractor.FixedPoint;
import exactrl.analysis.attractor.Ugap;
import exactrl.analysis.enclosed.HardModels;
import exactrl.analysis.index.Indexability.Indexable;
import exactrl.analysis.index.LpBound;
import exactrl.analysis.index.Priority;
import exactrl.analysis.limit.Omission;
import exactrl.field.Doubles;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Accuracy;
import exactrl.numeral.Digits;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LargeBanditTest {
  /** No exact path reaches this size, so the parts, which are found apart, check each other. */
  @Test
  void pastTheExactLimitsOnlyTheCertificateIsMissing() {
    Bandit bandit = new HardModels(HardModels.Kind.DENSE, 1, 370).bandit();
    Accuracy ofJson = new Accuracy(Accuracy.Method.EXACT_WITHIN_LIMITS, Optional.empty());
    BanditAnalysis analysis =
        BanditAnalysis.of(bandit, AnalysisOptions.DEFAULT.withAccuracy(ofJson));

    assertThat(analysis.accuracy().inJson(), is(Optional.of(new Digits(12))));
    assertThat(
        analysis.omissions().stream().map(Omission::part).toList(),
        contains(Omission.Part.CERTIFICATE));
    assertThat(analysis.dynamics().ugap(), is(Ugap.PROVED));
    assertThat(analysis.dynamics().fixedPoints(), hasSize(1));
    FixedPoint point = analysis.dynamics().fixedPoints().get(0);
    Vector<Double> mass = DOUBLE.vectorOf(point.mass());
    assertThat(mass.sum(), closeTo(1, 1e-13));
    assertThat(analysis.bandit().map(DOUBLE).apply(mass).distance(mass), lessThan(1e-15));

    int steps = analysis.dynamics().convergence().orElseThrow().steps().intValueExact();
    Vector<Double> corner = DOUBLE.vector(bandit.states(), x -> x == 0 ? 1.0 : 0.0);
    assertThat(analysis.bandit().map(DOUBLE).iterate(corner, steps).distance(mass), lessThan(1e-6));

    assertThat(Priority.choose(bandit, false), is(analysis.indices().priority()));

    LpBound bound = analysis.indices().lpBound().orElseThrow();
    Indexable arm = (Indexable) analysis.indices().indexability().orElseThrow();
    assertThat(
        Doubles.nearest(bound.value()),
        closeTo(Doubles.nearest(point.reward().orElseThrow()), 1e-12));
    assertThat(
        Doubles.nearest(arm.indices().get(point.region().orElseThrow()).finite().orElseThrow()),
        closeTo(Doubles.nearest(bound.price()), 1e-12));
  }
}
