package exactrl.meanfield;

import static exactrl.field.Fields.EXACT;
import static exactrl.field.Fields.UNREDUCED;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.LimitExceededException;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Balls and leaps are held to the orbit that Φ gives, one exact step at a time. */
class LongOrbitTest {
  private static final Matrix<BigRational> MIXING = EXACT.matrixOf("0.9 0.1", "0.2 0.8");

  private static boolean holds(ProvedPoint ball, Vector<BigRational> mass) {
    return UNREDUCED.lessOrEqual(mass.minus(ball.centre()).abs().sum(), ball.radius());
  }

  private static Bandit mixing(String alpha) {
    return Bandit.of(MIXING, MIXING, Rationals.parse(alpha)).withPriority(EXACT.vectorOf("1", "0"));
  }

  private static ProvedPoint last(Bandit bandit, int steps) {
    ProvedOrbit orbit = ProvedOrbit.deciding(bandit, steps, 64);
    while (orbit.step() < steps) {
      orbit.advance();
    }
    return orbit.point();
  }

  /** With so few bits, a bound that is too small shows. */
  @Property(tries = 60, seed = "1")
  void aCoarseBallHoldsTheOrbit(@ForAll long seed, @ForAll boolean withProducts) {
    Bandit bandit = RandomBandits.of(seed);
    MeanFieldMap<BigRational> map = bandit.map(UNREDUCED);
    Vector<BigRational> mass = map.stepByStep(UNREDUCED.vectorOf(bandit.mass()), 3);
    Optional<OrbitBall> ball =
        OrbitBall.around(map, new Pieces(map, mass), mass, 56, withProducts ? 1_000 : 1);
    for (int t = 0; t < 100 && ball.isPresent(); t++) {
      assertThat(holds(ball.get(), mass), is(true));
      ball = ball.filter(OrbitBall::isInsidePiece).map(OrbitBall::next);
      mass = map.apply(mass);
    }
  }

  @Property(tries = 15, seed = "2")
  void aProvedOrbitTakesTheExactDecisions(@ForAll long seed) {
    Bandit bandit = RandomBandits.of(seed);
    ProvedOrbit orbit = ProvedOrbit.deciding(bandit, 450, 10);
    OrbitPoint<BigRational> exact =
        new OrbitPoint<>(bandit.map(UNREDUCED), UNREDUCED.vectorOf(bandit.mass()));
    while (orbit.step() < 450) {
      orbit.advance();
      exact = exact.next();
      assertThat(orbit.point().decisions(), is(exact.decisions()));
    }
    assertThat(holds(orbit.point(), exact.mass()), is(true));
  }

  @Property(tries = 50, seed = "3")
  void leapsEndWhereSingleStepsDo(@ForAll long seed) {
    Bandit bandit = RandomBandits.of(seed);
    int steps = 150 + Math.floorMod(seed, 250);
    MeanFieldMap<BigRational> map = bandit.map(EXACT);
    assertThat(map.iterate(bandit.mass(), steps), is(map.stepByStep(bandit.mass(), steps)));
  }

  @Test
  void aBallFollowsAnOrbitToItsStationaryLaw() {
    // The distance from (2/3, 1/3) is 0.7ᵗ/3, far below the radius. No budget, or a full one, is
    // a tie at every step.
    for (String alpha : new String[] {"0", "0.5", "1"}) {
      ProvedPoint end = last(mixing(alpha), 2_000);
      assertThat(holds(end, UNREDUCED.vectorOf("2/3", "1/3")), is(true));
      assertThat(end.decisions().sumsToOne(), is(true));
    }
  }

  @Test
  void aTinyMarginTakesMoreBits() {
    BigRational tiny = Rationals.of(BigInteger.ONE, BigInteger.TEN.pow(100));
    ProvedPoint end = last(mixing("0").withAlpha(EXACT.add(Rationals.of(2, 3), tiny)), 3_000);
    assertThat(end.radius().signum(), greaterThan(0));
    assertThat(end.decisions().regions(), is(List.of(1)));
  }

  @Test
  void vanishingMarginsKeepTheLimitOfFractions() {
    assertThat(last(mixing("2/3"), 3_000).radius(), is(BigRational.ZERO));
    assertThat(
        assertThrows(LimitExceededException.class, () -> last(mixing("2/3"), 1_000_000)).reason(),
        containsString("too near the boundary"));
  }

  @Test
  void massesThatGrowWithoutBoundAreRefused() {
    Matrix<BigRational> p = EXACT.matrixOf("1000000");
    Bandit growing = Bandit.of(p, p, BigRational.ZERO).withPriority(EXACT.vectorOf("0"));
    assertThat(
        assertThrows(LimitExceededException.class, () -> last(growing, 1_000_000)).reason(),
        containsString("too large"));
  }
}
