package exactrl.audit.trace;

import static exactrl.field.Fields.DOUBLE;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;

import exactrl.field.Doubles;
import exactrl.imed.ImedRl;
import exactrl.imed.Settings;
import exactrl.imed.TraceStep;
import exactrl.imed.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What rounding explains, and the small faults that it does not. */
class FragilityTest {
  private static final Settings<Double> KINF = Settings.of(DOUBLE, 1, 2).withMaxReward(2.0);
  private static final Settings<Double> STATRL = KINF.withVariant(Variant.STATRL);
  private static final double LN_2 = StrictMath.log(2);

  @ParameterizedTest
  @EnumSource(Variant.class)
  void theDoubleAgentIsOnlyEverFragile(Variant variant) {
    Settings<Double> settings = Settings.of(DOUBLE, 2, 4).withVariant(variant);
    int fragile = 0;
    for (int seed = 0; seed < 40; seed++) {
      TraceAudit audit = TraceAudit.of(settings, symmetricRun(settings, seed));
      assertThat("seed " + seed, audit.hasFinding(), is(false));
      fragile += audit.fragile().size();
    }
    assertThat(fragile, greaterThan(0));
  }

  @Test
  void aTieThatRoundingBrokeMovesAStatrlIndexByNLnB() {
    // K is 0 at a tie, and N = B = 2.
    TraceAudit audit = audit(STATRL, 0, 0, LN_2, 3 * LN_2);
    assertThat(audit.fragile(), is(List.of(5)));
    assertThat(audit.fit().wrongIndices(), is(List.of(5)));
    assertThat(audit.ties().shift().orElseThrow().error(), closeTo(2 * LN_2, 1e-15));
    assertThat(audit.hasFinding(), is(false));
  }

  @Test
  void aTieExcusesNoOtherFault() {
    assertThat("another index", audit(STATRL, 0, 0, LN_2, 4 * LN_2).hasFinding(), is(true));
    assertThat("no leader", audit(STATRL, 0, 0, 3 * LN_2, 3 * LN_2).hasFinding(), is(true));
    assertThat("NaN", audit(STATRL, 0, 0, LN_2, Double.NaN).hasFinding(), is(true));
    assertThat("the larger index", audit(STATRL, 1e-16, 1, LN_2, 3 * LN_2).hasFinding(), is(true));
  }

  /** Code that tests q ≥ μ − tolerance. Under kinf, N·K is about the square of the gap. */
  @ParameterizedTest
  @CsvSource({
    "statrl, 1e-16, false",
    "statrl, 1e-12, true",
    "kinf, 1e-9, false",
    "kinf, 1e-6, true"
  })
  void aTieThatWasMadeIsWrongOnceDoublesCanSeeTheGap(String variant, double gap, boolean wrong) {
    TraceAudit audit = audit(KINF.withVariant(Variant.parse(variant)), gap, 1, LN_2, LN_2);
    assertThat(audit.fit().wrongActions(), is(List.of(5)));
    assertThat(audit.hasFinding(), is(wrong));
  }

  @ParameterizedTest
  @CsvSource({"1e-16, false", "1e-12, true"})
  void anActionAloneIsJudgedByTheSameBound(double gap, boolean wrong) {
    List<TraceStep> log = nearTie(gap);
    log.add(TraceStep.of(0, 1, 0, 0));
    TraceAudit audit = TraceAudit.of(STATRL, log);
    assertThat(audit.fit().wrongActions(), is(List.of(5)));
    assertThat(audit.hasFinding(), is(wrong));
  }

