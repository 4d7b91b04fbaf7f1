package exactrl;

import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.function.IntConsumer;

/**
 * Shares one pass over a large matrix between two threads. A pass takes under a millisecond, too
 * little to start the threads of {@link Parallel}. The split depends on the size alone, so the
 * rounding of a sum does not depend on the machine.
 */
public final class Halves {
  /** In a smaller matrix, waking a thread costs more than it saves. */
  private static final long FEWEST_ENTRIES = 1 << 18;

  /** Work on the lines from one index up to another. */
  public interface Task<R> {
    R on(int from, int to);
  }

  private Halves() {}

  /** The result for all the lines, or one for each half of them. */
  public static <R> List<R> map(int lines, long entries, Task<R> task) {
    if (entries < FEWEST_ENTRIES) {
      return List.of(task.on(0, lines));
    }
    ForkJoinTask<R> second = ForkJoinTask.adapt(() -> task.on(lines / 2, lines)).fork();
    return List.of(task.on(0, lines / 2), second.join());
  }

  public static void forEach(int lines, long entries, IntConsumer line) {
    map(
        lines,
        entries,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            line.accept(i);
          }
          return to;
        });
  }
}
