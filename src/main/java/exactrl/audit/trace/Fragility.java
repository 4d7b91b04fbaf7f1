package exactrl.audit.trace;

import exactrl.field.Vector;
import exactrl.imed.EmpiricalModel;
import exactrl.imed.IndexLeeway;
import exactrl.imed.IndexLeeway.Range;
import exactrl.imed.IterationLeeway;
import exactrl.imed.TraceStep;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Decides whether rounding explains a planned step. One course of a correct program has to explain
 * its phi, its ties, its indices and its action together.
 *
 * @param leaders the actions that are logged with index ln N
 * @param wrongAction whether exact arithmetic does not allow the action
 */
record Fragility(TraceStep step, List<Integer> leaders, boolean wrongAction) {

  boolean isExplained(EmpiricalModel<Double> model, Vector<Double> start) {
    IterationLeeway leeway = new IterationLeeway(model);
    if (step.phi().isPresent()) {
      // The program went on from the phi that it logged, so that adds no doubt.
      Vector<Double> phi = step.phi().get();
      return fits(leeway.indices(step.state(), phi, 0))
          && leeway.anyStop(start, stop -> stop.covers(phi));
    }
    return leeway.anyStop(
        start, stop -> fits(leeway.indices(step.state(), stop.iteration().phi(), stop.error())));
  }

  private boolean fits(IndexLeeway leeway) {
    if (step.index().isEmpty()) {
      return !wrongAction || leeway.mayPlay(step.action(), 0);
    }
    Vector<Double> index = step.index().get();
    List<Range> ranges = new ArrayList<>();
    for (int action = 0; action < index.size() && action == ranges.size(); action++) {
      rangeOf(action, index.get(action), leeway).ifPresent(ranges::add);
    }
    return ranges.size() == index.size()
        && leaders.stream().anyMatch(action -> leeway.leading(action).isPresent())
        && (!wrongAction
            || (index.get(step.action()) <= index.smallest()
                && IndexLeeway.mayBeLeast(step.action(), ranges, 0)));
  }

  /**
   * What the index may be in the role that it is logged in; empty if it is not that. A trailing
   * action may look like a leader only if rounding can swallow its N·K.
   */
  private Optional<Range> rangeOf(int action, double logged, IndexLeeway leeway) {
    return leaders.contains(action)
        ? leeway.leading(action).or(() -> leeway.trailing(action).filter(r -> r.holds(logged, 0)))
        : leeway.trailing(action).filter(r -> r.holds(logged, TraceAudit.INDEX_TOLERANCE));
  }
}