  /**
   * The first sweep gives phi = (1/4, 0), a change of 1/4. The second gives 3/4 + 3/16 less 1/2 +
   * 1/8, which is 5/16.
   */
  @ParameterizedTest
  @CsvSource({"0.25, 0.25, false", "0.249999999999, 0.25, true", "0.25, 0.250000000001, true"})
  void stoppingASweepEarlyIsFragileOnlyAtEpsilon(double epsilon, double phi, boolean wrong) {
    TraceStep planned =
        new TraceStep(0, 0, 1, 0, Optional.of(Doubles.vector(phi, 0)), Optional.empty());
    TraceAudit audit =
        TraceAudit.of(
            Settings.of(DOUBLE, 2, 1).withEpsilon(epsilon),
            List.of(TraceStep.of(0, 0, 1, 0), planned));
    assertThat(audit.wrongPhi(), is(List.of(2)));
    assertThat(audit.examples().get(0).expected().phi().orElseThrow().get(0), is(5.0 / 16));
    assertThat(audit.hasFinding(), is(wrong));
  }

  @Test
  void aWrongStepIsNotHiddenByTheFragileOnesBeforeIt() {
    List<TraceStep> log =
        new ArrayList<>(List.of(TraceStep.of(0, 0, 1e-40, 0), TraceStep.of(0, 1, 0, 0)));
    for (int round = 0; round < 5; round++) {
      log.addAll(List.of(TraceStep.of(0, 1, 0, 0), TraceStep.of(0, 0, 0, 0)));
    }
    log.addAll(List.of(TraceStep.of(0, 0, 1, 0), TraceStep.of(0, 1, 0, 0)));
    TraceAudit audit = TraceAudit.of(STATRL, log);
    assertThat(audit.fragile(), is(List.of(3, 5, 7, 9, 11)));
    assertThat(audit.wrong(Departure.ACTION), is(List.of(14)));
    assertThat(audit.examples().stream().map(StepFinding::step).toList(), is(List.of(3, 5, 7, 14)));
  }

  @ParameterizedTest
  @CsvSource({"3, false", "12, true"})
  void splittingEveryTieIsNoRounding(int states, boolean wrong) {
    // Each state sees one reward twice. B = 2, so the second action's index is ln 2 if it trails.
    List<TraceStep> log = new ArrayList<>();
    for (int state = 0; state < states; state++) {
      log.add(TraceStep.of(state, 0, 0.5, 0).afterReset());
      log.add(TraceStep.of(state, 1, 0.5, 0).afterReset());
      log.add(
          new TraceStep(
              state, 0, 0.5, 0, Optional.empty(), Optional.of(Doubles.vector(0, LN_2)), true));
    }
    TraceAudit audit =
        TraceAudit.of(
            Settings.of(DOUBLE, states, 2).withMaxReward(2.0).withVariant(Variant.STATRL), log);
    assertThat(audit.fragile().size(), is(wrong ? 0 : states));
    assertThat(audit.examples().get(0).fragile(), is(!wrong));
    assertThat(
        audit.explanation().map(found -> found.mistake()).orElse(""),
        is(wrong ? "one-leader-only" : ""));
  }

  /** All actions are alike, and the rewards 0.1 + 0.7 differ from 0.4 + 0.4 in the last digit. */
  private static List<TraceStep> symmetricRun(Settings<Double> settings, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    ImedRl<Double> agent = new ImedRl<>(settings, seed + 1);
    List<TraceStep> log = new ArrayList<>();
    for (int state = 0; log.size() < 40; state = 1 - state) {
      double reward = List.of(0.1, 0.4, 0.7).get(random.nextInt(3));
      int action = agent.play(state);
      log.add(TraceStep.of(agent, state, action, reward, 1 - state));
      agent.update(state, action, reward, 1 - state);
    }
    return log;
  }

  private static TraceAudit audit(
      Settings<Double> settings, double gap, int action, double... index) {
    List<TraceStep> log = nearTie(gap);
    log.add(new TraceStep(0, action, 0, 0, Optional.empty(), Optional.of(Doubles.vector(index))));
    return TraceAudit.of(settings, log);
  }

  /** Both actions have N = 2, and the second one's rewards add up to this much less. */
  private static List<TraceStep> nearTie(double gap) {
    return new ArrayList<>(
        List.of(
            TraceStep.of(0, 0, 0.25, 0),
            TraceStep.of(0, 1, 0.25, 0),
            TraceStep.of(0, 0, 0.25, 0),
            TraceStep.of(0, 1, 0.25 - gap, 0)));
  }
}
