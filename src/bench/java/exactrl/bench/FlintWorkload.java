package exactrl.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.TearDown;

/** A workload that FLINT runs too. */
public abstract class FlintWorkload extends Workload {
  /** Runs for each message, so that the pipe costs FLINT next to nothing. */
  private static final int BATCH = 20;

  private Flint flint;

  abstract Flint start();

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public Object flint() {
    flint = flint == null ? start() : flint;
    return flint.run(BATCH);
  }

  @TearDown
  public void stop() {
    if (flint != null) {
      flint.close();
    }
  }
}
