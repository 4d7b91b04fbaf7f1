package exactrl.analysis.attractor;

import static exactrl.analysis.attractor.Models.dynamics;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.everyItem;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.hasItems;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.instanceOf;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.certificate.UgapCertificate;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.MeanField;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/** Models small enough to solve by hand. */
class DynamicsTest {
  @Test
  void oneStateAttractsAtAnyBudget() {
    for (String alpha : List.of("0", "1/2", "1")) {
      Dynamics dynamics = dynamics(Models.of("1", "1", alpha));
      assertThat(dynamics.ugap(), is(Ugap.PROVED));
      assertThat(dynamics.convergence().orElseThrow().steps().intValueExact(), is(0));
      assertThat(dynamics.fixedPoints().get(0).nonDegenerate(), is(alpha.equals("1/2")));
    }
  }

  @Test
  void noBudgetRunsThePassiveChainAndAFullOneTheActive() {
    String mixing = "1/2 1/2, 1/4 3/4";
    String swap = "0 1, 1 0";
    Dynamics passive = dynamics(Models.of(mixing, swap, "0"));
    assertThat(passive.ugap(), is(Ugap.PROVED));
    assertThat(masses(passive), contains(EXACT.vectorOf("1/3", "2/3")));
    Dynamics active = dynamics(Models.of(mixing, swap, "1"));
    assertThat(active.ugap(), is(Ugap.REFUTED));
    assertThat(active.fixedPoints().get(0).region(), is(OptionalInt.empty()));
    assertThat(
        active.cycles().get(0).points(),
        contains(EXACT.vectorOf("1", "0"), EXACT.vectorOf("0", "1")));
  }

  @Test
  void aLinearMapIsProvedHoweverSlowlyItMixes() {
    String slow = "0.99999999999999999999 1e-20, 1e-20 0.99999999999999999999";
    Dynamics dynamics = dynamics(Models.of(slow, slow, "1/4"));
    // The distance from a corner is (1 - 2e-20)^t, which needs 6.9e20 steps to reach 1e-6.
    assertThat(dynamics.convergence().orElseThrow().steps().doubleValue(), greaterThan(6.9e20));
  }

  @Test
  void everyDistributionIsFixedWhenNoArmMoves() {
    String stay = "1 0 0, 0 1 0, 0 0 1";
    Dynamics dynamics = dynamics(Models.of(stay, stay, "1/2"));
    assertThat(dynamics.ugap(), is(Ugap.REFUTED));
    assertThat(
        dynamics.continua(), contains(new Continuum(List.of(0, 1, 2), 2, OptionalInt.empty())));
  }

  /** Only an active arm in state 3 moves, so m is fixed when m(3) ≤ 1/2, and nowhere else. */
  @Test
  void aSolidOfFixedPointsIsCutByTheRegions() {
    Dynamics dynamics =
        dynamics(
            Models.of(
                "1 0 0 0, 0 1 0 0, 0 0 1 0, 0 0 0 1", "1 0 0 0, 0 1 0 0, 0 0 1 0, 1 0 0 0", "1/2"));
    assertThat(dynamics.continua().stream().map(Continuum::dimension).toList(), contains(3, 3, 3));
    assertThat(
        masses(dynamics),
        hasItems(EXACT.vectorOf("0", "0", "1", "0"), EXACT.vectorOf("0", "1/2", "0", "1/2")));
    assertThat(masses(dynamics), not(hasItem(EXACT.vectorOf("0", "0", "0", "1"))));
  }

  /** Active arms leave state 0 for 1 and passive ones return, so m(0) stays at 1/2 or more. */
  @Test
  void aSegmentIsListedOnceByItsEnds() {
    Dynamics dynamics = dynamics(Models.of("1 0 0, 1 0 0, 0 0 1", "0 1 0, 1 0 0, 0 0 1", "1/4"));
    assertThat(
        masses(dynamics),
        hasItems(
            EXACT.vectorOf("0", "0", "1"),
            EXACT.vectorOf("1/4", "1/4", "1/2"),
            EXACT.vectorOf("3/4", "1/4", "0")));
    assertThat(dynamics.continua().stream().map(Continuum::dimension).toList(), everyItem(is(1)));
  }

  /**
   * Active arms swap states and passive ones stay: m(0) goes to 1/2 − m(0) while it is below 1/2.
   */
  @Test
  void oneCycleStandsForAContinuumOfThem() {
    Dynamics dynamics = dynamics(Models.of("1 0, 0 1", "0 1, 1 0", "1/2"));
    assertThat(masses(dynamics), contains(EXACT.vectorOf("1/4", "3/4")));
    Cycle cycle = dynamics.cycles().get(0);
    assertThat(cycle.points().get(0).plus(cycle.points().get(1)), is(EXACT.vectorOf("1/2", "3/2")));
  }

  @Test
  void aStableFixedPointProvesNothing() {
    Dynamics dynamics =
        dynamics(Models.of("0 1 0, 0 0 1, 1/2 1/2 0", "0 0 1, 0 1 0, 1/5 4/5 0", "1/5"));
    assertThat(dynamics.fixedPoints(), hasSize(1));
    assertThat(dynamics.fixedPoints().get(0).stability().orElseThrow().isStable(), is(true));
    assertThat(dynamics.ugap(), is(Ugap.REFUTED));
  }

  @Test
  void anUnstablePieceAtADegenerateFixedPointRefutesNothing() {
    Bandit bandit = Models.of("0 1 0, 0 1 0, 1 0 0", "0 0 1, 1/2 0 1/2, 0 7/10 3/10", "1/10");
    Dynamics dynamics = dynamics(bandit);
    FixedPoint point = dynamics.fixedPoints().get(0);
    assertThat(point.stability(), is(Optional.empty()));
    assertThat(
        MeanField.isStableOnTangent(new PiecewiseMap(bandit).exact(point.region().getAsInt())),
        is(false));
    assertThat(
        dynamics.certificate().orElseThrow().evidence(),
        instanceOf(UgapCertificate.Lyapunov.class));
  }

  @Test
  void aSmallBudgetLeavesTheVerdictOpen() {
    Bandit bandit = Models.of("0.9 0.1, 0.1 0.9", "0.5 0.5, 0.5 0.5", "1/4");
    Dynamics starved = Dynamics.of(bandit, 1, Models.EPSILON);
    assertThat(starved.ugap(), is(Ugap.UNDECIDED));
    assertThat(starved.search().stop(), is(SearchSummary.Stop.BUDGET));
    assertThat(dynamics(bandit).ugap(), is(Ugap.PROVED));
  }

  @Test
  void aModelOutsideTheTheoryIsRefused() {
    Bandit fine = Models.of("1 0, 0 1", "0 1, 1 0", "1/2");
    assertThrows(
        InvalidInputException.class, () -> dynamics(fine.withPriority(EXACT.vectorOf("1", "1"))));
    assertThrows(InvalidInputException.class, () -> dynamics(fine.withAlpha(EXACT.of(2))));
    assertThrows(
        InvalidInputException.class, () -> dynamics(Models.of("1 1, 0 1", "0 1, 1 0", "1/2")));
  }

  private static List<Vector<BigRational>> masses(Dynamics dynamics) {
    return dynamics.fixedPoints().stream().map(FixedPoint::mass).toList();
  }
}
