package exactrl.analysis.index;

import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.Vector;
import exactrl.meanfield.Allocation;
import exactrl.meanfield.Bandit;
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

  @Test
  void anAlphaThatIsNoShareIsRefused() {
    Bandit bandit = SmallBandits.of("1", "1", "0", "1", "3/2");
    assertEquals(
        "alpha", assertThrows(InvalidInputException.class, () -> LpBound.of(bandit)).place());
  }
}
