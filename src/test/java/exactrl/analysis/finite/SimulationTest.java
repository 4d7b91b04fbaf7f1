package exactrl.analysis.finite;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.both;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThan;
import static org.hamcrest.Matchers.not;

import exactrl.analysis.finite.FiniteResult.Method;
import exactrl.analysis.finite.Simulation.Doubt;
import exactrl.analysis.finite.Simulation.Earnings;
import exactrl.analysis.index.SmallBandits;
import exactrl.field.Doubles;
import exactrl.meanfield.Bandit;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SimulationTest {
  private static final long FEW_STEPS = 1;

  @Test
  void smallSystemsAgreeWithTheirExactLaws() {
    SplittableRandom random = new SplittableRandom(5);
    int trusted = 0;
    for (int model = 0; model < 40; model++) {
      Bandit bandit = SmallBandits.random(random, random.nextInt(2, 5), 8);
      int arms = random.nextInt(1, 7);
      FiniteSystem.Earnings exact = FiniteSystem.of(bandit, arms).earnings().orElseThrow();
      Simulation simulation = Simulation.of(bandit, arms, model, FEW_STEPS);
      Earnings estimate = simulation.earnings().orElseThrow();
      double allowed = 4.5 * estimate.standardError();
      assertThat(estimate.reward(), closeTo(Doubles.nearest(exact.reward()), allowed));
      assertThat(estimate.gap(), closeTo(Doubles.nearest(exact.gap()), allowed));
      trusted += simulation.doubt().isEmpty() ? 1 : 0;
    }
    assertThat(trusted, greaterThan(30));
  }

  /** Steps of this chain taken as independent would give errors too small by √19. */
  @Test
  void theStandardErrorIsThatOfACorrelatedChain() {
    Bandit sticky = uncontrolled("0.95 0.05; 0.05 0.95", "0 1");
    double meanSquare =
        IntStream.range(0, 60)
            .mapToObj(seed -> Simulation.of(sticky, 1000, seed, 30_000).earnings().orElseThrow())
            .mapToDouble(
                estimate -> Math.pow((estimate.reward() - 0.5) / estimate.standardError(), 2))
            .average()
            .orElseThrow();
    assertThat(meanSquare, both(greaterThan(0.55)).and(lessThan(1.8)));
  }

  @Test
  void aPeriodicChainGetsItsTimeAverage() {
    Bandit wheel =
        uncontrolled("0 1 0 0 0; 0 0 1 0 0; 0 0 0 1 0; 0 0 0 0 1; 1 0 0 0 0", "1 0 0 0 0")
            .withMass(EXACT.vectorOf("1", "0", "0", "0", "0"));
    Simulation simulation = Simulation.of(wheel, 500, 1, FEW_STEPS);
    Earnings estimate = simulation.earnings().orElseThrow();
    assertThat(estimate.reward(), closeTo(0.2, 4 * estimate.standardError()));
    assertThat(simulation.doubt(), is(Optional.empty()));
  }

  @Test
  void runsTooShortToMixAreDoubted() {
    Bandit slow = uncontrolled("0.999 0.001; 0.001 0.999", "0 1");
    assertThat(Simulation.of(slow, 100, 1, FEW_STEPS).doubt(), is(Optional.of(Doubt.SLOW_MIXING)));
    assertThat(Simulation.of(slow, 100, 1, 3_000_000).doubt(), is(Optional.empty()));
  }

  /** No arm moves in the whole simulation, though in the long run they are all but evenly split. */
  @Test
  void aChainThatSeemsAtRestIsDoubted() {
    String rows = "0.999999999999 1e-12; 1e-12 0.999999999999";
    Bandit frozen = uncontrolled(rows, "0 1").withMass(EXACT.vectorOf("1", "0"));
    assertThat(
        Simulation.of(frozen, 100, 1, FEW_STEPS).doubt(), is(Optional.of(Doubt.START_MATTERS)));
  }

  /** Arms leave state 0 once in about 100,000 moves, and soon return. */
  @Test
  void eventsTooRareForTheRunsAreDoubted() {
    Bandit rare = uncontrolled("0.99999 0.00001; 0.5 0.5", "0 1");
    assertThat(Simulation.of(rare, 2, 1, FEW_STEPS).doubt(), is(Optional.of(Doubt.RARE_EVENTS)));
    assertThat(Simulation.of(rare, 10_000, 1, FEW_STEPS).doubt(), is(Optional.empty()));
  }

  @Test
  void closedClassesOfArmsKeepTheirSharesWithoutADoubt() {
    Bandit apart = uncontrolled("1 0; 0 1", "0 1").withMass(EXACT.vectorOf("0.3", "0.7"));
    Simulation simulation = Simulation.of(apart, 1000, 1, FEW_STEPS);
    assertThat(simulation.earnings().orElseThrow().reward(), closeTo(0.7, 1e-15));
    assertThat(simulation.doubt(), is(Optional.empty()));
  }

  @Test
  void theSeedDecides() {
    Bandit bandit = SmallBandits.random(new SplittableRandom(2), 3, 8);
    Simulation first = Simulation.of(bandit, 1000, 7, FEW_STEPS);
    assertThat(Simulation.of(bandit, 1000, 7, FEW_STEPS), is(first));
    assertThat(Simulation.of(bandit, 1000, 8, FEW_STEPS).mass(), is(not(first.mass())));
  }

  @Test
  void eachSizeGetsTheBestMethodThatReachesIt() {
    Bandit bandit = uncontrolled("0.7 0.2 0.1; 0.1 0.7 0.2; 0.2 0.1 0.7", "0 1 2");
    FiniteAnalysis analysis =
        FiniteAnalysis.of(bandit, Optional.empty(), ArmsOptions.of(List.of(4, 60, 1000)));
    assertThat(
        analysis.results().stream().map(FiniteResult::method).toList(),
        contains(Method.EXACT, Method.BOUNDED, Method.SIMULATED));
  }

  private static Bandit uncontrolled(String rows, String rewards) {
    return SmallBandits.of(rows, rows, rewards, rewards, "0");
  }
}
