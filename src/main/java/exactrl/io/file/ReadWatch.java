package exactrl.io.file;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Tells a caller which files its work reads, however deep in a model they are named. */
public final class ReadWatch {
  private static final ThreadLocal<Consumer<Path>> WATCHER =
      ThreadLocal.withInitial(() -> file -> {});

  private ReadWatch() {}

  /** Runs work, and shows the watcher each file before this thread reads it. It may throw. */
  public static <R> R during(Supplier<R> work, Consumer<Path> watcher) {
    Consumer<Path> outer = WATCHER.get();
    WATCHER.set(watcher);
    try {
      return work.get();
    } finally {
      WATCHER.set(outer);
    }
  }

  public static void announce(Path file) {
    WATCHER.get().accept(file);
  }
}
