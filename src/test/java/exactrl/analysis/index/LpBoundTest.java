package exactrl.analysis.index;

import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Allocation;
import exactrl.meanfield.Bandit;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LpBoundTest {
  @Property(seed = "12", tries = 400)
  void theBoundIsTheBestMixtureOfClosedClassesAndItsOrderAttainsIt(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Bandit bandit = SmallBandits.random(random, random.nextInt(1, 6), random.nextInt(1, 9));
    LpBound bound = LpBound.of(bandit);
    assertEquals(new EveryPolicy(bandit).bestMixture(), bound.value());

    Bandit.Rewards rewards = bandit.rewards().orElseThrow();
    Vector<BigRational> mass = bound.passive().plus(bound.active());
    assertEquals(EXACT.one(), mass.abs().sum());
    assertEquals(mass, bound.passive().times(bandit.p0()).plus(bound.active().times(bandit.p1())));
    assertEquals(
        bound.value(),
        EXACT.add(bound.passive().dot(rewards.r0()), bound.active().dot(rewards.r1())));

    Vector<BigRational> priority =
        EXACT.vector(mass.size(), x -> EXACT.of(-bound.order().indexOf(x)));
    assertEquals(bound.active(), Allocation.of(priority, bandit.alpha(), mass).activateFraction());
  }

  @Property(seed = "13", tries = 200)
  void theOrderIsByAdvantageInGainAndThenInBiasAtAnOptimalPrice(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Bandit bandit = SmallBandits.random(random, random.nextInt(2, 5), random.nextInt(1, 5));
    LpBound bound = LpBound.of(bandit);
    // At a discount β this near 1, the advantage is (in gain)/(1 − β) + (in bias) + O(1 − β).
    BigRational tiny = Rationals.parse("1e-40");
    BigRational slack = Rationals.parse("1e-15");
    BigRational discount = EXACT.subtract(EXACT.one(), tiny);
    EveryPolicy oracle = new EveryPolicy(bandit);
    Vector<BigRational> advantage =
        oracle.evaluated(discount).stream()
            .filter(policy -> policy.isOptimalAt(bound.price()))
            .findFirst()
            .orElseThrow()
            .advantage(bound.price());
    List<Integer> order = bound.order();
    for (int rank = 1; rank < order.size(); rank++) {
      BigRational ahead = EXACT.add(advantage.get(order.get(rank - 1)), slack);
      assertFalse(EXACT.less(ahead, advantage.get(order.get(rank))));
    }
    assertEquals(bound.value(), oracle.dualValue(bound.price()));
  }

  @Test
  void statesWithoutMassAreRankedByWhatActivationGainsThere() {
    // Activation is the only way from state 1 to the good state 0, and from state 2 to state 1.
    // It leads from state 3 to the bad state 4, at a large reward that is paid only once.
    Bandit bandit =
        SmallBandits.of(
            "1 0 0 0 0; 0 1 0 0 0; 0 0 1 0 0; 1 0 0 0 0; 0 0 0 0 1",
            "1 0 0 0 0; 1 0 0 0 0; 0 1 0 0 0; 0 0 0 0 1; 0 0 0 0 1",
            "1 0 1/2 0 0",
            "1 0 0 100 -1",
            "1/2");
    assertEquals(List.of(1, 2, 0, 4, 3), LpBound.of(bandit).order());
  }

  @Test
  void anAlphaThatIsNoShareIsRefused() {
    Bandit bandit = SmallBandits.of("1", "1", "0", "1", "3/2");
    assertEquals(
        "alpha", assertThrows(InvalidInputException.class, () -> LpBound.of(bandit)).place());
  }
}
