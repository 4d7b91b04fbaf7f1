package exactrl.learn;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Doubles;
import exactrl.imed.ImedRl;
import exactrl.imed.TraceStep;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** One agent in one simulation. It keeps counts only, so it does not grow with the steps. */
final class Run {
  private static final int STEPS_PER_REPORT = 1 << 10;

  /** The exact regret at the end, and the nearest double to it at each checkpoint. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and never leaves the package.
  record Result(BigRational regret, double[] curve, long cappedIterations) {}

  private final Environment environment;
  private final ImedRl<Double> agent;
  private final SplittableRandom random;
  private final Optional<Consumer<TraceStep>> trace;
  private final long[] pulls;
  private int state;
  private long capped;

  Run(
      Environment environment,
      Experiment experiment,
      long seed,
      Optional<Consumer<TraceStep>> trace) {
    this.environment = environment;
    this.trace = trace;
    random = new SplittableRandom(seed);
    agent = new ImedRl<>(experiment.agent(), random.nextLong());
    pulls = new long[environment.pairs()];
    state = experiment.mdp().start();
    agent.reset(state);
  }

  Result play(long[] checkpoints, LongConsumer progress) {
    double[] curve = new double[checkpoints.length];
    long done = 0;
    for (int k = 0; k < checkpoints.length; k++) {
      while (done < checkpoints[k]) {
        long batch = Math.min(STEPS_PER_REPORT, checkpoints[k] - done);
        for (int i = 0; i < batch; i++) {
          step();
        }
        done += batch;
        progress.accept(batch);
        if (Thread.currentThread().isInterrupted()) {
          throw new CancellationException();
        }
      }
      curve[k] = Doubles.nearest(environment.regret(pulls));
    }
    return new Result(environment.regret(pulls), curve, capped);
  }

  private void step() {
    int action = agent.play(state);
    if (agent.allSelected(state) && !agent.lastIteration().orElseThrow().converged()) {
      capped++;
    }
    int pair = environment.pair(state, action);
    double reward = environment.drawReward(pair, random);
    int next = environment.drawSuccessor(pair, random);
    if (trace.isPresent()) {
      trace.get().accept(TraceStep.of(agent, state, action, reward, next));
    }
    agent.update(state, action, reward, next);
    pulls[pair]++;
    state = next;
  }
}
