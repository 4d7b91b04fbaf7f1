package exactrl.analysis.attractor;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThanOrEqualTo;
import static org.hamcrest.Matchers.not;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.Census;
import exactrl.analysis.index.Priority;
import exactrl.certificate.Convergence;
import exactrl.field.Doubles;
import exactrl.field.Identity;
import exactrl.field.Vector;
import exactrl.linalg.LinearProgram;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.Distributions;
import exactrl.meanfield.MeanFieldMap;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

/** Each verdict against long orbits of the definition itself. */
class SimulationTest {
  private static final int STEPS = 1_000;

  @Property(seed = "1", tries = 250, edgeCases = EdgeCasesMode.NONE)
  void coarseModelsBehaveAsTheirVerdictsSay(@ForAll long seed) {
    Statistics.collect(holdToSimulation(Models.coarse(seed), seed));
    Statistics.coverage(
        seen -> {
          seen.check(Ugap.PROVED).count(count -> count > 50);
          seen.check(Ugap.REFUTED).count(count -> count > 10);
        });
  }

  @Property(seed = "2", tries = 30)
  void censusModelsBehaveAsTheirVerdictsSay(@ForAll @IntRange(max = 10_000) int index) {
    Bandit model = Census.model(5, index);
    holdToSimulation(model.withPriority(Priority.choose(model, true).values()), index);
  }

  /** A grid point is fixed exactly when it is a listed point, or lies in a listed continuum. */
  @Property(seed = "3", tries = 150)
  void noFixedPointIsMissed(@ForAll long seed) {
    Bandit bandit = Models.coarse(seed);
    FixedPoints found = FixedPoints.of(new PiecewiseMap(bandit));
    MeanFieldMap<BigRational> map = bandit.map(EXACT);
    SplittableRandom random = new SplittableRandom(seed);
    for (int i = 0; i < 60; i++) {
      Vector<BigRational> mass = Models.distribution(random, bandit.states(), 20);
      boolean listed =
          found.points().stream().anyMatch(point -> point.mass().equals(mass))
              || found.continua().stream().anyMatch(set -> holds(found, set, mass));
      assertThat(mass.toString(), listed, is(map.apply(mass).equals(mass)));
    }
  }

  private static boolean holds(FixedPoints found, Continuum set, Vector<BigRational> mass) {
    List<Vector<BigRational>> vertices =
        set.vertices().stream().map(i -> found.points().get(i).mass()).toList();
    return LinearProgram.maximize(vertices, mass, EXACT.vector(vertices.size(), i -> EXACT.zero()))
        instanceof LinearProgram.Optimum;
  }

  private static Ugap holdToSimulation(Bandit bandit, long seed) {
    Dynamics dynamics = Models.dynamics(bandit);
    MeanFieldMap<BigRational> exact = bandit.map(EXACT);
    dynamics
        .fixedPoints()
        .forEach(point -> assertThat(exact.apply(point.mass()), is(point.mass())));
    for (Cycle cycle : dynamics.cycles()) {
      Vector<BigRational> start = cycle.points().get(0);
      assertThat(exact.apply(start), not(start));
      assertThat(exact.iterate(start, cycle.period()), is(start));
    }
    if (dynamics.ugap() == Ugap.PROVED) {
      assertThat(dynamics.fixedPoints(), hasSize(1));
      assertThat(dynamics.cycles(), empty());
      holdToBound(bandit, dynamics.convergence().orElseThrow(), seed);
    } else if (dynamics.ugap() == Ugap.REFUTED
        && dynamics.fixedPoints().size() == 1
        && dynamics.cycles().isEmpty()) {
      Vector<Double> fixed = DOUBLE.vectorOf(dynamics.fixedPoints().get(0).mass());
      double furthest =
          starts(bandit, seed).stream()
              .mapToDouble(
                  start ->
                      Distributions.l1Norm(bandit.map(DOUBLE).iterate(start, STEPS).minus(fixed)))
              .max()
              .orElseThrow();
      assertThat(furthest, greaterThan(1e-6));
    }
    return dynamics.ugap();
  }

  static void holdToBound(Bandit bandit, Convergence bound, long seed) {
    starts(bandit, seed).forEach(start -> holdToBound(bandit, bound, start));
  }

  private static void holdToBound(Bandit bandit, Convergence bound, Vector<Double> start) {
    MeanFieldMap<Double> map = bandit.map(DOUBLE);
    Vector<Double> fixed = DOUBLE.vectorOf(bound.fixedPoint());
    double allowed = Doubles.nearest(bound.c());
    double rho = Doubles.nearest(bound.rho());
    double steps = bound.steps().doubleValue();
    Vector<Double> mass = start;
    for (int t = 0; t < STEPS; t++) {
      double distance = Distributions.l1Norm(mass.minus(fixed));
      assertThat(distance, lessThanOrEqualTo(t < steps ? allowed + 1e-10 : 1e-6));
      mass = map.apply(mass);
      allowed *= rho;
    }
  }

  private static List<Vector<Double>> starts(Bandit bandit, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<Vector<Double>> starts = new ArrayList<>();
    for (int x = 0; x < bandit.states(); x++) {
      starts.add(Identity.row(DOUBLE, bandit.states(), x));
      starts.add(DOUBLE.vectorOf(Models.distribution(random, bandit.states(), 997)));
    }
    return starts;
  }
}
