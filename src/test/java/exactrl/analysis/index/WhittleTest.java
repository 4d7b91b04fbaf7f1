package exactrl.analysis.index;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.greaterThan;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.analysis.index.EveryPolicy.Evaluated;
import exactrl.analysis.index.Indexability.Indexable;
import exactrl.analysis.index.Indexability.Multichain;
import exactrl.analysis.index.Indexability.NonIndexable;
import exactrl.analysis.index.Indexability.PricedPolicy;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

class WhittleTest {
  @Property(seed = "11", tries = 1200)
  void everyVerdictHoldsAgainstAllPolicies(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Bandit bandit = SmallBandits.random(random, random.nextInt(1, 6), random.nextInt(1, 6));
    BigRational discount =
        Rationals.parse(List.of("1", "1", "0.95", "1/3", "0").get(random.nextInt(5)));
    Indexability verdict =
        discount.equals(EXACT.one())
            ? Whittle.average(bandit)
            : Whittle.discounted(bandit, discount);
    EveryPolicy oracle = new EveryPolicy(bandit);
    List<Evaluated> policies = oracle.evaluated(discount);
    String kind = verdict.getClass().getSimpleName();
    if (verdict instanceof Indexable indexable) {
      checkIndices(indexable.indices(), policies);
      kind = indexable.indices().contains(WhittleIndex.INFINITE) ? "infinite" : kind;
    } else if (verdict instanceof NonIndexable witness) {
      assertTrue(EXACT.less(witness.passive().price(), witness.active().price()));
      assertEquals(-1, advantage(witness.passive(), policies).get(witness.state()).signum());
      assertEquals(1, advantage(witness.active(), policies).get(witness.state()).signum());
    } else if (verdict instanceof Multichain witness) {
      assertEquals(EXACT.one(), discount);
      assertEquals(oracle.closedClasses(witness.activeStates()), witness.closedClasses());
      assertThat(witness.closedClasses().size(), greaterThan(1));
      witness
          .price()
          .ifPresent(price -> checkGreedy(witness.activeStates(), price.centre(), policies));
    }
    Statistics.collect(kind);
    Statistics.coverage(
        coverage ->
            List.of("Indexable", "infinite", "NonIndexable", "Multichain")
                .forEach(name -> coverage.check(name).count(count -> count >= 5)));
  }

  /** The indices' policy is optimal at each price, and active is strictly best just below each. */
  private static void checkIndices(List<WhittleIndex> indices, List<Evaluated> policies) {
    List<BigRational> probes = EveryPolicy.probes(policies);
    for (int i = 0; i < probes.size(); i++) {
      WhittleIndex price = WhittleIndex.of(probes.get(i));
      List<Integer> above =
          IntStream.range(0, indices.size())
              .filter(x -> indices.get(x).compareTo(price) > 0)
              .boxed()
              .toList();
      Vector<BigRational> advantage = advantage(new PricedPolicy(probes.get(i), above), policies);
      for (int x : above) {
        if (i + 1 < probes.size() && indices.get(x).equals(WhittleIndex.of(probes.get(i + 1)))) {
          assertEquals(1, advantage.get(x).signum());
        }
      }
    }
    indices.forEach(index -> assertTrue(index.finite().map(probes::contains).orElse(true)));
  }

  private static void checkGreedy(List<Integer> active, BigRational price, List<Evaluated> all) {
    assertTrue(
        all.stream()
            .filter(policy -> policy.isOptimalAt(price))
            .anyMatch(
                policy ->
                    new Evaluated(active, policy.reward(), policy.work()).isOptimalAt(price)));
  }

  /** The advantages under a policy, which must be optimal at its price. */
  private static Vector<BigRational> advantage(PricedPolicy claim, List<Evaluated> policies) {
    Evaluated policy =
        policies.stream()
            .filter(p -> p.active().equals(claim.activeStates()))
            .findAny()
            .orElseThrow();
    assertTrue(policy.isOptimalAt(claim.price()), () -> claim + " is not optimal");
    return policy.advantage(claim.price());
  }

  @Test
  void aTiedStateThatIsSwitchedBackAndForthKeepsItsIndex() {
    Bandit bandit =
        SmallBandits.of(
            "0 0 1 0 0; 0 0 0 0 1; 1 0 0 0 0; 0 1 0 0 0; 1 0 0 0 0",
            "0 0 1 0 0; 0 0 0 0 1; 0 0 1 0 0; 1 0 0 0 0; 0 0 1 0 0",
            "1 0 1 1 -1",
            "-1 1 1 -1 -1",
            "1/2");
    checkIndices(
        assertInstanceOf(Indexable.class, Whittle.average(bandit)).indices(),
        new EveryPolicy(bandit).evaluated(EXACT.one()));
  }

  @Test
  void withoutInfluenceOnTheFutureTheIndexIsTheRewardGained() {
    String rows = "1/2 1/2 0; 0 1/3 2/3; 1 0 0";
    assertEquals(
        indices("2", "-1/2", "2"),
        Whittle.average(SmallBandits.of(rows, rows, "1 1 0", "3 1/2 2", "0")));
  }

  @Test
  void aRestedArmHasGittinsIndicesButNoAverageOnes() {
    // From state 1 it is best to go on through state 0: (0 + β·1)/(1 + β).
    Bandit rested = SmallBandits.of("1 0; 0 1", "0 1; 1 0", "0 0", "1 0", "1/2");
    assertEquals(indices("1", "1/3"), Whittle.discounted(rested, Rationals.of(1, 2)));
    assertInstanceOf(Multichain.class, Whittle.average(rested));
  }

  @Test
  void aOneOffEscapeToABetterStateIsWorthAnyPrice() {
    Bandit trap = SmallBandits.of("1 0; 0 1", "0 1; 0 1", "0 1", "0 1", "1/2");
    assertEquals(
        new Indexable(List.of(WhittleIndex.INFINITE, WhittleIndex.of(EXACT.zero()))),
        Whittle.average(trap));
  }

  @Test
  void aMultichainFirstPolicyHasNoPrice() {
    assertEquals(
        new Multichain(Optional.empty(), List.of(0, 1), List.of(List.of(0), List.of(1))),
        Whittle.average(SmallBandits.of("0 1; 1 0", "1 0; 0 1", "0 0", "0 1", "1/2")));
  }

  @Test
  void indicesThatDoublesCannotTellApartAreOrdered() {
    String rows = "1/2 1/2; 1/2 1/2";
    String barelyMore = "1." + "0".repeat(400) + "1";
    assertEquals(
        indices(barelyMore, "1"),
        Whittle.average(SmallBandits.of(rows, rows, "0 0", barelyMore + " 1", "1/2")));
  }

  @Test
  void badDiscountsAndRowsAreRefusedByName() {
    Bandit bandit = SmallBandits.of("1/5 3/5; 0 1", "1 0; 1 0", "0 0", "0 1", "1/2");
    assertEquals(
        "P0[0]", assertThrows(InvalidInputException.class, () -> Whittle.average(bandit)).place());
    for (BigRational discount : EXACT.vectorOf("1", "-0.1").toList()) {
      assertEquals(
          "discount",
          assertThrows(InvalidInputException.class, () -> Whittle.discounted(bandit, discount))
              .place());
    }
  }

  private static Indexable indices(String... values) {
    return new Indexable(EXACT.vectorOf(values).toList().stream().map(WhittleIndex::of).toList());
  }
}
