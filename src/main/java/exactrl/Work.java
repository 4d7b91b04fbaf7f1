package exactrl;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run of long work: its deadline, and the stages that it is in.
 *
 * <p>The caller wraps the work in {@link #run}. The code inside needs no parameter for it: the
 * static methods find the run on the calling thread, and on the threads of {@link Parallel}.
 * Outside a run there is no deadline, and nobody watches the stages.
 */
public final class Work {
  private static final ThreadLocal<@Nullable Work> CURRENT = new ThreadLocal<>();

  private final Deadline deadline;
  private final Queue<Stage> stages = new ConcurrentLinkedQueue<>();
  private volatile boolean timedOut;

  private Work(Deadline deadline) {
    this.deadline = deadline;
  }

  public static Work unlimited() {
    return new Work(Deadline.NEVER);
  }

  /** A run whose time starts now. */
  public static Work within(Duration timeout) {
    return new Work(Deadline.after(timeout));
  }

  /**
   * Does the work on this thread. Past the deadline its result holds what was finished.
   *
   * @throws OutOfTimeException if the time ran out before there was anything to return
   */
  public <R> R run(Supplier<R> work) {
    Work outer = CURRENT.get();
    CURRENT.set(this);
    try {
      return work.get();
    } finally {
      CURRENT.set(outer);
    }
  }

  /**
   * As {@link #run}, but on a thread of its own, which is abandoned if it is still at work this
   * long after the deadline: one operation on huge numbers, or a read from a pipe, sees no
   * deadline.
   */
  public <R> R runOrAbandon(Supplier<R> work, Duration grace) {
    if (deadline.equals(Deadline.NEVER)) {
      return run(work);
    }
    CompletableFuture<R> result = new CompletableFuture<>();
    Thread worker =
        new Thread(
            () -> {
              try {
                result.complete(run(work));
              } catch (Throwable failure) {
                result.completeExceptionally(failure);
              }
            });
    worker.setDaemon(true);
    worker.start();
    long wait = Math.max(0, deadline.nanos() - System.nanoTime()) + grace.toNanos();
    CompletableFuture.delayedExecutor(wait, TimeUnit.NANOSECONDS, Runnable::run)
        .execute(() -> result.completeExceptionally(new OutOfTimeException()));
    return Parallel.await(result);
  }

  /** Whether any of the work stopped for the deadline, so that its result is incomplete. */
  public boolean timedOut() {
    return timedOut;
  }

  /** The outermost stage that is under way. Any thread may ask. */
  public Optional<Stage> currentStage() {
    return Optional.ofNullable(stages.peek());
  }

  /** Opens a stage of about this many units, or of {@link Stage#UNKNOWN} many. */
  public static Stage stage(String name, long units) {
    Work work = CURRENT.get();
    if (work == null) {
      return new Stage(name, units, closed -> {});
    }
    Stage stage = new Stage(name, units, work.stages::remove);
    work.stages.add(stage);
    return stage;
  }

  /** Does the work as a stage whose length is not known. */
  public static <R> R stage(String name, Supplier<R> work) {
    Stage stage = stage(name, Stage.UNKNOWN);
    try (stage) {
      return work.get();
    }
  }

  /**
   * Whether to stop now and return what is finished. A yes marks the run as {@link #timedOut}, so
   * ask only while work is left. It costs at most a reading of the clock.
   */
  public static boolean mustStop() {
    Work work = CURRENT.get();
    if (work == null || !work.deadline.isOver()) {
      return false;
    }
    work.timedOut = true;
    return true;
  }

  /** For work that has no partial result: throws {@link OutOfTimeException} if it must stop. */
  public static void checkTime() {
    if (mustStop()) {
      throw new OutOfTimeException();
    }
  }

  /** The task's result, or nothing if the time runs out before it ends. */
  public static <R> Optional<R> ifInTime(Supplier<R> task) {
    try {
      return mustStop() ? Optional.empty() : Optional.of(task.get());
    } catch (OutOfTimeException e) {
      return Optional.empty();
    }
  }

  /**
   * The results up to the first that was not {@linkplain #ifInTime in time}. Those after it are
   * dropped, so that what is left is not a sample of the quick ones.
   *
   * @throws OutOfTimeException if that is the very first
   */
  public static <R> List<R> untilLate(Stream<Optional<R>> results) {
    List<R> inTime = new ArrayList<>();
    for (Iterator<Optional<R>> each = results.iterator(); each.hasNext(); ) {
      Optional<R> result = each.next();
      if (result.isEmpty() && inTime.isEmpty()) {
        throw new OutOfTimeException();
      } else if (result.isEmpty()) {
        break;
      }
      inTime.add(result.get());
    }
    return List.copyOf(inTime);
  }

  /** What a new thread runs first, to take part in the calling thread's run. */
  static Runnable joiner() {
    Work work = CURRENT.get();
    return () -> CURRENT.set(work);
  }
}
