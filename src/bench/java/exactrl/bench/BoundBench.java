package exactrl.bench;

import exactrl.bound.BoundProblem;
import exactrl.bound.ErrorBound;
import exactrl.fpcore.FpCore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Bounds on all the cores of the file that the environment's FPCORE names, or of an example. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3)
@Measurement(iterations = 3)
public class BoundBench {
  private List<BoundProblem> problems;

  @Setup
  public void read() throws IOException {
    String file =
        Objects.requireNonNullElse(System.getenv("FPCORE"), "specs/definitions/roots.fpcore");
    problems =
        FpCore.parse(file, Files.readString(Path.of(file))).stream()
            .map(core -> BoundProblem.of(((FpCore.Supported) core).definition()))
            .toList();
  }

  @Benchmark
  public Object bounds() {
    return problems.stream().map(ErrorBound::withoutWitness).toList();
  }

  @Benchmark
  public Object withWitnesses() {
    return problems.stream().map(ErrorBound::of).toList();
  }
}
