package exactrl.audit;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static exactrl.field.Fields.UNREDUCED;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.greaterThanOrEqualTo;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThan;
import static org.hamcrest.Matchers.lessThanOrEqualTo;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Deadline;
import exactrl.Work;
import exactrl.audit.Divergence.Kind;
import exactrl.audit.Forever.Verdict;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Allocation;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.MeanFieldMap;
import exactrl.meanfield.RandomBandits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Audits on enclosures, and verdicts for all time, are held to plain runs in fractions. */
class LongAuditTest {
  /** What a run in fractions and one in doubles show, with nothing left out. */
  private static final class PlainRun {
    final Map<Kind, List<Integer>> flips = new EnumMap<>(Kind.class);
    final List<Double> ulps = new ArrayList<>();
    double largestNorm;
    int lastFlip = -1;

    PlainRun(Bandit bandit, int steps) {
      MeanFieldMap<BigRational> exactMap = bandit.map(UNREDUCED);
      MeanFieldMap<Double> doubleMap = bandit.map(DOUBLE);
      Vector<BigRational> exact = UNREDUCED.vectorOf(bandit.mass());
      Vector<Double> doubles = DOUBLE.vectorOf(bandit.mass());
      for (int step = 0; step <= steps; step++) {
        for (Kind kind : List.of(Kind.REGION, Kind.DEGENERACY, Kind.SIGN, Kind.SUM)) {
          if (!decide(kind, exactMap, exact).equals(decide(kind, doubleMap, doubles))) {
            flips.computeIfAbsent(kind, unused -> new ArrayList<>()).add(step);
            lastFlip = kind == Kind.SUM ? lastFlip : step;
          }
        }
        ulps.add(RoundingError.of(exact, doubles, Optional.empty()).ulps());
        BigRational norm = exact.minus(Doubles.exactly(doubles)).abs().sum();
        largestNorm = Math.max(largestNorm, Doubles.nearest(norm));
        exact = exactMap.apply(exact);
        doubles = doubleMap.apply(doubles);
      }
    }

    private static <T> Object decide(Kind kind, MeanFieldMap<T> map, Vector<T> mass) {
      Allocation<T> allocation = map.allocation(mass);
      return switch (kind) {
        case REGION -> allocation.regions();
        case DEGENERACY -> allocation.splitState().isPresent();
        case SIGN ->
            IntStream.range(0, mass.size())
                .mapToObj(x -> mass.field().less(mass.get(x), mass.field().zero()))
                .toList();
        default -> mass.field().equal(mass.sum(), mass.field().one());
      };
    }
  }

  private static Forever forever(Bandit bandit) {
    return OrbitAudit.of(bandit, new OrbitAudit.Options(0, true, false)).forever().orElseThrow();
  }

  private static Bandit chain(String alpha, String... rows) {
    Matrix<BigRational> p = EXACT.matrixOf(rows);
    return Bandit.of(p, p, Rationals.parse(alpha))
        .withPriority(EXACT.vector(rows.length, x -> Rationals.of(-x)));
  }

  @Property(tries = 10, seed = "4")
  void theFindingsAndErrorsAreThoseOfFractions(@ForAll long seed) {
    Bandit bandit = RandomBandits.of(seed);
    OrbitAudit audit = OrbitAudit.of(bandit, 450);
    PlainRun run = new PlainRun(bandit, 450);
    Map<Kind, List<Integer>> flips = new EnumMap<>(Kind.class);
    audit.divergences().forEach(found -> flips.put(found.kind(), found.steps()));
    assertThat(flips, is(run.flips));
    for (OrbitAudit.StepError at : audit.errors()) {
      double ulps = run.ulps.get(at.step());
      assertThat(at.mass().ulps(), closeTo(ulps, 0x1p-40 + ulps * 0x1p-50));
    }
  }

  /** A full budget is left out: its limit is degenerate, and takes seconds to give up on. */
  @Property(tries = 12, seed = "5")
  void aVerdictHoldsFarPastTheStepsThatWereCompared(@ForAll long seed) {
    Bandit bandit = RandomBandits.of(seed).withAlpha(Rationals.of(Math.floorMod(seed, 17), 17));
    Forever forever = forever(bandit);
    Assume.that(forever.verdict() != Verdict.UNDECIDED);
    PlainRun run = new PlainRun(bandit, 500);
    assertThat(run.lastFlip, is(forever.lastFlip().orElse(-1)));
    assertThat(run.largestNorm, lessThanOrEqualTo(forever.maxError()));
  }

  @Test
  void aLongOrbitKeepsFewStepsButCountsThemAll() {
    Bandit still =
        chain("0.3", "1 0 0", "0 1 0", "0 0 1").withMass(EXACT.vectorOf("0.1", "0.2", "0.7"));
    OrbitAudit audit = OrbitAudit.of(still, 5_000);
    Divergence region = audit.findings(false).get(0);
    assertThat(region.count(), is(5_001));
    assertThat(region.lastStep(), is(5_000));
    assertThat(region.steps().size(), lessThanOrEqualTo(1_000));
    assertThat(audit.errors().size(), lessThanOrEqualTo(2_000));
    assertThat(forever(still).verdict(), is(Verdict.UNDECIDED));
  }

  @Test
  void aFlipAtTheStartIsTheLast() {
    Forever forever =
        forever(
            chain("0.3", "1/2 1/4 1/4", "1/2 1/8 3/8", "1/2 1/3 1/6")
                .withMass(EXACT.vectorOf("0.1", "0.2", "0.7")));
    assertThat(forever.verdict(), is(Verdict.PROVED));
    assertThat(forever.lastFlip(), is(OptionalInt.of(0)));
    assertThat(forever.maxError(), lessThan(1e-14));
  }

  @Test
  void aHorizonEndsBeforeTheFlipThatALeakBrings() {
    // The first mass is (1 − 1e-17)ᵗ/2 exactly, and stays 1/2 in doubles. It passes α = 0.4999 at
    // t = 2.0002e13.
    String row = "0.499999999999999995 0.499999999999999995";
    Forever forever = forever(chain("0.4999", row, row));
    assertThat(forever.verdict(), is(Verdict.HORIZON));
    assertThat(forever.steps(), lessThan(20_002_000_000_000L));
    assertThat(forever.steps(), greaterThanOrEqualTo(5_000_000_000_000L));
    assertThat(forever.maxError(), greaterThan(0.99e-17 * (double) forever.steps()));
    assertThat(forever.drift().orElseThrow().exact(), closeTo(-1e-17, 1e-20));
  }

  @Test
  void aDegenerateLimitIsUndecided() {
    assertThat(forever(chain("2/3", "0.9 0.1", "0.2 0.8")).verdict(), is(Verdict.UNDECIDED));
  }

  @Test
  void anAuditWithNoTimeLeftHasItsStart() {
    OrbitAudit audit =
        Work.within(Duration.ofSeconds(-1))
            .run(() -> OrbitAudit.of(RandomBandits.of(1), new OrbitAudit.Options(100, true, true)));
    assertThat(audit.steps(), is(0));
    assertThat(audit.forever().orElseThrow().reason(), is(Optional.of(Deadline.REASON)));
  }
}
