package exactrl.audit.trace;

import exactrl.imed.Settings;
import exactrl.imed.TraceStep;
import exactrl.imed.Variant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a log of IMED-RL shows against exact arithmetic. Steps count from 1. "Exact" is exact value
 * iteration from the phi of the previous planned step.
 *
 * @param settings the log's parameters, with the variant that it was judged as
 * @param fits how each variant explains the log
 * @param wrongPhi where phi is off by more than {@link #PHI_TOLERANCE}
 * @param fragile where the log departs, and rounding explains all of the step
 * @param examples the first wrong steps and the first fragile steps of each kind, in order
 * @param explanation the known mistake that would have logged the wrong steps, if one would
 * @param capped where exact value iteration stops at maxIter without converging
 * @param errors the errors along the run, in at most {@link #SERIES_POINTS} points
 */
public record TraceAudit(
    Settings<Double> settings,
    Coverage coverage,
    Map<Variant, Fit> fits,
    Ties ties,
    List<Integer> wrongPhi,
    Optional<Worst> phiError,
    List<Integer> fragile,
    List<StepFinding> examples,
    Optional<Explanation> explanation,
    List<Integer> capped,
    List<ErrorPoint> errors) {

  /** An error in phi counts as a finding above this share of the larger of 1 and max phi. */
  public static final double PHI_TOLERANCE = 1e-6;

  /** An error in an index counts as a finding above this share of the larger of 1 and the index. */
  public static final double INDEX_TOLERANCE = 1e-3;

  public static final int SERIES_POINTS = 512;

  /**
   * How much of the log could be judged.
   *
   * @param planned steps in a state with no untried action
   * @param withPhi planned steps that log phi
   * @param withIndex planned steps that log the indices
   * @param assumed planned steps that start from the double agent's phi, for want of a logged one
   * @param inRationals planned steps that bounds could not settle
   */
  public record Coverage(
      int steps, int planned, int withPhi, int withIndex, int assumed, int inRationals) {}

  /**
   * The log as a run of one variant.
   *
   * @param wrongActions where the action is no exact minimiser, or skips an untried action
   * @param wrongIndices where an index is off by more than {@link #INDEX_TOLERANCE}
   * @param undecided where the action could be shown neither right nor wrong
   */
  public record Fit(
      List<Integer> wrongActions,
      List<Integer> wrongIndices,
      Optional<Worst> indexError,
      List<Integer> undecided) {
    int faults() {
      return wrongActions.size() + wrongIndices.size();
    }
  }

  /**
   * How the logged indices treat ties.
   *
   * @param broken where the actions logged with index ln N are not those with exactly q = μ
   * @param shift the most that this moves an index
   * @param exact how many steps have several actions with exactly q = μ
   * @param split in how many of those a single action is logged with index ln N
   */
  public record Ties(List<Integer> broken, Optional<Worst> shift, int exact, int split) {
    /** Rounding can split any one tie, but it leaves most of them whole. */
    private static final int MORE_THAN_CHANCE = 10;

    /** Whether the log has many ties and keeps none, which is not put down to rounding. */
    public boolean areAllSplit() {
      return split == exact && split >= MORE_THAN_CHANCE;
    }
  }

  /** A known mistake's name and description, and the variant that the mistaken code computes. */
  public record Explanation(String mistake, String description, Variant variant) {}

  /** The largest absolute error, and the first step that has it. */
  public record Worst(double error, int step) {}

  /** The largest errors from this step up to the next point's; 0 for what is not logged. */
  public record ErrorPoint(int step, double phi, double index) {}

  /** Audits a log, taking one step at a time. */
  public static TraceAudit of(Settings<Double> settings, Iterable<TraceStep> steps) {
    TraceAuditor auditor = new TraceAuditor(settings);
    steps.forEach(auditor);
    return auditor.result();
  }

  /** The fit of the variant that the log was judged as. */
  public Fit fit() {
    return fit(settings.variant());
  }

  public Fit fit(Variant variant) {
    return Objects.requireNonNull(fits.get(variant));
  }

  /**
   * The variant with the fewest wrong actions and indices, then with the smallest error in an
   * index; the one judged, if the log does not tell them apart.
   */
  public Variant bestVariant() {
    Comparator<Fit> better =
        Comparator.comparingInt(Fit::faults)
            .thenComparingDouble(fit -> fit.indexError().map(Worst::error).orElse(0.0));
    Variant best = settings.variant();
    for (Variant variant : Variant.values()) {
      best = better.compare(fit(variant), fit(best)) < 0 ? variant : best;
    }
    return best;
  }

  /** The steps that depart in this way, the fragile ones included. */
  public List<Integer> steps(Departure kind) {
    return switch (kind) {
      case ACTION -> fit().wrongActions();
      case TIE -> ties.broken();
      case INDEX -> fit().wrongIndices();
      case PHI -> wrongPhi;
    };
  }

  /** Those of them that rounding does not explain. */
  public List<Integer> wrong(Departure kind) {
    return steps(kind).stream().filter(step -> !isFragile(step)).toList();
  }

  public boolean isFragile(int step) {
    return Collections.binarySearch(fragile, step) >= 0;
  }

  /** Whether an action, a tie, a phi or an index is wrong beyond what rounding explains. */
  public boolean hasFinding() {
    return Stream.of(Departure.values())
        .anyMatch(kind -> !steps(kind).stream().allMatch(this::isFragile));
  }

  /** Between two indices: 0 between equal infinities, and infinite from NaN. */
  static double distance(double logged, double expected) {
    double difference = logged == expected ? 0 : logged - expected;
    return Double.isNaN(difference) ? Double.POSITIVE_INFINITY : Math.abs(difference);
  }

  static boolean isIndexOff(double logged, double expected) {
    double error = distance(logged, expected);
    return Double.isInfinite(error) || error > INDEX_TOLERANCE * Math.max(1, Math.abs(expected));
  }

  static boolean isPhiOff(double error, double largestPhi) {
    return !(error / Math.max(1, largestPhi) <= PHI_TOLERANCE);
  }
}
