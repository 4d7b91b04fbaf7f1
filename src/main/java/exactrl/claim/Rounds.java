package exactrl.claim;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Parallel work whose result does not depend on the number of threads. */
final class Rounds {
  /** The most threads that can be asked for. */
  static final int MAX_THREADS = 256;

  private Rounds() {}

  /** Runs work, and the parallel streams within it, on this many threads. */
  static <R> R onThreads(int threads, Supplier<R> work) {
    ForkJoinPool pool = new ForkJoinPool(threads);
    try {
      return pool.submit(work::get).join();
    } finally {
      pool.shutdownNow();
    }
  }

  /** Runs tasks of very unequal lengths, each free thread taking the next, and reports each. */
  static <R> List<R> each(int count, IntFunction<R> task, ObjIntConsumer<R> listener) {
    AtomicInteger next = new AtomicInteger();
    Map<Integer, R> results = new ConcurrentSkipListMap<>();
    Runnable worker =
        () -> {
          for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
            R result = task.apply(i);
            results.put(i, result);
            listener.accept(result, i);
          }
        };
    int workers = Math.min(count, ForkJoinTask.getPool().getParallelism());
    ForkJoinTask.invokeAll(
        Stream.generate(() -> ForkJoinTask.adapt(worker)).limit(workers).toList());
    return List.copyOf(results.values());
  }

  /**
   * Combines the tasks' results first to last. They run in rounds that double in size, so that an
   * early end wastes little; {@code combine} must ignore what follows a finished result.
   */
  static <R> R inOrder(
      List<Supplier<R>> tasks, R nothing, BinaryOperator<R> combine, Predicate<R> finished) {
    int threads = ForkJoinTask.getPool().getParallelism();
    int widest = 4 * threads;
    R total = nothing;
    int from = 0;
    while (from < tasks.size() && !finished.test(total)) {
      int to = Math.min(tasks.size(), from + Math.min(widest, Math.max(from, threads)));
      for (R result : tasks.subList(from, to).parallelStream().map(Supplier::get).toList()) {
        total = combine.apply(total, result);
      }
      from = to;
    }
    return total;
  }
}
