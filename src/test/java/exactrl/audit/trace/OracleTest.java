package exactrl.audit.trace;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThanOrEqualTo;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Doubles;
import exactrl.field.Law;
import exactrl.field.Logarithms;
import exactrl.field.Rationals;
import exactrl.field.Real;
import exactrl.field.Vector;
import exactrl.imed.Choice;
import exactrl.imed.ImedRl;
import exactrl.imed.Settings;
import exactrl.imed.TraceStep;
import exactrl.imed.Variant;
import exactrl.imed.Worlds;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The quick arithmetic against the exact. */
class OracleTest {
  @ParameterizedTest
  @CsvSource({"COINS, KINF", "RIVER, STATRL", "DENSE, KINF", "GRID, STATRL"})
  void everyStepIsWhatTheExactAgentDoes(Worlds world, Variant variant) {
    Settings<Double> settings = world.settings().withVariant(variant);
    Oracle oracle = new Oracle(settings);
    ImedRl<BigRational> exact = new ImedRl<>(settings.map(EXACT, Doubles::exactly), 0);
    Vector<Double> phi = Doubles.vector(new double[settings.states()]);
    for (TraceStep step : world.log(settings, 130, 5)) {
      if (step.phi().isPresent()) {
        exact.restartFrom(Doubles.exactly(phi));
        Choice choice = exact.allowedActions(step.state());
        Expectation quick = oracle.expect(step.state(), phi).orElseThrow();
        assertThat(quick.under(variant).choice(), is(choice));
        assertThat(
            quick.under(variant).indices().get(0),
            closeTo(exact.index().get(0).approximate(), 1e-12));
        assertThat(quick.phi().get(1).minus(Wide.of(exact.phi().get(1))).hi(), closeTo(0, 1e-28));
        phi = step.phi().get();
      }
      oracle.update(step.state(), step.action(), step.reward(), step.next());
      exact.update(step.state(), step.action(), Doubles.exactly(step.reward()), step.next());
    }
  }

  @Property(seed = "1", tries = 300)
  void wideOperationsStayWithinTheirRounding(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Wide a = Wide.of(Rationals.of(random.nextLong(), random.nextLong(1, Long.MAX_VALUE)));
    Wide b = Wide.of(Rationals.of(random.nextLong(), random.nextLong(1, Long.MAX_VALUE)));
    assertWithin(a.plus(b), EXACT.add(value(a), value(b)), Math.abs(a.hi()) + Math.abs(b.hi()));
    assertWithin(a.times(b), EXACT.multiply(value(a), value(b)), a.hi() * b.hi());
    assertWithin(a.dividedBy(b), EXACT.divide(value(a), value(b)), a.hi() / b.hi());
  }

  /** Two brackets of one number, one of them from inputs off by the tolerance, must overlap. */
  @Property(seed = "2", tries = 150)
  void bracketsAllowForTheirTolerance(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double tolerance = Math.exp(random.nextDouble(-40, -10));
    Law<BigRational> x = law(random);
    Law<BigRational> y = law(random);
    BigRational bound = EXACT.add(x.values().largest(), y.values().largest());
    BigRational mean = EXACT.subtract(bound, Doubles.exactly(Math.exp(random.nextDouble(-9, 0))));
    BigRational moved = EXACT.add(mean, Doubles.exactly(tolerance));
    Logarithms<BigRational> tight = new Brackets<>(EXACT, Wide::of, 1e-28);
    Logarithms<BigRational> loose = new Brackets<>(EXACT, Wide::of, tolerance);
    Real<BigRational> near = tight.largestMeanLog(x, y, mean, bound, EXACT.one());
    double truth = EXACT.logarithms().largestMeanLog(x, y, mean, bound, EXACT.one()).approximate();
    assertThat(near.approximate(), closeTo(truth, 1e-13));
    assertThat(
        loose.largestMeanLog(x, y, moved, bound, EXACT.one()).compare(near),
        is(Real.Order.UNDECIDED));
  }

  private static Law<BigRational> law(SplittableRandom random) {
    Vector<BigRational> weights = EXACT.vector(3, i -> EXACT.of(1L << random.nextInt(20)));
    return new Law<>(
        EXACT.vector(3, i -> Rationals.of(random.nextInt(30), 7)),
        weights.dividedBy(weights.sum()));
  }

  private static BigRational value(Wide wide) {
    return EXACT.add(Doubles.exactly(wide.hi()), Doubles.exactly(wide.lo()));
  }

  private static void assertWithin(Wide result, BigRational truth, double scale) {
    assertThat(
        Math.abs(Doubles.nearest(EXACT.subtract(value(result), truth))),
        lessThanOrEqualTo(Wide.ROUNDING * Math.abs(scale)));
  }
}
