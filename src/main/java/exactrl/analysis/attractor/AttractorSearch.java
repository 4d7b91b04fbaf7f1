package exactrl.analysis.attractor;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.analysis.attractor.SearchSummary.Stop;
import exactrl.analysis.limit.Omission.Part;
import exactrl.certificate.UgapCertificate;
import exactrl.certificate.UgapCertificate.Contraction;
import exactrl.certificate.UgapCertificate.Evidence;
import exactrl.certificate.UgapChecker;
import exactrl.field.Matrix;
import exactrl.linalg.Stability;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.MeanField;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;

/** The search for a verdict, cheapest steps first. Its result stands only once it is checked. */
public final class AttractorSearch {
  /** Most proofs are this small, so cycles are sought only once a tree is larger. */
  private static final int SMALL_TREE = 1_000;

  private static final int SHARPENING_ROUNDS = 4;

  private final PiecewiseMap phi;
  private final long budget;
  private final BigRational epsilon;
  private final LongConsumer progress;
  private final FixedPoints fixed;
  private final CycleSearch cycleSearch;
  private final Optional<Evidence> evidence;
  private Stop stop = Stop.DECIDED;
  private long words;
  private int longestWord;
  private int memory;

  private AttractorSearch(Bandit bandit, long budget, BigRational epsilon, LongConsumer progress) {
    this.progress = progress;
    this.phi = new PiecewiseMap(bandit);
    this.budget = budget;
    this.epsilon = epsilon;
    this.fixed = FixedPoints.of(phi);
    this.cycleSearch = new CycleSearch(phi);
    Optional<Optional<Evidence>> finished = Part.ATTRACTOR.attempt(phi.omissions, this::search);
    this.evidence = finished.orElse(Optional.empty());
    if (finished.isEmpty()) {
      stop = Stop.LIMIT;
    }
  }

  /**
   * The first half of {@link Dynamics#of}, so that a census can time the search and the check
   * apart.
   */
  public static AttractorSearch run(Bandit bandit, long budget, BigRational epsilon) {
    return run(bandit, budget, epsilon, spent -> {});
  }

  static AttractorSearch run(
      Bandit bandit, long budget, BigRational epsilon, LongConsumer progress) {
    UgapChecker.checkModel(bandit)
        .ifPresent(
            flaw -> {
              throw new InvalidInputException(flaw.place(), flaw.reason());
            });
    return new AttractorSearch(bandit, budget, epsilon, progress);
  }

  /** The result, whose certificate has passed the checker. */
  public Dynamics checked() {
    Optional<UgapCertificate> certificate =
        evidence.map(found -> new UgapCertificate(phi.bandit, found)).filter(this::passesChecker);
    SearchSummary summary =
        new SearchSummary(
            words,
            longestWord,
            budget,
            stop,
            memory,
            cycleSearch.periods(),
            cycleSearch.unsolvedPeriod());
    return new Dynamics(
        fixed.points(),
        fixed.continua(),
        cycleSearch.cycles(),
        certificate,
        summary,
        List.copyOf(phi.omissions));
  }

  private boolean passesChecker(UgapCertificate certificate) {
    Optional<Optional<UgapChecker.Flaw>> checked =
        Part.CERTIFICATE.attempt(phi.omissions, () -> UgapChecker.check(certificate));
    if (checked.isEmpty()) {
      stop = Stop.LIMIT;
    } else if (checked.get().isPresent()) {
      // Only a proof rests on doubles; a refutation was exact when it was found.
      if (!certificate.proves()) {
        throw new IllegalStateException("the checker rejects " + checked.get().get());
      }
      stop = Stop.ROUNDING;
    }
    return stop == Stop.DECIDED;
  }

  private void searchCycles() {
    Part.CYCLES.attempt(
        phi.omissions,
        () -> {
          cycleSearch.run();
          return cycleSearch;
        });
  }

  private Optional<Evidence> search() {
    List<FixedPoint> points = fixed.points();
    if (points.size() > 1) {
      searchCycles();
      return Optional.of(
          new UgapCertificate.TwoFixedPoints(points.get(0).mass(), points.get(1).mass()));
    }
    FixedPoint only = points.get(0);
    Optional<Matrix<BigRational>> linear = phi.linear();
    Optional<Stability> stability =
        only.stability().or(() -> linear.map(MeanField::stabilityOnTangent));
    if (stability.filter(verdict -> !verdict.isStable()).isPresent()) {
      searchCycles();
      return cycle().or(() -> Optional.of(new UgapCertificate.UnstableFixedPoint(only.mass())));
    }
    if (linear.isPresent()) {
      Stability.Stable stable = (Stability.Stable) stability.orElseThrow();
      return Optional.of(
          new UgapCertificate.Linear(Mixing.of(linear.get(), stable).toward(only.mass(), epsilon)));
    }
    return treeOrCycle(only);
  }

  private Optional<Evidence> treeOrCycle(FixedPoint only) {
    TreeSearch tree = new TreeSearch(phi, 0, progress);
    Optional<Evidence> other = Optional.empty();
    if (tree.growTo(Math.min(budget, SMALL_TREE)) != Stop.DECIDED) {
      searchCycles();
      other = cycle();
    }
    // Toward a non-degenerate fixed point that attracts, some finite tree always contracts.
    if (other.isEmpty() && !only.nonDegenerate() && tree.growTo(budget / 20) != Stop.DECIDED) {
      other = lyapunov(only);
    }
    stop = other.isPresent() ? Stop.DECIDED : tree.growTo(budget);
    words = tree.words();
    longestWord = tree.longestWord();
    return stop == Stop.DECIDED
        ? other.or(() -> Optional.of(sharpened(tree, only)))
        : Optional.empty();
  }

  private Optional<Evidence> lyapunov(FixedPoint only) {
    Optional<Evidence> proof = Optional.empty();
    while (proof.isEmpty()
        && memory < LyapunovSearch.MAX_MEMORY
        && phi.size <= LyapunovSearch.MAX_STATES) {
      LyapunovSearch search = new LyapunovSearch(phi, only.mass(), memory + 1);
      if (!search.fits(budget)) {
        break;
      }
      memory++;
      progress.accept(0);
      proof = search.run(budget, epsilon).map(found -> found);
    }
    return proof;
  }

  private Optional<Evidence> cycle() {
    return cycleSearch.cycles().stream()
        .findFirst()
        .map(cycle -> new UgapCertificate.PeriodicOrbit(cycle.points()));
  }

  /**
   * The first tree stops at the least contraction, which can promise millions of steps where dozens
   * do. So a small one is grown again, with a faster contraction required of its leaves.
   */
  private Contraction sharpened(TreeSearch first, FixedPoint only) {
    Contraction best = first.proof(only.mass(), epsilon);
    long allowed =
        Math.min(Math.min(budget, Dynamics.defaultBudget(phi.size) / 20), 2 * SMALL_TREE);
    double reached = first.decay();
    double tooMuch = 1;
    for (int round = 0;
        round < SHARPENING_ROUNDS && first.words() < allowed && 4 * reached < tooMuch;
        round++) {
      double demand = Math.sqrt(reached * tooMuch);
      TreeSearch tree = new TreeSearch(phi, demand, spent -> {});
      if (tree.growTo(allowed) == Stop.DECIDED) {
        reached = tree.decay();
        Contraction proof = tree.proof(only.mass(), epsilon);
        best = proof.convergence().steps().compareTo(best.convergence().steps()) < 0 ? proof : best;
      } else {
        tooMuch = demand;
      }
    }
    return best;
  }
}
