package exactrl.testkit;

import static exactrl.field.Fields.EXACT;
import static exactrl.testkit.ExactMatchers.exactly;
import static exactrl.testkit.ExactMatchers.isDistribution;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.everyItem;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import ch.obermuhlner.math.big.BigRational;
import exactrl.cases.Profile;
import exactrl.imed.EmpiricalModel;
import exactrl.imed.Observation;
import exactrl.imed.Settings;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.MeanField;
import exactrl.testkit.EdgeCases.Budget;
import exactrl.testkit.EdgeCases.History;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.lifecycle.PerProperty;
import net.jqwik.api.lifecycle.PropertyExecutionResult;

class EdgeCasesTest {
  @Provide
  Arbitrary<Bandit> bandits() {
    return EdgeCases.bandits();
  }

  @Provide
  Arbitrary<Budget> budgets() {
    return EdgeCases.boundaryBudgets(Profile.PROPER);
  }

  @Provide
  Arbitrary<History> histories() {
    return EdgeCases.histories();
  }

  @Property(seed = "1", tries = 200)
  void theMapOfAProperBanditKeepsDistributions(@ForAll("bandits") Bandit bandit) {
    assertThat(bandit.p0().rows(), everyItem(isDistribution()));
    assertThat(bandit.map(EXACT).apply(bandit.mass()), isDistribution());
  }

  @Property(seed = "1", tries = 200)
  void aProperBudgetOnABoundarySplitsNoState(@ForAll("budgets") Budget b) {
    assertFalse(MeanField.isNonDegenerateMeanField(b.priority(), b.alpha(), b.mass()));
  }

  @Property(seed = "1", tries = 100)
  void empiricalTransitionsAreDistributions(@ForAll("histories") History history) {
    EmpiricalModel<BigRational> model =
        new EmpiricalModel<>(Settings.of(EXACT, history.states(), history.actions()));
    history.observations().forEach(o -> model.update(o.state(), o.action(), o.reward(), o.next()));
    assertThat(model.pair(0, 0).transitions(), isDistribution());
  }

  /** Fails on purpose, to see what jqwik's own shrinking makes of a bandit. */
  @Property(seed = "1")
  @PerProperty(ExpectsTwoStatesOfZerosAndOnes.class)
  boolean everyMassIsAFixedPoint(@ForAll("bandits") Bandit bandit) {
    return bandit.map(EXACT).apply(bandit.mass()).equals(bandit.mass());
  }

  static final class ExpectsTwoStatesOfZerosAndOnes implements PerProperty.Lifecycle {
    @Override
    public void onSuccess() {
      throw new AssertionError("the property is false");
    }

    @Override
    public PropertyExecutionResult onFailure(PropertyExecutionResult result) {
      Bandit smallest = (Bandit) result.falsifiedParameters().orElseThrow().get(0);
      assertEquals(2, smallest.states());
      assertThat(smallest.mass().largest(), exactly("1"));
      assertThat(smallest.rewards().orElseThrow().r0(), exactly(EXACT.vectorOf("0", "0")));
      return result.mapToSuccessful();
    }
  }

  @Example
  void valuesShrinkToTheSimplestThatKeepsThePromise() {
    assertThat(smallest(EdgeCases.rationals(), x -> x.signum() < 0), exactly("-1"));
    assertThat(
        smallest(EdgeCases.tiedPriorities(), any -> true), exactly(EXACT.vectorOf("0", "0")));
    assertThat(
        smallest(EdgeCases.distributions(), m -> m.size() > 1 && m.smallest().signum() > 0),
        exactly(EXACT.vectorOf("1/2", "1/2")));
    assertThat(
        smallest(EdgeCases.vectors(), v -> v.sum().signum() < 0), exactly(EXACT.vectorOf("-1")));
    assertEquals(EXACT.matrixOf("1"), smallest(EdgeCases.stochasticMatrices(), any -> true));
    assertEquals(
        new History(1, 1, List.of(new Observation<>(0, 0, EXACT.one(), 0))),
        smallest(
            EdgeCases.histories(),
            h -> h.observations().stream().anyMatch(o -> o.reward().signum() > 0)));
  }

  private static <T> T smallest(Arbitrary<T> arbitrary, Predicate<T> fails) {
    Predicate<Shrinkable<T>> failing = candidate -> fails.test(candidate.value());
    Shrinkable<T> current =
        arbitrary.generator(100).stream(new Random(1)).filter(failing).findFirst().orElseThrow();
    while (current.shrink().anyMatch(failing)) {
      current = current.shrink().filter(failing).findFirst().orElseThrow();
    }
    return current.value();
  }
}
