package exactrl.analysis.attractor;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.attractor.SearchSummary.Stop;
import exactrl.analysis.limit.Omission;
import exactrl.analysis.limit.Omission.Part;
import exactrl.certificate.Convergence;
import exactrl.certificate.UgapCertificate;
import exactrl.certificate.UgapCertificate.Proof;
import exactrl.certificate.UgapChecker;
import exactrl.meanfield.Bandit;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The long run of a bandit's mean-field map Φ.
 *
 * @param fixedPoints all of them, in lexicographic order; a continuum by its vertices
 * @param cycles those that were found, shortest first; a proof shows that there are none
 * @param certificate of the verdict, accepted by {@link UgapChecker}; empty if there is no verdict,
 *     or the fixed points are not exact
 * @param proof of an attractor, which the checker has accepted. A large model can have one without
 *     a certificate.
 * @param omissions the parts that a limit cut short
 */
public record Dynamics(
    List<FixedPoint> fixedPoints,
    List<Continuum> continua,
    List<Cycle> cycles,
    Optional<UgapCertificate> certificate,
    Optional<Proof> proof,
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

  /** What is known when a limit is reached before the fixed points are found. */
  public static Dynamics stopped(String reason) {
    return uncertified(
        List.of(),
        Optional.empty(),
        List.of(new Omission(Part.FIXED_POINTS, reason), new Omission(Part.ATTRACTOR, reason)));
  }

  static Dynamics uncertified(
      List<FixedPoint> points, Optional<Proof> proof, List<Omission> omissions) {
    Stop stop = proof.isPresent() || refute(points) ? Stop.DECIDED : Stop.LIMIT;
    SearchSummary nothing =
        new SearchSummary(
            0, 0, 0, stop, 0, 0, OptionalInt.empty(), Optional.empty(), Optional.empty());
    return new Dynamics(points, List.of(), List.of(), Optional.empty(), proof, nothing, omissions);
  }

  /** Whether these fixed points rule out an attractor: there are several, or one is unstable. */
  static boolean refute(List<FixedPoint> points) {
    return points.size() > 1
        || points.stream()
            .flatMap(point -> point.stability().stream())
            .anyMatch(it -> !it.isStable());
  }

  /** A few seconds' worth of words: each costs about d³ operations. */
  public static long defaultBudget(int states) {
    long cube = (long) states * states * states;
    return Math.max(2L * states, Math.min(500_000, 2_000_000_000 / Math.max(cube, 1)));
  }

  public Ugap ugap() {
    if (proof.isPresent()) {
      return Ugap.PROVED;
    }
    return certificate.isPresent() || (isEnclosed() && refute(fixedPoints))
        ? Ugap.REFUTED
        : Ugap.UNDECIDED;
  }

  /** Whether the fixed points are known only to proved digits. */
  public boolean isEnclosed() {
    return fixedPoints.stream().anyMatch(point -> !point.radius().isZero());
  }

  /** How fast every orbit converges, if that is proved. */
  public Optional<Convergence> convergence() {
    return proof.map(Proof::convergence);
  }
}
