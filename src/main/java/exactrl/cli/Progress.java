package exactrl.cli;

import exactrl.Stage;
import exactrl.Work;
import java.io.IOException;
import java.util.Timer;
import java.util.TimerTask;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jspecify.annotations.Nullable;

/** Watches work that turns out to be long, and shows its stage on stderr if that is a terminal. */
final class Progress extends TimerTask implements AutoCloseable {
  private static final int QUIET_MILLIS = 500;
  private static final int TICK_MILLIS = 200;
  private static final int WIDTH = 79;

  private final Work work;
  private final Timer timer = new Timer("progress", true);

  /** Shown between the work's own stages. */
  private final Stage whole;

  private @Nullable Stage shown;
  private @Nullable ProgressBar bar;
  private boolean closed;

  private Progress(String command, Work work) {
    this.work = work;
    this.whole = Work.unlimited().run(() -> Work.stage(command, Stage.UNKNOWN));
  }

  static Progress watch(String command, Work work) {
    Progress progress = new Progress(command, work);
    progress.timer.schedule(progress, QUIET_MILLIS, TICK_MILLIS);
    return progress;
  }

  @Override
  public void run() {
    if (shown != null || stderrIsTerminal()) {
      show(work.currentStage().orElse(whole));
    } else {
      timer.cancel();
    }
  }

  private synchronized void show(Stage stage) {
    if (closed) {
      return;
    }
    if (bar == null || !stage.equals(shown)) {
      clear();
      shown = stage;
      bar =
          new ProgressBarBuilder()
              .setTaskName(stage.name())
              .setInitialMax(stage.units())
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(TICK_MILLIS)
              .continuousUpdate()
              .setConsumer(new ConsoleProgressBarConsumer(System.err, WIDTH))
              .clearDisplayOnFinish()
              .build();
    }
    bar.stepTo(stage.done());
  }

  private void clear() {
    if (bar != null) {
      bar.close();
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    timer.cancel();
    clear();
  }

  /** {@link System#console} tells only of stdin and stdout. */
  private static boolean stderrIsTerminal() {
    try {
      return TerminalProvider.load("exec").isSystemStream(SystemStream.Error);
    } catch (IOException e) {
      return false;
    }
  }
}
