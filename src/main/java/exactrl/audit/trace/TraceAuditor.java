package exactrl.audit.trace;

import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.audit.trace.Tallies.ErrorTally;
import exactrl.audit.trace.Tallies.MismatchTally;
import exactrl.audit.trace.Tallies.Series;
import exactrl.audit.trace.TraceAudit.Coverage;
import exactrl.audit.trace.TraceAudit.ErrorPoint;
import exactrl.audit.trace.TraceAudit.Fit;
import exactrl.audit.trace.TraceAudit.Mismatch;
import exactrl.enclosure.DoubleDouble;
import exactrl.field.Vector;
import exactrl.imed.Choice;
import exactrl.imed.EmpiricalModel;
import exactrl.imed.Settings;
import exactrl.imed.TraceStep;
import exactrl.imed.Variant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Audits a log as a stream. It keeps counts and findings, and none of the steps. */
public final class TraceAuditor implements Consumer<TraceStep> {
  /** Steps in one log. */
  public static final int STEP_LIMIT = 1_000_000_000;

  /** How far from ln N the logged index of an action with q = μ may be. */
  private static final double LEADER_SLACK = 1e-12;

  private final Settings<Double> settings;
  private final EmpiricalModel<Double> model;
  private final Oracle oracle;
  private final Map<Variant, FitTally> fits = new EnumMap<>(Variant.class);
  private final MismatchTally brokenTies = new MismatchTally();
  private final ErrorTally phiErrors = new ErrorTally();
  private final BitSet capped = new BitSet();
  private final Series series = new Series();

  private Vector<Double> phi;
  private boolean phiIsAssumed;
  private int previousNext;
  private int steps;
  private int planned;
  private int withPhi;
  private int withIndex;
  private int assumed;

  /** Starts on the log of an agent that was just reset. */
  public TraceAuditor(Settings<Double> settings) {
    this.settings = settings;
    model = new EmpiricalModel<>(settings);
    oracle = new Oracle(settings);
    phi = model.zeroPhi();
    for (Variant variant : Variant.values()) {
      fits.put(variant, new FitTally());
    }
  }

  /**
   * Judges the next step.
   *
   * @throws InvalidInputException with the audit unchanged, if no agent could have logged the step
   */
  @Override
  public void accept(TraceStep step) {
    requireWellFormed(step);
    if (model.allSelected(step.state())) {
      judgePlanned(step);
    } else {
      steps++;
      Choice untried = new Choice(model.untried(step.state()), false);
      fits.values().forEach(fit -> fit.judgeAction(steps, step, untried));
    }
    model.update(step.state(), step.action(), step.reward(), step.next());
    oracle.update(step.state(), step.action(), step.reward(), step.next());
    previousNext = step.next();
  }

  /** The audit of the steps so far. */
  public TraceAudit result() {
    Map<Variant, Fit> results = new EnumMap<>(Variant.class);
    fits.forEach((variant, fit) -> results.put(variant, fit.result()));
    return new TraceAudit(
        settings,
        new Coverage(steps, planned, withPhi, withIndex, assumed, oracle.exactSteps()),
        Map.copyOf(results),
        brokenTies.result(),
        phiErrors.tooLarge(),
        phiErrors.worst(),
        Tallies.list(capped),
        series.points());
  }

  private void judgePlanned(TraceStep step) {
    // The time may run out in here, and the step must then not count as judged.
    Optional<Expectation> expectation = oracle.expect(step.state(), phi);
    steps++;
    planned++;
    withPhi += step.phi().isPresent() ? 1 : 0;
    withIndex += step.index().isPresent() ? 1 : 0;
    assumed += phiIsAssumed ? 1 : 0;
    expectation.ifPresentOrElse(
        expected -> compare(step, expected),
        () -> fits.values().forEach(fit -> fit.leaveUndecided(steps)));
    phi = step.phi().orElseGet(() -> requireFinite(model.valueIteration(phi).phi()));
    phiIsAssumed = step.phi().isEmpty();
  }

  private void compare(TraceStep step, Expectation expected) {
    if (!expected.converged()) {
      capped.set(steps);
    }
    double indexError = 0;
    for (Map.Entry<Variant, FitTally> fit : fits.entrySet()) {
      Expectation.Indexed exact = expected.under(fit.getKey());
      fit.getValue().judgeAction(steps, step, exact.choice());
      if (step.index().isPresent()) {
        double error = fit.getValue().judgeIndices(steps, step.index().get(), exact.indices());
        indexError = fit.getKey() == settings.variant() ? error : indexError;
      }
    }
    step.index().ifPresent(logged -> judgeTies(step.state(), logged, expected.leaders()));
    double phiError = step.phi().map(logged -> judgePhi(logged, expected.phi())).orElse(0.0);
    if (step.phi().isPresent() || step.index().isPresent()) {
      series.add(new ErrorPoint(steps, phiError, indexError));
    }
  }

  private void judgeTies(int state, Vector<Double> index, List<Integer> leaders) {
    List<Integer> logged = new ArrayList<>();
    for (int action = 0; action < index.size(); action++) {
      long pulls = model.pair(state, action).pulls();
      double value = index.get(action);
      double lnN = StrictMath.log((double) pulls);
      // Libraries differ in a logarithm's last digit; a small but visible N·K makes no tie.
      if (leaders.contains(action)
          ? Math.abs(value - lnN) <= LEADER_SLACK
          : Math.abs(value - lnN) <= Math.ulp(lnN)
              && leaders.stream()
                  .noneMatch(a -> model.pair(state, a).pulls() == pulls && index.get(a) < value)) {
        logged.add(action);
      }
    }
    if (!logged.equals(leaders)) {
      brokenTies.add(new Mismatch(steps, state, List.copyOf(logged), List.copyOf(leaders)));
    }
  }

  private double judgePhi(Vector<Double> logged, List<DoubleDouble> exact) {
    double error = 0;
    double scale = 1;
    for (int state = 0; state < logged.size(); state++) {
      error =
          Math.max(
              error, Math.abs(exact.get(state).minus(DoubleDouble.of(logged.get(state))).hi()));
      scale = Math.max(scale, exact.get(state).hi());
    }
    error = Double.isNaN(error) ? Double.POSITIVE_INFINITY : error;
    phiErrors.add(steps, error, !(error / scale <= TraceAudit.PHI_TOLERANCE));
    return error;
  }

  private void requireWellFormed(TraceStep step) {
    Limits.require("", "the number of steps", steps + 1L, STEP_LIMIT);
    model.requireValid(step.state(), step.action(), step.reward(), step.next());
    if (steps > 0 && !step.reset() && step.state() != previousNext) {
      throw new InvalidInputException(
          "state",
          "is "
              + step.state()
              + ", but the previous step's next is "
              + previousNext
              + "; if a new episode starts here, add \"reset\": true to this step");
    }
    requireSize("phi", step.phi(), settings.states());
    requireSize("index", step.index(), settings.actions());
    step.phi().ifPresent(TraceAuditor::requireFinite);
  }

  private static Vector<Double> requireFinite(Vector<Double> phi) {
    if (!Double.isFinite(phi.largest()) || !Double.isFinite(phi.smallest())) {
      throw new InvalidInputException("phi", "is not finite, so no step can start from it");
    }
    return phi;
  }

  private static void requireSize(String name, Optional<Vector<Double>> logged, int size) {
    if (logged.isPresent() && logged.get().size() != size) {
      throw new InvalidInputException(
          name, "has " + logged.get().size() + " entries, expected " + size);
    }
  }
}
