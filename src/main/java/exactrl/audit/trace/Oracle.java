package exactrl.audit.trace;

import static exactrl.field.Fields.UNREDUCED;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.enclosure.DoubleDouble;
import exactrl.field.Doubles;
import exactrl.field.Vector;
import exactrl.imed.EmpiricalModel;
import exactrl.imed.Outlook;
import exactrl.imed.Settings;
import exactrl.imed.ValueIteration;
import java.util.Optional;
import java.util.function.Function;

/**
 * Says what exact arithmetic does at a step. It first runs the agent's own code on {@link
 * DoubleDouble} numbers, and turns to rationals only if a comparison was closer than their error
 * can be.
 */
final class Oracle {
  /** The most sweeps² × states² × actions that one step may take in rationals. */
  private static final double EXACT_WORK = 4e9;

  /** Far enough from overflow for the error bounds to hold. */
  private static final double LARGEST_SCALE = 1e100;

  private final DoubleDoubleField field = new DoubleDoubleField();
  private final Settings<Double> settings;
  private final EmpiricalModel<DoubleDouble> approximate;
  private final EmpiricalModel<BigRational> exact;
  private double largestReward;
  private int observations;
  private int exactSteps;

  Oracle(Settings<Double> settings) {
    this.settings = settings;
    approximate = new EmpiricalModel<>(settings.map(field, DoubleDouble::of));
    exact = new EmpiricalModel<>(settings.map(UNREDUCED, Doubles::exactly));
    largestReward = settings.maxReward();
  }

  void update(int state, int action, double reward, int next) {
    approximate.update(state, action, DoubleDouble.of(reward), next);
    exact.update(state, action, Doubles.exactly(reward), next);
    largestReward = Math.max(largestReward, -reward);
    observations++;
  }

  /** How many steps needed rationals. */
  int exactSteps() {
    return exactSteps;
  }

  /** The step in this state, from this phi; empty if it needs more exact work than is allowed. */
  Optional<Expectation> expect(int state, Vector<Double> start) {
    field.takeClosestCall();
    ValueIteration<DoubleDouble> iteration =
        approximate.valueIteration(field.vector(start.size(), i -> DoubleDouble.of(start.get(i))));
    double closestStop = field.takeClosestCall();
    double tolerance = tolerance(start, iteration.sweeps());
    Outlook<DoubleDouble> outlook = Outlook.of(approximate, state, iteration.phi());
    // No change is below an epsilon of 0, however near it comes.
    if ((closestStop > 2 * tolerance || settings.epsilon() == 0) && isClear(outlook, tolerance)) {
      Function<DoubleDouble, DoubleDouble> same = Function.identity();
      Expectation quick =
          Expectation.of(
              iteration, outlook, new IntervalLogarithms<>(field, same, tolerance), same);
      if (quick.isDecided()) {
        return Optional.of(quick);
      }
    }
    return exactly(state, start, iteration.sweeps());
  }

  private Optional<Expectation> exactly(int state, Vector<Double> start, int likelySweeps) {
    double size = (double) likelySweeps * settings.states();
    if (size * size * settings.actions() > EXACT_WORK) {
      return Optional.empty();
    }
    ValueIteration<BigRational> iteration;
    Outlook<BigRational> outlook;
    try {
      iteration = exact.valueIteration(UNREDUCED.vectorOf(Doubles.exactly(start)));
      outlook = Outlook.of(exact, state, iteration.phi());
    } catch (InvalidInputException numbersTooLong) {
      return Optional.empty();
    }
    exactSteps++;
    IntervalLogarithms<BigRational> intervals =
        new IntervalLogarithms<>(UNREDUCED, DoubleDouble::of, tolerance(start, iteration.sweeps()));
    Expectation quick = Expectation.of(iteration, outlook, intervals, DoubleDouble::of);
    return Optional.of(
        quick.isDecided()
            ? quick
            : Expectation.of(iteration, outlook, UNREDUCED.logarithms(), DoubleDouble::of));
  }

  /**
   * Bounds the error of every phi, change of phi, q, μ and B in double-doubles; NaN if none holds.
   *
   * <p>A sweep widens the span of phi by at most twice the largest reward, so no number exceeds the
   * scale. An entry of a sweep rounds twice for each distinct reward, at most three times for each
   * state, and under 16 times more: let δ be that many roundings of the scale. An exact sweep never
   * widens the span of an error, so each sweep adds at most 2δ to it. Both phis have minimum 0, so
   * the span bounds the error itself, and a change of phi is off by twice that: 4δ a sweep. One
   * more sweep stands for q, μ and B. Doubling covers higher orders, and underflow, as the scale is
   * ≥ 1.
   */
  private double tolerance(Vector<Double> start, int sweeps) {
    double scale = 2 * start.abs().largest() + 2 * (sweeps + 1.0) * largestReward;
    double roundingsPerValue = 3.0 * settings.states() + 2.0 * observations + 16;
    return scale < LARGEST_SCALE
        ? 8 * (sweeps + 1.0) * roundingsPerValue * DoubleDouble.ROUNDING * scale
        : Double.NaN;
  }

  /** Whether μ is surely below B, and each q is surely below μ or shares the leader's data. */
  private boolean isClear(Outlook<DoubleDouble> outlook, double tolerance) {
    int leader = -1;
    for (int action = 0; action < settings.actions(); action++) {
      if (!(outlook.mu().minus(outlook.q().get(action)).hi() > 2 * tolerance)) {
        leader = leader < 0 ? action : leader;
        if (!approximate
            .pair(outlook.state(), action)
            .sameAs(approximate.pair(outlook.state(), leader))) {
          return false;
        }
      }
    }
    return outlook.bound().minus(outlook.mu()).hi() > 2 * tolerance;
  }
}
