package exactrl.audit.trace;

import static exactrl.field.Fields.DOUBLE;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThan;
import static org.hamcrest.Matchers.lessThanOrEqualTo;
import static org.hamcrest.Matchers.not;

import exactrl.audit.trace.TraceAudit.ErrorPoint;
import exactrl.field.Doubles;
import exactrl.imed.Settings;
import exactrl.imed.TraceStep;
import exactrl.imed.Variant;
import exactrl.imed.Worlds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TraceAuditTest {
  private static final Settings<Double> COINS = Worlds.COINS.settings();
  private static final Settings<Double> ONE_STATE = Settings.of(DOUBLE, 1, 2);

  @ParameterizedTest
  @EnumSource(Worlds.class)
  void theDoubleAgentPasses(Worlds world) {
    TraceAudit audit = TraceAudit.of(world.settings(), world.log(world.settings(), 1200, 1));
    assertThat(audit.fit().faults(), is(0));
    assertThat(audit.wrongPhi(), empty());
    assertThat(audit.hasFinding(), is(false));
    assertThat(audit.fit().undecided(), empty());
    assertThat(audit.phiError().orElseThrow().error(), lessThan(1e-11));
    assertThat(audit.bestVariant(), is(Variant.KINF));
    assertThat(audit.errors().size(), lessThanOrEqualTo(TraceAudit.SERIES_POINTS));
  }

  @Test
  void theOtherVariantIsNamedEvenFromActionsAlone() {
    List<TraceStep> bare =
        Worlds.COINS.log(COINS.withVariant(Variant.STATRL), 300, 1).stream()
            .map(step -> TraceStep.of(step.state(), step.action(), step.reward(), step.next()))
            .toList();
    TraceAudit audit = TraceAudit.of(COINS, bare);
    assertThat(audit.fit().wrongActions(), not(empty()));
    assertThat(audit.fit(Variant.STATRL).wrongActions(), empty());
    assertThat(audit.bestVariant(), is(Variant.STATRL));
    assertThat(audit.coverage().assumed(), is(audit.coverage().planned() - 1));
    assertThat(audit.phiError(), is(Optional.empty()));
  }

  @Test
  void aChangedPhiAndActionAreFoundAtTheirStep() {
    List<TraceStep> log = new ArrayList<>(Worlds.COINS.log(COINS, 2000, 1));
    TraceStep last = log.remove(1999);
    log.add(
        new TraceStep(
            last.state(),
            1 - last.action(),
            last.reward(),
            last.next(),
            last.phi().map(phi -> phi.plus(Doubles.vector(0, 0.25))),
            last.index().map(index -> index.plus(Doubles.vector(Double.NaN, 0)))));
    TraceAudit audit = TraceAudit.of(COINS, log);
    assertThat(audit.fit().wrongActions(), is(List.of(2000)));
    assertThat(audit.fit().wrongIndices(), is(List.of(2000)));
    assertThat(audit.wrongPhi(), is(List.of(2000)));
    assertThat(
        audit.errors().stream().mapToDouble(ErrorPoint::phi).max().orElseThrow(),
        closeTo(0.25, 1e-12));
  }

  @Test
  void skippingAnUntriedActionIsWrong() {
    TraceAudit audit = TraceAudit.of(ONE_STATE, List.of(pull(0, 1), pull(0, 1)));
    StepFinding example = audit.examples().get(0);
    assertThat(example.step(), is(2));
    assertThat(example.expected().actions(), is(List.of(1)));
    assertThat(example.fragile(), is(false));
  }

  @Test
  void aBrokenTieIsFound() {
    // The rewards differ and their sums do not, so only rationals can show this tie.
    List<TraceStep> log =
        List.of(
            pull(0, 0.5),
            pull(1, 0.5),
            pull(0, 0.5),
            pull(1, 0.25),
            pull(1, 0.75),
            indexed(0, Math.log(2), 2.5));
    TraceAudit audit = TraceAudit.of(ONE_STATE, log);
    assertThat(audit.ties().broken(), is(List.of(6)));
    StepFinding example = audit.examples().get(audit.examples().size() - 1);
    assertThat(example.logged().leaders(), is(Optional.of(List.of(0))));
    assertThat(example.expected().leaders(), is(Optional.of(List.of(0, 1))));
    assertThat(audit.ties().shift().orElseThrow().error(), closeTo(2.5 - Math.log(3), 1e-15));
    assertThat("no rounding moves an index that far", audit.fragile(), empty());
  }

  @Test
  void aTieThatRoundingMadeIsFoundAndItsLoserIsFragile() {
    // Not even 100 bits tell these two means apart.
    TraceAudit audit =
        TraceAudit.of(ONE_STATE, List.of(pull(0, 1e-40), pull(1, 0), indexed(1, 0, 0)));
    assertThat(audit.ties().broken(), is(List.of(3)));
    assertThat(audit.fragile(), is(List.of(3)));
    assertThat(audit.hasFinding(), is(false));
    assertThat(audit.fit().wrongActions(), is(List.of(3)));
  }

  @Test
  void aChangeOfExactlyEpsilonDoesNotConverge() {
    // At the second step, the first sweep changes phi by exactly 1/4.
    Settings<Double> settings = Settings.of(DOUBLE, 2, 1).withEpsilon(0.25).withMaxIter(1);
    TraceAudit audit = TraceAudit.of(settings, List.of(pull(0, 1), pull(0, 1)));
    assertThat(audit.capped(), is(List.of(2)));
    assertThat(audit.coverage().inRationals(), is(1));
  }

  @Test
  void aTiePastTheExactBudgetIsUndecided() {
    Settings<Double> settings = ONE_STATE.withEpsilon(0.0).withMaxIter(50_000);
    TraceAudit audit = TraceAudit.of(settings, List.of(pull(0, 1e-40), pull(1, 0), pull(1, 0)));
    assertThat(audit.fit().undecided(), is(List.of(3)));
  }

  private static TraceStep pull(int action, double reward) {
    return TraceStep.of(0, action, reward, 0);
  }

  private static TraceStep indexed(int action, double... index) {
    return new TraceStep(0, action, 0, 0, Optional.empty(), Optional.of(Doubles.vector(index)));
  }
}
