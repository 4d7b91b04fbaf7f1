package exactrl.imed;

import exactrl.field.Doubles;
import exactrl.field.Real;
import exactrl.field.Vector;
import java.util.Optional;

/**
 * One step in the log of a floating-point agent.
 *
 * @param phi the agent's phi right after it played, if logged
 * @param index its indices right after it played, if logged
 * @param reset whether it starts a new episode, so that its state need not be the previous next.
 *     The agent keeps its statistics.
 */
public record TraceStep(
    int state,
    int action,
    double reward,
    int next,
    Optional<Vector<Double>> phi,
    Optional<Vector<Double>> index,
    boolean reset) {

  /** A step that starts no new episode. */
  public TraceStep(
      int state,
      int action,
      double reward,
      int next,
      Optional<Vector<Double>> phi,
      Optional<Vector<Double>> index) {
    this(state, action, reward, next, phi, index, false);
  }

  /** A step with neither phi nor indices. */
  public static TraceStep of(int state, int action, double reward, int next) {
    return new TraceStep(state, action, reward, next, Optional.empty(), Optional.empty());
  }

  /** The step that an agent has just played. Call this after its play and before its update. */
  public static TraceStep of(ImedRl<Double> agent, int state, int action, double reward, int next) {
    if (!agent.allSelected(state)) {
      return of(state, action, reward, next);
    }
    double[] index = agent.index().stream().mapToDouble(Real::approximate).toArray();
    return new TraceStep(
        state, action, reward, next, Optional.of(agent.phi()), Optional.of(Doubles.vector(index)));
  }

  /** This step as the first of a new episode. */
  public TraceStep afterReset() {
    return new TraceStep(state, action, reward, next, phi, index, true);
  }
}
