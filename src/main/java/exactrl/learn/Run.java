package exactrl.learn;

import ch.obermuhlner.math.big.BigRational;
import exactrl.OutOfTimeException;
import exactrl.Work;
import exactrl.field.Doubles;
import exactrl.imed.ImedRl;
import exactrl.imed.TraceStep;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.DoubleStream;

/** One agent in one simulation. It keeps counts only, so it does not grow with the steps. */
final class Run {
  private static final int STEPS_PER_REPORT = 1 << 10;

  /**
   * The exact regret at the end, and the nearest double to it at each checkpoint that was reached.
   *
   * @param steps fewer than were asked for if the time ran out
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and never leaves the package.
  record Result(long steps, BigRational regret, double[] curve, long cappedIterations) {}

  private final Environment environment;
  private final ImedRl<Double> agent;
  private final SplittableRandom random;
  private final Optional<Consumer<TraceStep>> trace;
  private final long[] pulls;
  private int state;
  private boolean startsEpisode;
  private long done;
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
    state = environment.drawStart(random);
    agent.reset(state);
  }

  Result play(long[] checkpoints, LongConsumer progress) {
    DoubleStream.Builder curve = DoubleStream.builder();
    try {
      for (long checkpoint : checkpoints) {
        playTo(checkpoint, progress);
        curve.add(Doubles.nearest(environment.regret(pulls)));
      }
    } catch (OutOfTimeException e) {
      if (done == 0) {
        throw e;
      }
    }
    return new Result(done, environment.regret(pulls), curve.build().toArray(), capped);
  }

  private void playTo(long checkpoint, LongConsumer progress) {
    while (done < checkpoint) {
      Work.checkTime();
      long batch = Math.min(STEPS_PER_REPORT, checkpoint - done);
      for (int i = 0; i < batch; i++) {
        step();
      }
      progress.accept(batch);
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
    }
  }

  private void step() {
    int action = agent.play(state);
    if (agent.allSelected(state) && !agent.lastIteration().orElseThrow().converged()) {
      capped++;
    }
    int pair = environment.pair(state, action);
    Environment.Outcome outcome = environment.step(pair, random);
    double reward = outcome.reward();
    int next = outcome.next();
    if (trace.isPresent()) {
      TraceStep step = TraceStep.of(agent, state, action, reward, next);
      trace.get().accept(startsEpisode ? step.afterReset() : step);
    }
    agent.update(state, action, reward, next);
    pulls[pair]++;
    done++;
    state = next;
    startsEpisode = outcome.startsEpisode();
  }
}
