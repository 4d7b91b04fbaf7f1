package exactrl.analysis.attractor;

import static exactrl.field.Fields.DOUBLE;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.instanceOf;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThanOrEqualTo;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import exactrl.OutOfTimeException;
import exactrl.Work;
import exactrl.certificate.Convergence;
import exactrl.certificate.UgapCertificate;
import exactrl.certificate.UgapCertificate.Contraction;
import exactrl.certificate.UgapCertificate.Trapping;
import exactrl.certificate.UgapChecker;
import exactrl.field.Identity;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.io.UgapCertificateFile;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.Distributions;
import exactrl.meanfield.MeanFieldMap;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TrappingTest {
  static Stream<Bandit> structured() {
    return Stream.of(Models.queue(40), Models.belief(30), Models.belief(60));
  }

  @ParameterizedTest(name = "model {index}")
  @MethodSource("structured")
  void structuredArmsAreProvedWithinTenTimesTheirSlowestCorner(
      Bandit bandit, @TempDir Path folder) {
    Dynamics dynamics =
        Dynamics.of(bandit, Dynamics.defaultBudget(bandit.states()), Models.EPSILON);
    UgapCertificate certificate = dynamics.certificate().orElseThrow();
    assertThat(certificate.evidence(), instanceOf(Trapping.class));
    Convergence bound = dynamics.convergence().orElseThrow();
    int slowest = slowestCorner(bandit, DOUBLE.vectorOf(bound.fixedPoint()));
    assertThat(slowest, lessThanOrEqualTo(bound.steps().intValueExact()));
    assertThat(bound.steps().intValueExact(), lessThanOrEqualTo(10 * slowest));

    Path file = folder.resolve("proof.json");
    UgapCertificateFile.write(file, certificate);
    assertThat(UgapCertificateFile.read(file).evidence(), is(certificate.evidence()));
  }

  /** Many walls meet at this fixed point, so the rate that can be proved there is poor. */
  @Test
  void aDegenerateFixedPointIsReachedInFewSteps() {
    Bandit bandit = Models.ages(40);
    Convergence bound = Dynamics.of(bandit, 30_000, Models.EPSILON).convergence().orElseThrow();
    int slowest = slowestCorner(bandit, DOUBLE.vectorOf(bound.fixedPoint()));
    assertThat(slowest, lessThanOrEqualTo(bound.steps().intValueExact()));
    assertThat(bound.steps().intValueExact(), lessThanOrEqualTo(3 * slowest));
  }

  @Test
  void anUndecidedModelKeepsItsBoxAndWhatSimulationSuggests() {
    Bandit bandit = Models.belief(30);
    Dynamics starved = Dynamics.of(bandit, 30, Models.EPSILON);
    assertThat(starved.ugap(), is(Ugap.UNDECIDED));
    assertTrue(starved.search().settling().orElseThrow().settles());
    Trapped trapped = starved.search().trapped().orElseThrow();
    assertTrue(trapped.regions().contains(starved.fixedPoints().get(0).region().orElseThrow()));
    assertThat(trapped.regions().size(), lessThanOrEqualTo(25));
  }

  @Test
  void theSearchSeesTheDeadline() {
    PiecewiseMap phi = new PiecewiseMap(Models.belief(30));
    TrapSearch search = new TrapSearch(phi, FixedPoints.of(phi).points().get(0).mass(), 30_000);
    assertThrows(
        OutOfTimeException.class,
        () -> Work.within(Duration.ofSeconds(-1)).run(() -> search.run(Models.EPSILON)));
  }

  @Test
  void aSmallModelKeepsItsTree() {
    assertThat(
        Models.dynamics(Models.queue(4)).certificate().orElseThrow().evidence(),
        instanceOf(Contraction.class));
  }

  /** The choice of method hides traps on small models, so they are sought here directly. */
  @Property(seed = "1", tries = 200, edgeCases = EdgeCasesMode.NONE)
  void everyProofFoundPassesTheCheckerAndBoundsTheOrbits(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Bandit bandit = Models.coarse(random, random.nextInt(1, 7), random.nextInt(2, 8));
    Optional<Trapping> proof = trapping(bandit);
    proof.ifPresent(
        found -> {
          assertThat(UgapChecker.check(new UgapCertificate(bandit, found)), is(Optional.empty()));
          SimulationTest.holdToBound(bandit, found.convergence(), seed);
        });
    Statistics.collect(proof.isPresent());
    Statistics.coverage(seen -> seen.check(true).count(count -> count > 100));
  }

  /** The graft gets the refuted model's own fixed point, and constants that ask almost nothing. */
  @Property(seed = "2", tries = 60, edgeCases = EdgeCasesMode.NONE)
  void aProofGraftedOntoARefutedModelFails(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int states = random.nextInt(2, 6);
    Bandit refuted =
        Stream.generate(() -> Models.coarse(random, states, 2))
            .filter(bandit -> Dynamics.of(bandit, 100, Models.EPSILON).ugap() == Ugap.REFUTED)
            .findFirst()
            .orElseThrow();
    assertThat(trapping(refuted), is(Optional.empty()));
    Trapping proof =
        Stream.generate(() -> trapping(Models.coarse(random, states, 2)))
            .flatMap(Optional::stream)
            .findFirst()
            .orElseThrow();
    Convergence lax =
        Convergence.of(
            FixedPoints.of(new PiecewiseMap(refuted)).points().get(0).mass(),
            Rationals.parse("1e30"),
            Rationals.parse("0.999999999"),
            Models.EPSILON);
    Trapping graft = new Trapping(lax, proof.traps(), proof.period(), proof.weights());
    assertTrue(UgapChecker.check(new UgapCertificate(refuted, graft)).isPresent());
  }

  private static Optional<Trapping> trapping(Bandit bandit) {
    PiecewiseMap phi = new PiecewiseMap(bandit);
    return new TrapSearch(phi, FixedPoints.of(phi).points().get(0).mass(), 20_000)
        .run(Models.EPSILON);
  }

  private static int slowestCorner(Bandit bandit, Vector<Double> fixed) {
    MeanFieldMap<Double> map = bandit.map(DOUBLE);
    return Identity.matrix(DOUBLE, bandit.states()).rows().stream()
        .mapToInt(
            corner ->
                (int)
                    Stream.iterate(
                            corner,
                            mass -> Distributions.l1Norm(mass.minus(fixed)) > 1e-6,
                            map::apply)
                        .count())
        .max()
        .orElseThrow();
  }
}
