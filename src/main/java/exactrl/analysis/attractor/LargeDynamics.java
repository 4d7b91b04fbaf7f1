package exactrl.analysis.attractor;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import exactrl.Work;
import exactrl.analysis.enclosed.EnclosuresFirst;
import exactrl.analysis.enclosed.ModelSize;
import exactrl.analysis.limit.Omission;
import exactrl.analysis.limit.Omission.Part;
import exactrl.certificate.UgapCertificate.Proof;
import exactrl.certificate.UgapChecker;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Accuracy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The long run of a model whose exact fixed points may take too long. Enclosures find the fixed
 * points instead. Two of them refute the attractor, as does an unstable one, and traps can prove it
 * around one that is stable. No such verdict has a certificate.
 */
public final class LargeDynamics {
  /** The {@link ModelSize#solveWork} up to which the exact search takes a few seconds. */
  private static final long QUICK_SOLVE_WORK = 1L << 29;

  /** The most work in all the threshold policies that enclosures leave to exact solves. */
  private static final long MOST_SEARCH_WORK = 1L << 34;

  /** Traps get this share of the default budget, which is a second or two. */
  private static final int BUDGET_DIVISOR = 10;

  /** Past this many, that budget is too few steps to prove anything. */
  private static final int MOST_STATES_TO_TRAP = 500;

  private LargeDynamics() {}

  /**
   * Runs the exact search instead if the closed classes are small, or if enclosures leave a doubt.
   */
  public static Dynamics of(
      Bandit bandit, Accuracy accuracy, BigRational epsilon, Supplier<Dynamics> search) {
    ModelSize size = ModelSize.of(bandit);
    if (size.solveWork() <= QUICK_SOLVE_WORK) {
      return search.get();
    }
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
                  size,
                  true,
                  precision ->
                      around(EnclosedFixedPoints.of(bandit, shares, precision), bandit, epsilon),
                  () -> {
                    Limits.require(
                        "",
                        "the work of the exact solves, as states squared times bits,",
                        exactWork,
                        MOST_SEARCH_WORK);
                    return search.get();
                  });
            });
    return found.orElseGet(() -> Dynamics.stopped(omissions.get(0).reason()));
  }

  private static Dynamics around(List<FixedPoint> points, Bandit bandit, BigRational epsilon) {
    List<Omission> omissions = new ArrayList<>();
    if (points.stream().anyMatch(point -> point.stability().isEmpty())) {
      omissions.add(new Omission(Part.STABILITY, "the spectral radius is too near 1 for doubles"));
    }
    boolean isRefuted = Dynamics.refute(points);
    Optional<Proof> proof =
        !isRefuted && bandit.states() <= MOST_STATES_TO_TRAP
            ? Work.ifInTime(() -> trap(bandit, points.get(0), epsilon)).flatMap(inTime -> inTime)
            : Optional.empty();
    omissions.add(
        new Omission(
            isRefuted || proof.isPresent() ? Part.CERTIFICATE : Part.ATTRACTOR,
            "it needs the exact fixed points, which take too long at this size"));
    return Dynamics.uncertified(points, proof, omissions);
  }

  private static Optional<Proof> trap(Bandit bandit, FixedPoint only, BigRational epsilon) {
    long budget = Dynamics.defaultBudget(bandit.states()) / BUDGET_DIVISOR;
    return Work.stage(
        "traps",
        () ->
            Optional.of(new TrapSearch(new PiecewiseMap(bandit), only.mass(), budget))
                .filter(search -> search.settling().settles())
                .flatMap(search -> search.run(epsilon))
                .filter(proof -> UgapChecker.checkWithoutFixedPoint(bandit, proof).isEmpty())
                .map(Proof.class::cast));
  }
}
