package exactrl.cli;

import java.util.function.LongConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar on stderr for work that turns out to be long, shown on a terminal only. */
final class Progress implements LongConsumer, AutoCloseable {
  private static final long QUIET_NANOS = 500_000_000;

  private final String task;
  private final long total;
  private final boolean onTerminal = isTerminal();
  private final long start = System.nanoTime();
  private long done;
  private @Nullable ProgressBar bar;

  Progress(String task, long total) {
    this.task = task;
    this.total = total;
  }

  /** Adds finished units of work, from any thread. */
  @Override
  public synchronized void accept(long units) {
    done += units;
    if (bar == null && onTerminal && System.nanoTime() - start > QUIET_NANOS) {
      bar =
          new ProgressBarBuilder()
              .setTaskName(task)
              .setInitialMax(total)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(200)
              .setMaxRenderedLength(79)
              .clearDisplayOnFinish()
              .build();
    }
    if (bar != null) {
      bar.stepTo(done);
    }
  }

  @Override
  public synchronized void close() {
    if (bar != null) {
      bar.close();
    }
  }

  // Java 22 to 24 give a console even when redirected; 17, 21 and 25 do not.
  @SuppressWarnings("SystemConsoleNull")
  private static boolean isTerminal() {
    return System.console() != null;
  }
}
