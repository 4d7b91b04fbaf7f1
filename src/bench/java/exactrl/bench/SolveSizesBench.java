package exactrl.bench;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.linalg.LinearSystems;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * {@link W3SolveBench} at other sizes, in batches of 30,000 / size² solves and at least one, so
 * that the pipe costs FLINT next to nothing.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xmx2g", "-XX:+UseSerialGC"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 2, time = 1)
public class SolveSizesBench {
  @Param({"3", "8", "200"})
  public int size;

  @Param({"1", "8"})
  public int digits;

  private Matrix<BigRational> a;
  private Vector<BigRational> b;
  private int batch;
  private Flint flint;

  @Setup
  public void start() {
    Inputs inputs = new Inputs();
    a = Inputs.rows(size, x -> inputs.decimals(size, digits));
    b = inputs.decimals(size, digits);
    batch = Math.max(1, 30_000 / (size * size));
  }

  @Benchmark
  public void exactrl(Blackhole sink) {
    for (int i = 0; i < batch; i++) {
      sink.consume(LinearSystems.solve(a, b).orElseThrow().toList());
    }
  }

  @Benchmark
  public Object flint() {
    flint = flint == null ? Flint.solve(a, b, LinearSystems.solve(a, b).orElseThrow()) : flint;
    return flint.run(batch);
  }

  @TearDown
  public void stop() {
    if (flint != null) {
      flint.close();
    }
  }
}
