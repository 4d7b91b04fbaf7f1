package exactrl.bench;

import exactrl.conform.Suite;
import exactrl.io.BuiltIn;
import exactrl.io.ChildProcess;
import exactrl.io.process.LineClient;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A default conformance run, against the implementation alone reading the same requests from a
 * file. The implementation is the Python script that ADAPTER names, or else the manual's, run by
 * PYTHON.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 0)
@Measurement(iterations = 3)
public class ConformBench {
  private Path requests;
  private Path manualsAdapter;
  private List<String> command;
  private Suite suite;

  @Setup
  public void record() throws IOException {
    String page = Files.readString(Path.of("docs/conformance.md"));
    int start = page.indexOf('\n', page.indexOf("```python"));
    manualsAdapter =
        Files.writeString(
            Files.createTempFile("adapter", ".py"),
            page.substring(start, page.indexOf("```", start)));
    command =
        List.of(
            System.getenv().getOrDefault("PYTHON", "python3"),
            System.getenv().getOrDefault("ADAPTER", manualsAdapter.toString()));
    suite = Suite.of(BuiltIn.examples());
    List<String> lines = new ArrayList<>();
    try (ChildProcess child = ChildProcess.start(command, Duration.ofMinutes(1))) {
      suite.run(
          request -> {
            lines.add(LineClient.line(lines.size() + 1, request));
            return child.answer(request);
          });
    }
    requests = Files.write(Files.createTempFile("requests", ".jsonl"), lines);
  }

  @Benchmark
  public void alone() throws IOException, InterruptedException {
    run(new ProcessBuilder(command).redirectInput(requests.toFile()));
  }

  @Benchmark
  public void fromJava() {
    try (ChildProcess child = ChildProcess.start(command, Duration.ofMinutes(1))) {
      require(suite.run(child).passed());
    }
  }

  /** In a fresh JVM, with the launcher's collector but without its class archive. */
  @Benchmark
  public void commandLine() throws IOException, InterruptedException {
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(List.of("-XX:+UseSerialGC", "-cp", System.getProperty("java.class.path")));
    words.addAll(List.of("exactrl.cli.Main", "conform", "--"));
    words.addAll(command);
    run(new ProcessBuilder(words));
  }

  @TearDown
  public void delete() throws IOException {
    Files.delete(requests);
    Files.delete(manualsAdapter);
  }

  private static void run(ProcessBuilder program) throws IOException, InterruptedException {
    require(
        program.redirectOutput(Redirect.DISCARD).redirectError(Redirect.INHERIT).start().waitFor()
            == 0);
  }

  private static void require(boolean succeeded) {
    if (!succeeded) {
      throw new IllegalStateException("the implementation failed");
    }
  }
}
