package exactrl.audit.trace;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;

import exactrl.audit.trace.TraceAudit.Explanation;
import exactrl.field.Doubles;
import exactrl.field.Vector;
import exactrl.imed.EmpiricalModel;
import exactrl.imed.ImedRl;
import exactrl.imed.Outlook;
import exactrl.imed.Settings;
import exactrl.imed.TraceStep;
import exactrl.imed.Variant;
import exactrl.imed.Worlds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MistakeSearchTest {
  private static final Settings<Double> KINF = Worlds.COINS.settings();

  @ParameterizedTest
  @EnumSource(Variant.class)
  void lnKForLnNIsNamedWithTheVariantThatItIsIn(Variant variant) {
    Explanation found = explanation(variant, (n, k) -> n * k + Math.log(k)).orElseThrow();
    assertThat(found.mistake(), is("ln-k-for-ln-n"));
    assertThat(found.variant(), is(variant));
  }

  @Test
  void otherIndicesGetTheirOwnNames() {
    assertThat(name(Variant.KINF, (n, k) -> k + Math.log(n)), is("n-missing"));
    assertThat(name(Variant.KINF, (n, k) -> n * k), is("ln-n-missing"));
    assertThat(name(Variant.STATRL, (n, k) -> n * k + Math.log(n)), is("statrl-index"));
    assertThat(name(Variant.KINF, (n, k) -> 2 * n * k + Math.log(n)), is("none"));
  }

  @Test
  void aRestartFromZeroIsNamedByItsPhi() {
    EmpiricalModel<Double> model = new EmpiricalModel<>(KINF);
    List<TraceStep> log = new ArrayList<>();
    for (TraceStep step : Worlds.COINS.log(KINF, 100, 1)) {
      Optional<Vector<Double>> phi = Optional.of(model.valueIteration(model.zeroPhi()).phi());
      log.add(
          new TraceStep(
              step.state(), step.action(), step.reward(), step.next(), phi, Optional.empty()));
      model.update(step.state(), step.action(), step.reward(), step.next());
    }
    assertThat(
        TraceAudit.of(KINF, log).explanation().map(Explanation::mistake),
        is(Optional.of("iteration-from-zero")));
  }

  @Test
  void aTieThatRoundingBrokeDoesNotChangeTheName() {
    Settings<Double> settings = Settings.of(KINF.field(), 1, 2).withMaxReward(2.0);
    List<TraceStep> log =
        new ArrayList<>(List.of(TraceStep.of(0, 0, 1, 0), TraceStep.of(0, 1, 1, 0)));
    // A tie with N = 1 and B = 2, at which statrl's second index is ln 2 if it trails.
    log.add(
        new TraceStep(0, 0, 0, 0, Optional.empty(), Optional.of(Doubles.vector(0, Math.log(2)))));
    ImedRl<Double> agent = new ImedRl<>(settings.withVariant(Variant.STATRL), 0);
    log.forEach(step -> agent.update(0, step.action(), step.reward(), 0));
    log.add(TraceStep.of(agent, 0, agent.play(0), 0, 0));
    assertThat(
        TraceAudit.of(settings, log).explanation().map(Explanation::mistake),
        is(Optional.of("statrl-index")));
  }

  private static String name(Variant variant, DoubleBinaryOperator ofNAndK) {
    return explanation(variant, ofNAndK).map(Explanation::mistake).orElse("none");
  }

  /** Of a run whose trailing actions get this index, judged as kinf. */
  private static Optional<Explanation> explanation(Variant variant, DoubleBinaryOperator ofNAndK) {
    EmpiricalModel<Double> model = new EmpiricalModel<>(KINF);
    Vector<Double> phi = model.zeroPhi();
    List<TraceStep> log = new ArrayList<>();
    for (TraceStep drawn : Worlds.COINS.log(KINF, 60, 1)) {
      int state = drawn.state();
      TraceStep step;
      if (model.allSelected(state)) {
        phi = model.valueIteration(phi).phi();
        Outlook<Double> outlook = Outlook.of(model, state, phi);
        Vector<Double> index =
            Doubles.vector(
                IntStream.range(0, 2)
                    .mapToDouble(a -> index(outlook, a, variant, ofNAndK))
                    .toArray());
        int action = index.get(0) <= index.get(1) ? 0 : 1;
        step =
            new TraceStep(
                state, action, drawn.reward(), drawn.next(), Optional.of(phi), Optional.of(index));
      } else {
        step = TraceStep.of(state, model.untried(state).get(0), drawn.reward(), drawn.next());
      }
      log.add(step);
      model.update(state, step.action(), step.reward(), step.next());
    }
    return TraceAudit.of(KINF, log).explanation();
  }

  private static double index(
      Outlook<Double> outlook, int action, Variant variant, DoubleBinaryOperator ofNAndK) {
    double n = (double) outlook.model().pair(outlook.state(), action).pulls();
    return outlook.leads(action)
        ? Math.log(n)
        : ofNAndK.applyAsDouble(
            n, outlook.divergence(action, variant, KINF.field().logarithms()).approximate());
  }
}
