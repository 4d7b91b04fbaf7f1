package exactrl.learn;

import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.Parallel;
import exactrl.Work;
import exactrl.field.Doubles;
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
import java.util.function.ToDoubleFunction;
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
    // A run leaves its curve, and a regret about as long as the gain.
    int bits = environment.analysis().gain().get(0).getDenominatorBigInteger().bitLength();
    Limits.requireHeap("", "keeping every run's regret", experiment.runs() * (1000 + bits / 4.0));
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

  /**
   * If the time of the {@link Work} runs out, the result is that of a smaller experiment: the first
   * runs that were finished, or else the steps that the first run took.
   */
  public Learning learn() {
    long[] steps = experiment.checkpoints();
    long[] seeds =
        LongStream.generate(new SplittableRandom(experiment.seed())::nextLong)
            .limit(experiment.runs())
            .toArray();
    List<Run.Result> played =
        Work.untilLate(
            inParallel(run -> Work.ifInTime(() -> start(run, seeds[run]).play(steps, progress)))
                .stream());
    List<Run.Result> finished =
        played.stream().takeWhile(run -> run.steps() == experiment.steps()).toList();
    return learning(finished.isEmpty() ? played.subList(0, 1) : finished, steps);
  }

  private Run start(int run, long seed) {
    return new Run(environment, experiment, seed, Optional.ofNullable(traces.get(run)));
  }

  /** Of runs that all took the same number of steps. */
  private Learning learning(List<Run.Result> runs, long[] steps) {
    long end = runs.get(0).steps();
    List<Checkpoint> checkpoints = new ArrayList<>();
    for (int k = 0; k < steps.length && steps[k] < end; k++) {
      int at = k;
      checkpoints.add(checkpoint(steps[k], runs, run -> run.curve()[at]));
    }
    checkpoints.add(checkpoint(end, runs, run -> Doubles.nearest(run.regret())));
    return new Learning(
        new Experiment(experiment.mdp(), experiment.agent(), end, runs.size(), experiment.seed()),
        environment.analysis(),
        runs.stream().map(Run.Result::regret).toList(),
        checkpoints,
        runs.stream().mapToLong(Run.Result::cappedIterations).sum());
  }

  private static Checkpoint checkpoint(
      long step, List<Run.Result> runs, ToDoubleFunction<Run.Result> regret) {
    return new Checkpoint(step, Spread.of(runs.stream().mapToDouble(regret).toArray()));
  }

  /** The results in the order of the runs. The first failure stops the runs that are left. */
  private <R> List<R> inParallel(IntFunction<R> play) {
    // A traced run goes first: it is the slowest, and the one that can fail.
    int first = traces.keySet().stream().findAny().orElse(0);
    int runs = experiment.runs();
    List<R> results =
        new ArrayList<>(Parallel.map(threads, runs, i -> play.apply((first + i) % runs)));
    Collections.rotate(results, first);
    return results;
  }
}
