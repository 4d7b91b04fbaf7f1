package exactrl;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** A named part of some {@link Work}, which counts the units that are finished. */
public final class Stage implements LongConsumer, AutoCloseable {
  /** As a number of units, says that the end is not known. */
  public static final long UNKNOWN = -1;

  private final String name;
  private final long units;
  private final Consumer<Stage> onClose;
  private final AtomicLong done = new AtomicLong();

  Stage(String name, long units, Consumer<Stage> onClose) {
    this.name = name;
    this.units = units;
    this.onClose = onClose;
  }

  public String name() {
    return name;
  }

  public long units() {
    return units;
  }

  public long done() {
    return done.get();
  }

  /** Adds finished units, from any thread. */
  @Override
  public void accept(long finished) {
    done.addAndGet(finished);
  }

  @Override
  public void close() {
    onClose.accept(this);
  }
}
