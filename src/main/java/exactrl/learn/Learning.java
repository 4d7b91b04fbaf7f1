package exactrl.learn;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.mdp.MdpAnalysis;
import exactrl.field.Doubles;
import java.util.List;

/**
 * What an {@link Experiment} showed. A run's regret is the sum, over its steps, of the played
 * action's exact optimality gap.
 *
 * @param exactRegret one for each run
 * @param checkpoints at most 63 of them, ascending, that end with the last step
 * @param cappedIterations the value iterations, in all runs, that hit their cap
 */
public record Learning(
    Experiment experiment,
    MdpAnalysis analysis,
    List<BigRational> exactRegret,
    List<Checkpoint> checkpoints,
    long cappedIterations) {

  /** The runs' regret after this many steps. */
  public record Checkpoint(long step, Spread regret) {}

  public Learning {
    exactRegret = List.copyOf(exactRegret);
    checkpoints = List.copyOf(checkpoints);
  }

  /** Runs on all cores. {@link Learner} offers a trace, progress and a number of threads. */
  public static Learning of(Experiment experiment) {
    return Learner.of(experiment).learn();
  }

  /** The nearest double to each run's regret. */
  public List<Double> regret() {
    return exactRegret.stream().map(Doubles::nearest).toList();
  }

  /** The runs' regret at the end. */
  public Spread spread() {
    return checkpoints.get(checkpoints.size() - 1).regret();
  }

  /** The first run with the largest regret. */
  public int worstRun() {
    return regret().indexOf(spread().max());
  }
}
