package exactrl.analysis.attractor;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Work;
import exactrl.analysis.attractor.SearchSummary.Stop;
import exactrl.analysis.limit.Omission.Part;
import exactrl.certificate.UgapCertificate;
import exactrl.certificate.UgapCertificate.Evidence;
import exactrl.certificate.UgapCertificate.Proof;
import exactrl.certificate.UgapChecker;
import exactrl.field.Matrix;
import exactrl.linalg.Stability;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.MeanField;
import java.util.List;
import java.util.Optional;

/** The search for a verdict, cheapest steps first. Its result stands only once it is checked. */
public final class AttractorSearch {
  private final PiecewiseMap phi;
  private final BigRational epsilon;
  private final FixedPoints fixed;
  private final CycleSearch cycleSearch;
  private final Portfolio portfolio;
  private final Optional<Evidence> evidence;
  private Stop stop;

  private AttractorSearch(Bandit bandit, long budget, BigRational epsilon) {
    this.phi = new PiecewiseMap(bandit);
    this.epsilon = epsilon;
    this.fixed = Work.stage("fixed points", () -> FixedPoints.of(phi));
    this.cycleSearch = new CycleSearch(phi);
    this.portfolio = new Portfolio(phi, budget, epsilon, this::cycle);
    Optional<Optional<Evidence>> finished = Part.ATTRACTOR.attempt(phi.omissions, this::search);
    this.evidence = finished.orElse(Optional.empty());
    stop = finished.isEmpty() ? Stop.LIMIT : evidence.isEmpty() ? portfolio.stop() : Stop.DECIDED;
  }

  /**
   * The first half of {@link Dynamics#of}, so that a census can time the search and the check
   * apart.
   */
  public static AttractorSearch run(Bandit bandit, long budget, BigRational epsilon) {
    UgapChecker.checkModel(bandit)
        .ifPresent(
            flaw -> {
              throw new InvalidInputException(flaw.place(), flaw.reason());
            });
    return new AttractorSearch(bandit, budget, epsilon);
  }

  /** The result, whose certificate has passed the checker. */
  public Dynamics checked() {
    Optional<UgapCertificate> certificate =
        evidence.map(found -> new UgapCertificate(phi.bandit, found)).filter(this::passesChecker);
    return new Dynamics(
        fixed.points(),
        fixed.continua(),
        cycleSearch.cycles(),
        certificate,
        certificate
            .map(UgapCertificate::evidence)
            .filter(Proof.class::isInstance)
            .map(Proof.class::cast),
        portfolio.summary(stop, cycleSearch),
        List.copyOf(phi.omissions));
  }

  private boolean passesChecker(UgapCertificate certificate) {
    Optional<Optional<UgapChecker.Flaw>> checked =
        Part.CERTIFICATE.attempt(
            phi.omissions, () -> Work.stage("checking", () -> UgapChecker.check(certificate)));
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
        only.stability()
            .or(() -> linear.map(phi.classes::confined).map(MeanField::stabilityOnTangent));
    if (stability.filter(verdict -> !verdict.isStable()).isPresent()) {
      return cycle().or(() -> Optional.of(new UgapCertificate.UnstableFixedPoint(only.mass())));
    }
    if (linear.isPresent()) {
      Stability.Stable stable = (Stability.Stable) stability.orElseThrow();
      return Optional.of(
          new UgapCertificate.Linear(
              Mixing.of(linear.get(), phi.domain, stable).toward(only.mass(), epsilon)));
    }
    return portfolio.decide(only);
  }

  private void searchCycles() {
    Part.CYCLES.attempt(
        phi.omissions,
        () ->
            Work.stage(
                "cycles",
                () -> {
                  cycleSearch.run();
                  return cycleSearch;
                }));
  }

  private Optional<Evidence> cycle() {
    searchCycles();
    return cycleSearch.cycles().stream()
        .findFirst()
        .map(cycle -> new UgapCertificate.PeriodicOrbit(cycle.points()));
  }
}
