package exactrl.audit.trace;

import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.audit.trace.StepFinding.ActionValues;
import exactrl.audit.trace.StepFinding.Side;
import exactrl.audit.trace.TraceAudit.Coverage;
import exactrl.audit.trace.TraceAudit.ErrorPoint;
import exactrl.audit.trace.TraceAudit.Explanation;
import exactrl.audit.trace.TraceAudit.Fit;
import exactrl.audit.trace.TraceAudit.Ties;
import exactrl.catalog.mistakes.ImedMistake;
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
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Audits a log as a stream. It keeps counts and findings, and none of the steps. */
public final class TraceAuditor implements Consumer<TraceStep> {
  /** Steps in one log. */
  public static final int STEP_LIMIT = 1_000_000_000;

  private final Settings<Double> settings;
  private final EmpiricalModel<Double> model;
  private final Oracle oracle;
  private final Map<Variant, FitTally> fits = new EnumMap<>(Variant.class);
  private final TieTally ties;
  private final ErrorTally phiErrors = new ErrorTally();
  private final BitSet capped = new BitSet();
  private final BitSet fragile = new BitSet();
  private final FirstExamples examples = new FirstExamples();
  private final MistakeSearch mistakes;
  private final ErrorSeries series = new ErrorSeries();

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
    ties = new TieTally(model);
    mistakes = new MistakeSearch(model);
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
      judgeForced(step);
    }
    model.update(step.state(), step.action(), step.reward(), step.next());
    oracle.update(step.state(), step.action(), step.reward(), step.next());
    previousNext = step.next();
  }

  /** The audit of the steps so far. */
  public TraceAudit result() {
    Map<Variant, Fit> results = new EnumMap<>(Variant.class);
    fits.forEach((variant, fit) -> results.put(variant, fit.result()));
    Ties tied = ties.result();
    IntPredicate stillFragile =
        step -> fragile.get(step) && !(tied.areAllSplit() && ties.isSplit(step));
    Optional<Explanation> oneLeader =
        tied.areAllSplit()
            ? Optional.of(
                MistakeSearch.explanation(ImedMistake.ONE_LEADER_ONLY, settings.variant()))
            : Optional.empty();
    return new TraceAudit(
        settings,
        new Coverage(steps, planned, withPhi, withIndex, assumed, oracle.exactSteps()),
        Map.copyOf(results),
        tied,
        phiErrors.tooLarge(),
        phiErrors.worst(),
        fragile.stream().filter(stillFragile).boxed().toList(),
        examples.result().stream().map(it -> it.withFragile(stillFragile.test(it.step()))).toList(),
        mistakes.result().or(() -> oneLeader),
        capped.stream().boxed().toList(),
        series.points());
  }

  private void judgeForced(TraceStep step) {
    List<Integer> untried = model.untried(step.state());
    fits.values().forEach(fit -> fit.judgeAction(steps, step, new Choice(untried, false)));
    List<Departure> kinds = departures();
    Side logged = Side.forced(List.of(step.action()));
    examples.offer(
        kinds, false, () -> example(step, kinds, Optional.empty(), logged, Side.forced(untried)));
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
    Optional<List<Integer>> leaders =
        step.index().map(logged -> ties.judge(steps, step.state(), logged, expected));
    double phiError = step.phi().map(logged -> judgePhi(logged, expected.phi())).orElse(0.0);
    if (step.phi().isPresent() || step.index().isPresent()) {
      series.add(new ErrorPoint(steps, phiError, indexError));
    }
    explain(step, leaders, expected);
  }

  /** Puts the step's departures, if it has any, down to rounding or to a mistake. */
  private void explain(TraceStep step, Optional<List<Integer>> leaders, Expectation expected) {
    List<Departure> kinds = departures();
    if (!kinds.isEmpty()) {
      Fragility fragility =
          new Fragility(step, leaders.orElse(List.of()), kinds.contains(Departure.ACTION));
      fragile.set(steps, fragility.isExplained(model, phi));
      examples.offer(
          kinds,
          fragile.get(steps),
          () ->
              example(
                  step,
                  kinds,
                  Optional.of(expected.values()),
                  new Side(List.of(step.action()), leaders, step.index(), step.phi()),
                  expected.side(settings.variant())));
    }
    if (!fragile.get(steps)) {
      mistakes.consider(step, phi, kinds);
    }
  }

  /** How the current step departs, as the variant that the log is judged as. */
  private List<Departure> departures() {
    FitTally fit = Objects.requireNonNull(fits.get(settings.variant()));
    List<Departure> kinds = new ArrayList<>(0);
    if (fit.hasWrongAction(steps)) {
      kinds.add(Departure.ACTION);
    }
    if (ties.isBroken(steps)) {
      kinds.add(Departure.TIE);
    }
    if (fit.hasWrongIndex(steps)) {
      kinds.add(Departure.INDEX);
    }
    if (phiErrors.isTooLarge(steps)) {
      kinds.add(Departure.PHI);
    }
    return kinds;
  }

  private StepFinding example(
      TraceStep step,
      List<Departure> kinds,
      Optional<ActionValues> values,
      Side logged,
      Side expected) {
    List<Long> pulls =
        IntStream.range(0, settings.actions())
            .mapToObj(action -> model.pair(step.state(), action).pulls())
            .toList();
    return new StepFinding(
        steps,
        step.state(),
        List.copyOf(kinds),
        fragile.get(steps),
        pulls,
        values,
        logged,
        expected);
  }

  private double judgePhi(Vector<Double> logged, List<DoubleDouble> exact) {
    double error = 0;
    double largest = 0;
    for (int state = 0; state < logged.size(); state++) {
      error =
          Math.max(
              error, Math.abs(exact.get(state).minus(DoubleDouble.of(logged.get(state))).hi()));
      largest = Math.max(largest, exact.get(state).hi());
    }
    error = Double.isNaN(error) ? Double.POSITIVE_INFINITY : error;
    phiErrors.add(steps, error, TraceAudit.isPhiOff(error, largest));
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
