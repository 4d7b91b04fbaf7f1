package exactrl.analysis.attractor;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import exactrl.analysis.attractor.SearchSummary.Stop;
import exactrl.analysis.enclosed.EnclosuresFirst;
import exactrl.analysis.enclosed.ModelSize;
import exactrl.analysis.limit.Omission;
import exactrl.analysis.limit.Omission.Part;
import exactrl.certificate.Convergence;
import exactrl.certificate.UgapCertificate;
import exactrl.certificate.UgapChecker;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Accuracy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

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

  /** The states squared times bits up to which the search for a verdict takes a few seconds. */
  public static final long QUICK_SOLVE_WORK = 1L << 29;

  /** The states squared times bits past which an exact fixed point takes minutes. */
  public static final long MOST_SOLVE_WORK = 1L << 32;

  /** The same for all the threshold policies that enclosures leave to exact solves. */
  private static final long MOST_SEARCH_WORK = 1L << 34;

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

  /**
   * The fixed points alone, to proved digits, for a model whose exact fixed point would take too
   * long for the search for a verdict to start. Where enclosures leave doubt, or the closed classes
   * are small enough after all, the whole search.
   */
  public static Dynamics ofLarge(Bandit bandit, Accuracy accuracy, Supplier<Dynamics> search) {
    List<Omission> omissions = new ArrayList<>();
    Optional<Dynamics> found =
        Part.FIXED_POINTS.attempt(
            omissions,
            () -> {
              ThresholdShares shares = new ThresholdShares(bandit);
              long exactWork = shares.exactWork();
              // A fixed point lies between two thresholds.
              if (exactWork <= 2 * QUICK_SOLVE_WORK) {
                return search.get();
              }
              return EnclosuresFirst.compute(
                  accuracy,
                  ModelSize.of(bandit),
                  true,
                  precision ->
                      unsearched(EnclosedFixedPoints.of(bandit, shares, precision), List.of()),
                  () -> {
                    Limits.require(
                        "",
                        "the work of the exact solves, as states squared times bits,",
                        exactWork,
                        MOST_SEARCH_WORK);
                    return search.get();
                  });
            });
    return found.orElseGet(() -> unsearched(List.of(), omissions));
  }

  private static Dynamics unsearched(List<FixedPoint> points, List<Omission> earlier) {
    List<Omission> omissions = new ArrayList<>(earlier);
    if (points.stream().anyMatch(point -> point.stability().isEmpty())) {
      omissions.add(new Omission(Part.STABILITY, "the spectral radius is too near 1 for doubles"));
    }
    omissions.add(
        new Omission(
            points.size() > 1 ? Part.CERTIFICATE : Part.ATTRACTOR,
            "it needs the exact fixed points, which take too long at this size"));
    return undecided(points, omissions);
  }

  /** What is known when a limit is reached before the fixed points are found. */
  public static Dynamics stopped(String reason) {
    return undecided(
        List.of(),
        List.of(new Omission(Part.FIXED_POINTS, reason), new Omission(Part.ATTRACTOR, reason)));
  }

  private static Dynamics undecided(List<FixedPoint> points, List<Omission> omissions) {
    SearchSummary nothing =
        new SearchSummary(
            0, 0, 0, Stop.LIMIT, 0, 0, OptionalInt.empty(), Optional.empty(), Optional.empty());
    return new Dynamics(points, List.of(), List.of(), Optional.empty(), nothing, omissions);
  }

  /** A few seconds' worth of words: each costs about d³ operations. */
  public static long defaultBudget(int states) {
    long cube = (long) states * states * states;
    return Math.max(2L * states, Math.min(500_000, 2_000_000_000 / Math.max(cube, 1)));
  }

  public Ugap ugap() {
    return certificate
        .map(found -> found.proves() ? Ugap.PROVED : Ugap.REFUTED)
        .orElse(isUnsearched() && fixedPoints.size() > 1 ? Ugap.REFUTED : Ugap.UNDECIDED);
  }

  /** Whether only the fixed points were found, to proved digits. */
  public boolean isUnsearched() {
    return fixedPoints.stream().anyMatch(point -> !point.radius().isZero());
  }

  /** How fast every orbit converges, if that is proved. */
  public Optional<Convergence> convergence() {
    return certificate.flatMap(UgapCertificate::convergence);
  }
}
