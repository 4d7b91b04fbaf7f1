package exactrl;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinPool.ForkJoinWorkerThreadFactory;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Parallel work whose result does not depend on the number of threads. */
public final class Parallel {
  private Parallel() {}

  /** The default number of threads: one for each core. */
  public static int cores() {
    return Math.min(Runtime.getRuntime().availableProcessors(), Limits.THREADS);
  }

  /** The results of {@link #forEach}, as a list. */
  public static <R> List<R> map(int threads, int count, IntFunction<R> task) {
    List<R> results = new ArrayList<>(count);
    forEach(threads, count, task, results::add);
    return List.copyOf(results);
  }

  /**
   * Runs the tasks 0 to count − 1, each free thread taking the next, and consumes their results in
   * order on the calling thread. Parallel streams within a task share the same threads. The first
   * failure is thrown at once, and interrupts the tasks that are still running.
   */
  public static <R> void forEach(
      int threads, int count, IntFunction<R> task, Consumer<R> consumer) {
    List<CompletableFuture<R>> results =
        Stream.generate(CompletableFuture<R>::new).limit(count).toList();
    AtomicInteger next = new AtomicInteger();
    Runnable worker =
        () -> {
          try {
            for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
              results.get(i).complete(task.apply(i));
            }
          } catch (Throwable failure) {
            results.forEach(result -> result.completeExceptionally(failure));
          }
        };
    ForkJoinPool pool = pool(threads);
    try {
      for (int i = 0; i < Math.min(threads, count); i++) {
        pool.execute(worker);
      }
      results.forEach(result -> consumer.accept(await(result)));
    } finally {
      next.set(count);
      pool.shutdownNow();
    }
  }

  /**
   * From within a task, combines the steps' results first to last. They run in rounds that double
   * in size, so that an early end wastes little; {@code combine} must ignore what follows a
   * finished result.
   */
  public static <R> R reduce(
      List<Supplier<R>> steps, R nothing, BinaryOperator<R> combine, Predicate<R> finished) {
    int threads = ForkJoinTask.getPool().getParallelism();
    int widest = 4 * threads;
    R total = nothing;
    int from = 0;
    while (from < steps.size() && !finished.test(total)) {
      int to = Math.min(steps.size(), from + Math.min(widest, Math.max(from, threads)));
      for (R result : steps.subList(from, to).parallelStream().map(Supplier::get).toList()) {
        total = combine.apply(total, result);
      }
      from = to;
    }
    return total;
  }

  /** Its threads share the calling thread's {@link Work}. */
  private static ForkJoinPool pool(int threads) {
    Runnable joinWork = Work.joiner();
    ForkJoinWorkerThreadFactory factory =
        pool ->
            new ForkJoinWorkerThread(pool) {
              @Override
              protected void onStart() {
                joinWork.run();
              }
            };
    return new ForkJoinPool(threads, factory, null, false);
  }

  static <R> R await(CompletableFuture<R> result) {
    try {
      return result.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    }
  }
}
