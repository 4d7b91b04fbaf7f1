package exactrl.analysis.attractor;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.limit.Omission;
import exactrl.certificate.Convergence;
import exactrl.certificate.UgapCertificate;
import exactrl.certificate.UgapChecker;
import exactrl.meanfield.Bandit;
import java.util.List;
import java.util.Optional;

/**
 * The long run of a bandit's mean-field map Φ.
 *
 * @param fixedPoints all of them, in lexicographic order; a continuum by its vertices
 * @param cycles those that were found, shortest first; a proof shows that there are none
 * @param certificate of the verdict, accepted by {@link UgapChecker}; empty if there is no verdict
 * @param omissions the parts that a limit cut short
 */
public record Dynamics(
    List<FixedPoint> fixedPoints,
    List<Continuum> continua,
    List<Cycle> cycles,
    Optional<UgapCertificate> certificate,
    SearchSummary search,
    List<Omission> omissions) {

  public Dynamics {
    fixedPoints = List.copyOf(fixedPoints);
    continua = List.copyOf(continua);
    cycles = List.copyOf(cycles);
    omissions = List.copyOf(omissions);
  }

  /**
   * Analyses a bandit with stochastic rows, distinct priorities and α in [0, 1].
   *
   * @param budget how many words the search for a proof may look at; its other methods get their
   *     usual effort in proportion
   * @param epsilon the ℓ¹ distance to which a proof counts the steps
   */
  public static Dynamics of(Bandit bandit, long budget, BigRational epsilon) {
    return AttractorSearch.run(bandit, budget, epsilon).checked();
  }

  /** A few seconds' worth of words: each costs about d³ operations. */
  public static long defaultBudget(int states) {
    long cube = (long) states * states * states;
    return Math.max(2L * states, Math.min(500_000, 2_000_000_000 / Math.max(cube, 1)));
  }

  public Ugap ugap() {
    return certificate
        .map(found -> found.proves() ? Ugap.PROVED : Ugap.REFUTED)
        .orElse(Ugap.UNDECIDED);
  }

  /** How fast every orbit converges, if that is proved. */
  public Optional<Convergence> convergence() {
    return certificate
        .filter(UgapCertificate::proves)
        .map(found -> ((UgapCertificate.Proof) found.evidence()).convergence());
  }
}
