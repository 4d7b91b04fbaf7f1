package exactrl.imed;

import static exactrl.Refusals.assertRefused;
import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Rationals;
import exactrl.field.Real;
import exactrl.field.Vector;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EmpiricalModelTest {
  private final EmpiricalModel<BigRational> model = new EmpiricalModel<>(Settings.of(EXACT, 2, 3));

  /** The ceilings of ln² 2 = 0.48, ln² 3 = 1.21, ln² 7 = 3.79, ln² 8 = 4.32, ln² 100 = 21.21. */
  @ParameterizedTest
  @CsvSource({"0, 0", "1, 0", "2, 1", "3, 2", "7, 4", "8, 5", "100, 22"})
  void theBarIsTheSquaredLogarithmRoundedUp(long mostPulls, long threshold) {
    assertEquals(threshold, Skeleton.threshold(mostPulls));
  }

  @Test
  void anActionAtTheBarIsInTheSkeletonAndOneBelowItIsNot() {
    pull(0, 3, "0");
    pull(1, 2, "1/2");
    pull(2, 1, "1");
    assertEquals(List.of(0, 1), model.skeleton(0));
    assertEquals(List.of(0, 1, 2), model.skeleton(1));
    // Action 1 pays the 1/2 of the unvisited state; action 2 would have paid 3/4.
    assertEquals(model.zeroPhi(), model.valueIteration(model.zeroPhi()).phi());
  }

  @Test
  void pairsAreTheSameOnlyAfterTheSameObservations() {
    assertTrue(observed("0 0", "1 1").sameAs(observed("1 0", "0 1")));
    assertFalse(observed("0 0").sameAs(observed("0 0", "0 0")));
    assertFalse(observed("0 0").sameAs(observed("0 1")));
    assertFalse(observed("0 0").sameAs(observed("1/4 0")));
    assertFalse(observed("0 0", "0 0", "0 1").sameAs(observed("0 0", "0 1", "0 1")));
    assertFalse(observed("0 0", "0 0", "1 0").sameAs(observed("0 0", "1 0", "1 0")));
  }

  @Test
  void eachArgumentIsCheckedByName() {
    String state = "state: is 2, expected 0 to 1";
    String action = "action: is 3, expected 0 to 2";
    assertRefused(state, () -> model.requireValid(2, 0, BigRational.ONE, 0));
    assertRefused(action, () -> model.requireValid(0, 3, BigRational.ONE, 0));
    assertRefused(state, () -> model.pair(2, 0));
    // Unchecked, this would be the first pair of the next state.
    assertRefused(action, () -> model.pair(0, 3));
    assertRefused(state, () -> model.allSelected(2));
    ImedRl<BigRational> agent = new ImedRl<>(model.settings(), 0);
    assertRefused(state, () -> agent.reset(2));
    Vector<BigRational> three = EXACT.vectorOf("0", "0", "0");
    assertRefused("phi: has 3 entries, expected 2", () -> model.q(0, three));
    assertRefused("phi: has 3 entries, expected 2", () -> model.valueIteration(three));
    assertRefused("phi: has 3 entries, expected 2", () -> agent.restartFrom(three));
  }

  @Test
  void statrlNeedsAPositiveBound() {
    pull(0, 1, "1");
    pull(1, 1, "0");
    pull(2, 1, "0");
    Outlook<BigRational> outlook = Outlook.of(model, 0, EXACT.vectorOf("-1", "-1"));
    assertRefused(
        "phi: the variant statrl takes the logarithm of maxReward + max phi, which is not positive",
        () -> outlook.indices(Variant.STATRL));
  }

  @Test
  void anAgentReportsItsSettingsAndRestartsFromAGivenPhi() {
    ImedRl<Double> agent = new ImedRl<>(Settings.of(DOUBLE, 2, 3).withMaxReward(4.0), 0);
    assertEquals(
        List.of("IMED-RL", 2, 3, 3000, 0.001, 4.0),
        List.of(
            agent.name(),
            agent.nS(),
            agent.nA(),
            agent.maxIteration(),
            agent.epsilon(),
            agent.maxReward()));
    assertEquals(List.of(List.of(0, 1, 2), List.of(0, 1, 2)), agent.skeleton());
    assertEquals(List.of(0.0, 0.0, 0.0), agent.index().stream().map(Real::approximate).toList());
    agent.restartFrom(DOUBLE.vectorOf("0", "7"));
    assertEquals(DOUBLE.vectorOf("0", "7"), agent.phi());
  }

  @Test
  void aStepIsLoggedWithItsIndicesOnceEveryActionIsTried() {
    ImedRl<Double> agent = new ImedRl<>(Settings.of(DOUBLE, 1, 1), 0);
    assertEquals(
        new TraceStep(0, 0, 1, 0, Optional.empty(), Optional.empty()),
        TraceStep.of(agent, 0, agent.play(0), 1, 0));
    agent.update(0, 0, 1.0, 0);
    // The leader's index after one pull is ln 1.
    Optional<Vector<Double>> zero = Optional.of(DOUBLE.vectorOf("0"));
    assertEquals(
        new TraceStep(0, 0, 1, 0, zero, zero), TraceStep.of(agent, 0, agent.play(0), 1, 0));
  }

  @Test
  void planningSeesWhatWasObservedSinceItLastRan() {
    EmpiricalModel<BigRational> single =
        new EmpiricalModel<>(Settings.of(EXACT, 2, 1).withMaxIter(1));
    assertEquals(EXACT.vectorOf("0", "0"), single.valueIteration(single.zeroPhi()).phi());
    // The mean reward of state 1 rises from 1/2 to 3/4.
    single.update(1, 0, BigRational.ONE, 0);
    assertEquals(EXACT.vectorOf("0", "1/4"), single.valueIteration(single.zeroPhi()).phi());
  }

  @Test
  void onlyActionsNeverPulledAreUntried() {
    pull(1, 1, "0");
    assertEquals(List.of(0, 2), model.untried(0));
  }

  @Test
  void rewardsAreKeptInRisingOrder() {
    assertEquals(EXACT.vectorOf("0", "1/2", "1"), observed("1 0", "0 0").rewardLaw().values());
  }

  private void pull(int action, int times, String reward) {
    for (int i = 0; i < times; i++) {
      model.update(0, action, Rationals.parse(reward), 0);
    }
  }

  /** Each observation is "reward next". */
  private static PairStatistics<BigRational> observed(String... history) {
    PairStatistics<BigRational> pair = new PairStatistics<>(EXACT, 2);
    for (Vector<BigRational> step : EXACT.matrixOf(history).rows()) {
      pair.observe(step.get(0), step.get(1).signum());
    }
    return pair;
  }
}
