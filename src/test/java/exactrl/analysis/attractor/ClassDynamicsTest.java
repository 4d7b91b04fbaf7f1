package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.hasItems;
import static org.hamcrest.Matchers.instanceOf;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThanOrEqualTo;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.BanditAnalysis;
import exactrl.analysis.enclosed.Precision;
import exactrl.certificate.Convergence;
import exactrl.certificate.Leaf;
import exactrl.certificate.Trap;
import exactrl.certificate.UgapCertificate;
import exactrl.certificate.UgapCertificate.Evidence;
import exactrl.certificate.UgapCertificate.Trapping;
import exactrl.certificate.UgapChecker;
import exactrl.certificate.Word;
import exactrl.field.Doubles;
import exactrl.field.Ranking;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.io.UgapCertificateFile;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.MeanFieldMap;
import exactrl.meanfield.RandomClasses;
import exactrl.numeral.Digits;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassDynamicsTest {
  private static final BigRational EPSILON = Rationals.of(1, 1_000_000);
  private static final Vector<BigRational> HALVES = EXACT.vectorOf("1/2", "1/2");
  private static final Bandit COIN =
      Bandit.of(
              EXACT.matrixOf("1/2 1/2", "1/2 1/2"),
              EXACT.matrixOf("1/2 1/2", "1/2 1/2"),
              BigRational.ZERO)
          .withPriority(EXACT.vectorOf("-100", "-101"));

  @Test
  void exactOrbitsKeepToEveryProofAndNoProofPassesWithoutTheShares() {
    Set<String> methods = new HashSet<>();
    for (int seed = 0; seed < 60; seed++) {
      Bandit bandit = RandomClasses.of(seed, 3, false);
      Dynamics dynamics = Dynamics.of(bandit, 2_000, EPSILON);
      for (FixedPoint point : dynamics.fixedPoints()) {
        assertThat(bandit.map(EXACT).apply(point.mass()), is(point.mass()));
        assertThat(bandit.classes().sums(point.mass()), is(bandit.classes().shares()));
      }
      dynamics
          .certificate()
          .ifPresent(found -> methods.add(UgapCertificateFile.method(found.evidence())));
      if (dynamics.ugap() == Ugap.PROVED) {
        Evidence proof = dynamics.certificate().orElseThrow().evidence();
        assertOrbitsKeepTo(bandit, dynamics.convergence().orElseThrow(), List.of());
        assertThat(flaw(asPlain(bandit), proof).isPresent(), is(true));
      }
    }
    assertThat(methods, hasItems("contraction", "two-fixed-points"));
  }

  @Test
  void exactOrbitsStayInEveryTrap() {
    int proofs = 0;
    for (int seed = 0; seed < 20; seed++) {
      Bandit bandit = RandomClasses.of(seed, 4, seed % 2 == 0);
      PiecewiseMap phi = new PiecewiseMap(bandit);
      List<FixedPoint> points = FixedPoints.of(phi).points();
      Optional<Trapping> proof = new TrapSearch(phi, points.get(0).mass(), 2_000).run(EPSILON);
      if (proof.isPresent()) {
        proofs++;
        assertThat(points.size(), is(1));
        assertThat(flaw(bandit, proof.get()), is(Optional.empty()));
        assertThat(flaw(asPlain(bandit), proof.get()).isPresent(), is(true));
        assertOrbitsKeepTo(bandit, proof.get().convergence(), proof.get().traps());
      }
    }
    assertThat(proofs, greaterThan(10));
  }

  /** Arms that are served last and move alike under both actions change nothing for the others. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "contraction-needs-pruning",
        "degenerate-with-unstable-piece",
        "nobody-is-activated",
        "segment-of-fixed-points",
        "stable-point-beside-cycle",
        "unstable-fixed-point"
      })
  void anIdleClassLeavesEachKindOfVerdictAsItWas(String name) {
    UgapCertificate stored =
        UgapCertificateFile.read(Path.of("counterexamples/attractors", name + ".json"));
    Bandit plain = stored.model();
    Bandit both =
        Bandit.ofClasses(
            List.of(COIN, asPlain(plain)), HALVES, EXACT.divide(plain.alpha(), EXACT.of(2)));
    Dynamics dynamics = Dynamics.of(both, 100_000, EPSILON);
    assertThat(
        dynamics.certificate().orElseThrow().evidence(), instanceOf(stored.evidence().getClass()));
    dynamics.convergence().ifPresent(bound -> assertOrbitsKeepTo(both, bound, List.of()));
  }

  @Test
  void pointsThatBreakTheSharesRefuteNothing() {
    Bandit coins = coins("1/4");
    Evidence two =
        new UgapCertificate.TwoFixedPoints(
            EXACT.vectorOf("1/2", "1/2", "0", "0"), EXACT.vectorOf("0", "0", "1/2", "1/2"));
    assertThat(flaw(asPlain(coins), two), is(Optional.empty()));
    assertThat(
        flaw(coins, two).orElseThrow(), containsString("does not give each class its share"));
    Evidence unstable = new UgapCertificate.UnstableFixedPoint(coins.mass());
    assertThat(flaw(asPlain(coins), unstable), is(Optional.empty()));
    assertThat(flaw(coins, unstable).orElseThrow(), containsString("is stable"));
  }

  /** At α = 1/2 the budget reaches state 2 with nothing to spare, whatever the mass is. */
  @Test
  void aConditionThatIsZeroOnTheWholeDomainRulesNothingOut() {
    Bandit coins = coins("1/2");
    Leaf.Weight reaches = new Leaf.Weight(0, Leaf.Side.REACHES, BigInteger.ONE);
    Evidence forged =
        new UgapCertificate.Contraction(
            Convergence.of(coins.mass(), EXACT.of(2), Rationals.of(1, 2), EPSILON),
            List.of(
                new Leaf.Contracts(Word.EMPTY, 0),
                new Leaf.Contracts(Word.EMPTY, 1),
                new Leaf.Impossible(Word.EMPTY, List.of(2, 3), List.of(reaches))));
    assertThat(flaw(coins, forged).orElseThrow(), containsString("do not rule out [2, 3]"));
  }

  @Test
  void twoFrozenClassesHaveASquareOfFixedPoints() {
    Bandit frozen =
        Bandit.of(EXACT.matrixOf("1 0", "0 1"), EXACT.matrixOf("1 0", "0 1"), BigRational.ZERO);
    Bandit both =
        Bandit.ofClasses(List.of(frozen, frozen), EXACT.vectorOf("1/3", "2/3"), Rationals.of(1, 2))
            .withPriority(EXACT.vectorOf("4", "3", "2", "1"));
    Dynamics dynamics = Dynamics.of(both, 100, EPSILON);
    assertThat(
        Set.copyOf(dynamics.fixedPoints().stream().map(FixedPoint::mass).toList()),
        is(Set.copyOf(RandomClasses.corners(both.classes()))));
    assertThat(dynamics.continua().stream().map(Continuum::dimension).toList(), contains(2));
  }

  @Test
  void aPeriodicClassCyclesWhileTheOthersRest() {
    Bandit swap =
        Bandit.of(EXACT.matrixOf("0 1", "1 0"), EXACT.matrixOf("0 1", "1 0"), BigRational.ZERO)
            .withPriority(EXACT.vectorOf("1", "2"));
    Dynamics dynamics =
        Dynamics.of(Bandit.ofClasses(List.of(COIN, swap), HALVES, BigRational.ZERO), 100, EPSILON);
    assertThat(
        dynamics.cycles().get(0).points(),
        contains(
            EXACT.vectorOf("1/4", "1/4", "1/2", "0"), EXACT.vectorOf("1/4", "1/4", "0", "1/2")));
  }

  @Test
  void enclosuresHoldTheExactFixedPoints() {
    for (int seed = 0; seed < 10; seed++) {
      Bandit bandit = RandomClasses.of(seed, 6, true).withAlpha(Rationals.of(37, 101));
      FixedPoint exact = FixedPoints.of(new PiecewiseMap(bandit)).points().get(0);
      FixedPoint enclosed =
          EnclosedFixedPoints.of(
                  bandit,
                  new ThresholdShares(bandit),
                  new Precision(Digits.DEFAULT, Digits.DEFAULT.bits()))
              .get(0);
      assertThat(
          EXACT.lessOrEqual(enclosed.mass().minus(exact.mass()).abs().largest(), enclosed.radius()),
          is(true));
      assertThat(
          Doubles.nearest(enclosed.reward().orElseThrow()),
          closeTo(Doubles.nearest(exact.reward().orElseThrow()), 1e-12));
      assertThat(
          enclosed.stability().orElseThrow().isStable(),
          is(exact.stability().orElseThrow().isStable()));
    }
  }

  @Test
  void tooManyCornersStopTheFixedPointsAlone() {
    Bandit frozen =
        Bandit.of(EXACT.matrixOf("1 0", "0 1"), EXACT.matrixOf("1 0", "0 1"), BigRational.ZERO)
            .withRewards(EXACT.vectorOf("0", "1"), EXACT.vectorOf("0", "1"));
    BanditAnalysis analysis =
        BanditAnalysis.of(
            Bandit.ofClasses(
                Collections.nCopies(13, frozen),
                EXACT.vector(13, c -> Rationals.of(1, 13)),
                BigRational.ZERO));
    assertThat(analysis.lpBound(), is(Optional.of(EXACT.one())));
    assertThat(
        analysis.omissions().get(0).reason(), containsString("is 8,192; the limit is 4,096"));
  }

  private static void assertOrbitsKeepTo(Bandit bandit, Convergence bound, List<Trap> traps) {
    MeanFieldMap<BigRational> map = bandit.map(EXACT);
    Ranking ranking = Ranking.of(bandit.priority().orElseThrow());
    for (Vector<BigRational> corner : RandomClasses.corners(bandit.classes())) {
      Vector<BigRational> mass = corner;
      for (int t = 0; t < 25; t++, mass = map.apply(mass)) {
        assertThat(
            Doubles.nearest(mass.minus(bound.fixedPoint()).abs().sum()),
            lessThanOrEqualTo(Doubles.nearest(bound.c().multiply(bound.rho().pow(t)))));
        double[] ahead = Doubles.nearest(mass.sumsAhead(ranking));
        for (Trap trap : traps) {
          for (int k = 0; k < trap.box().size() && trap.step() <= t; k++) {
            assertThat(trap.box().low(k), lessThanOrEqualTo(ahead[ranking.indexAt(k + 1)]));
            assertThat(ahead[ranking.indexAt(k + 1)], lessThanOrEqualTo(trap.box().high(k)));
          }
        }
      }
    }
  }

  private static Bandit coins(String alpha) {
    return Bandit.ofClasses(List.of(COIN, COIN), HALVES, Rationals.parse(alpha))
        .withPriority(EXACT.vectorOf("4", "3", "2", "1"));
  }

  /** One class with the same matrices and priority. */
  private static Bandit asPlain(Bandit bandit) {
    return Bandit.of(bandit.p0(), bandit.p1(), bandit.alpha())
        .withPriority(bandit.priority().orElseThrow());
  }

  private static Optional<String> flaw(Bandit model, Evidence evidence) {
    return UgapChecker.check(new UgapCertificate(model, evidence)).map(Object::toString);
  }
}
