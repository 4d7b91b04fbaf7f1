package exactrl.audit.trace;

import static exactrl.field.Fields.DOUBLE;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.is;

import exactrl.field.Doubles;
import exactrl.imed.ImedRl;
import exactrl.imed.Settings;
import exactrl.imed.TraceStep;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two actions with N = 2, whose q differ by so little that N·K is below an ULP of ln 2. */
class NearTieTest {
  private static final Settings<Double> SETTINGS = Settings.of(DOUBLE, 1, 2);
  private static final double LN_2 = StrictMath.log(2);

  @ParameterizedTest
  @ValueSource(doubles = {1e-9, 1e-11, 1e-13})
  void theDoubleAgentMayPlayOnlyTheLeader(double gap) {
    ImedRl<Double> agent = new ImedRl<>(SETTINGS, 0);
    List<TraceStep> log = history(gap);
    log.forEach(step -> agent.update(0, step.action(), step.reward(), 0));
    assertThat(agent.allowedActions(0).actions(), contains(0));
    log.add(TraceStep.of(agent, 0, 0, 0, 0));
    assertThat(TraceAudit.of(SETTINGS, log).ties().broken(), empty());
  }

  @Test
  void anIndexJustAboveTheLeadersMakesNoTie() {
    assertThat(brokenTies(LN_2, Math.nextUp(LN_2)), empty());
    assertThat(brokenTies(LN_2, LN_2), is(List.of(5)));
    assertThat(brokenTies(Math.nextUp(LN_2), Math.nextUp(LN_2)), is(List.of(5)));
  }

  private static List<Integer> brokenTies(double... index) {
    List<TraceStep> log = history(1e-9);
    log.add(new TraceStep(0, 0, 0, 0, Optional.empty(), Optional.of(Doubles.vector(index))));
    return TraceAudit.of(SETTINGS, log).ties().broken();
  }

  private static List<TraceStep> history(double gap) {
    return new ArrayList<>(
        List.of(
            TraceStep.of(0, 0, 0.25, 0),
            TraceStep.of(0, 1, 0.25, 0),
            TraceStep.of(0, 0, 0.75, 0),
            TraceStep.of(0, 1, 0.75 - gap, 0)));
  }
}
