package exactrl.audit.trace;

import exactrl.audit.trace.TraceAudit.Ties;
import exactrl.field.Vector;
import exactrl.imed.EmpiricalModel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Compares the actions that a log gives the index ln N with those that have exactly q = μ. */
final class TieTally {
  /** How far from ln N the logged index of an action with q = μ may be. */
  private static final double LEADER_SLACK = 1e-12;

  private final EmpiricalModel<Double> model;
  private final ErrorTally shifts = new ErrorTally();
  private final BitSet split = new BitSet();
  private int exactTies;

  TieTally(EmpiricalModel<Double> model) {
    this.model = model;
  }

  /** Returns the actions that are logged as leaders. */
  List<Integer> judge(int number, int state, Vector<Double> index, Expectation expected) {
    List<Integer> leaders = expected.leaders();
    List<Integer> logged = loggedLeaders(state, index, leaders);
    if (leaders.size() > 1) {
      exactTies++;
      split.set(number, logged.size() == 1);
    }
    if (!logged.equals(leaders)) {
      List<Double> exact = expected.under(model.settings().variant()).indices();
      double shift =
          IntStream.range(0, index.size())
              .filter(action -> logged.contains(action) != leaders.contains(action))
              .mapToDouble(action -> TraceAudit.distance(index.get(action), exact.get(action)))
              .reduce(0, Math::max);
      shifts.add(number, shift, true);
    }
    return logged;
  }

  boolean isBroken(int number) {
    return shifts.isTooLarge(number);
  }

  /** Whether the step has an exact tie, of which the log keeps a single leader. */
  boolean isSplit(int number) {
    return split.get(number);
  }

  Ties result() {
    return new Ties(shifts.tooLarge(), shifts.worst(), exactTies, split.cardinality());
  }

  private List<Integer> loggedLeaders(int state, Vector<Double> index, List<Integer> leaders) {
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
    return logged;
  }
}
