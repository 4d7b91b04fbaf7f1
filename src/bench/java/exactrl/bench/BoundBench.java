package exactrl.bench;

import exactrl.bound.BoundProblem;
import exactrl.bound.ErrorBound;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.fpcore.FpCore;
import exactrl.io.DefinitionsFile;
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
import org.openjdk.jmh.annotations.Param;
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
  /** One of the shipped examples, as a definition and its number of states. */
  @State(Scope.Benchmark)
  public static class Shipped {
    @Param({"variance 3", "variance 30", "logSumExp 3", "softmax 3", "bernoulliKl 0"})
    public String example;

    private BoundProblem problem;

    @Setup
    public void read() {
      List<Path> files =
          List.of(
              Path.of("specs/definitions/variance.yaml"),
              Path.of("specs/definitions/information.yaml"));
      String[] words = example.split(" ", 2);
      Definition definition = DefinitionsFile.read(files, Catalog.standard()).get(words[0]);
      problem = BoundProblem.of(definition).withStates(Integer.parseInt(words[1]));
    }
  }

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
  public Object shipped(Shipped state) {
    return ErrorBound.of(state.problem);
  }

  @Benchmark
  public Object withWitnesses() {
    return problems.stream().map(ErrorBound::of).toList();
  }
}
