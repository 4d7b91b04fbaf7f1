package exactrl.audit.trace;

import static exactrl.field.Fields.EXACT;
import static java.math.MathContext.DECIMAL128;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.is;

import ch.obermuhlner.math.big.BigDecimalMath;
import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.DoubleDouble;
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
import java.math.BigDecimal;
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
        assertThat(
            quick.phi().get(1).minus(DoubleDouble.of(exact.phi().get(1))).hi(), closeTo(0, 1e-28));
        phi = step.phi().get();
      }
      oracle.update(step.state(), step.action(), step.reward(), step.next());
      exact.update(step.state(), step.action(), Doubles.exactly(step.reward()), step.next());
    }
  }

  /** Two intervals of one number, one of them from inputs off by the tolerance, must overlap. */
  @Property(seed = "2", tries = 150)
  void intervalsAllowForTheirTolerance(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double tolerance = Math.exp(random.nextDouble(-40, -10));
    Law<BigRational> x = law(random);
    Law<BigRational> y = law(random);
    BigRational bound = EXACT.add(x.values().largest(), y.values().largest());
    BigRational mean = EXACT.subtract(bound, Doubles.exactly(Math.exp(random.nextDouble(-9, 0))));
    BigRational moved = EXACT.add(mean, Doubles.exactly(tolerance));
    Logarithms<BigRational> tight = new IntervalLogarithms<>(EXACT, DoubleDouble::of, 1e-28);
    Logarithms<BigRational> loose = new IntervalLogarithms<>(EXACT, DoubleDouble::of, tolerance);
    Real<BigRational> near = tight.largestMeanLog(x, y, mean, bound, EXACT.one());
    Real<BigRational> exact = EXACT.logarithms().largestMeanLog(x, y, mean, bound, EXACT.one());
    assertThat(near.approximate(), closeTo(exact.approximate(), 1e-13));
    BigDecimal power =
        BigDecimalMath.exp(
            exact.enclose(96).orElseThrow().lo().toBigDecimal(DECIMAL128), DECIMAL128);
    assertThat(near.compare(tight.ln(BigRational.valueOf(power))), is(Real.Order.UNDECIDED));
    assertThat(near.compare(tight.ln(BigRational.valueOf(power).multiply(2))), is(Real.Order.LESS));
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
}
