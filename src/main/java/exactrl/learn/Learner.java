package exactrl.learn;

import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.Parallel;
import exactrl.imed.TraceStep;
import exactrl.learn.Learning.Checkpoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Carries out an {@link Experiment}. Threads, progress and traces do not change the result. */
public final class Learner {
  private static final int THREAD_LIMIT = 4_096;

  private final Experiment experiment;
  private final Environment environment;
  private final int threads;
  private final LongConsumer progress;
  private final Map<Integer, Consumer<TraceStep>> traces;

  private Learner(
      Experiment experiment,
      Environment environment,
      int threads,
      LongConsumer progress,
      Map<Integer, Consumer<TraceStep>> traces) {
    this.experiment = experiment;
    this.environment = environment;
    this.threads = threads;
    this.progress = progress;
    this.traces = traces;
  }

  /**
   * Solves the model, for runs on all cores.
   *
   * @throws InvalidInputException if the optimal gain differs between states, the states differ in
   *     their number of actions, or a reward can exceed maxReward
   */
  public static Learner of(Experiment experiment) {
    Environment environment = new Environment(experiment.mdp(), experiment.agent());
    return new Learner(experiment, environment, Parallel.cores(), steps -> {}, Map.of());
  }

  /** Uses at most this many threads. */
  public Learner withThreads(int other) {
    if (other < 1) {
      throw new InvalidInputException("threads", "must be at least 1");
    }
    Limits.require("threads", "the number of threads", other, THREAD_LIMIT);
    return new Learner(experiment, environment, other, progress, traces);
  }

  /** Reports finished steps, from several threads at once. */
  public Learner withProgress(LongConsumer other) {
    return new Learner(experiment, environment, threads, other, traces);
  }

  /** Reports each step of one run, counted from 0. */
  public Learner withTrace(int run, Consumer<TraceStep> trace) {
    if (run < 0 || run >= experiment.runs()) {
      throw new InvalidInputException(
          "traceRun", "is " + run + ", but the runs are 0 to " + (experiment.runs() - 1));
    }
    return new Learner(experiment, environment, threads, progress, Map.of(run, trace));
  }

  public Learning learn() {
    long[] steps = experiment.checkpoints();
    long[] seeds =
        LongStream.generate(new SplittableRandom(experiment.seed())::nextLong)
            .limit(experiment.runs())
            .toArray();
    List<Run.Result> results =
        inParallel(
            run ->
                new Run(environment, experiment, seeds[run], Optional.ofNullable(traces.get(run)))
                    .play(steps, progress));
    List<Checkpoint> checkpoints =
        IntStream.range(0, steps.length)
            .mapToObj(
                k ->
                    new Checkpoint(
                        steps[k],
                        Spread.of(
                            results.stream().mapToDouble(result -> result.curve()[k]).toArray())))
            .toList();
    return new Learning(
        experiment,
        environment.analysis(),
        results.stream().map(Run.Result::regret).toList(),
        checkpoints,
        results.stream().mapToLong(Run.Result::cappedIterations).sum());
  }

  /** The results in the order of the runs. The first failure stops the runs that are left. */
  private List<Run.Result> inParallel(IntFunction<Run.Result> play) {
    // A traced run goes first: it is the slowest, and the one that can fail.
    int first = traces.keySet().stream().findAny().orElse(0);
    int runs = experiment.runs();
    List<Run.Result> results =
        new ArrayList<>(Parallel.map(threads, runs, i -> play.apply((first + i) % runs)));
    Collections.rotate(results, first);
    return results;
  }
}
