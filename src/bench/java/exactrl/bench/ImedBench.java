package exactrl.bench;

import exactrl.audit.trace.TraceAudit;
import exactrl.audit.trace.TraceAuditor;
import exactrl.imed.ImedRl;
import exactrl.imed.TraceStep;
import exactrl.imed.Worlds;
import exactrl.io.OutputFiles;
import exactrl.io.TraceReader;
import exactrl.io.TraceWriter;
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
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One fixed trace, replayed by each agent and audited from its file. A replay plays at every step
 * and then takes the logged observation. For statrl, the variable PYTHON names an interpreter that
 * has it.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xmx2g", "-XX:+UseSerialGC"})
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 2, time = 1)
public class ImedBench {
  @Param public Worlds world;

  @Param("1500")
  public int steps;

  private List<TraceStep> log;
  private double phiSum;
  private Path file;
  private Child python;

  @Setup
  public void record() throws IOException {
    log = world.log(world.settings(), steps, 1);
    phiSum = replay();
    file = Files.createTempFile("trace", ".jsonl");
    OutputFiles.write(file, out -> log.forEach(new TraceWriter(out, world.settings(), "bench")));
  }

  @Benchmark
  public double exactrl() {
    return checked(replay());
  }

  @Benchmark
  public double primitive() {
    PrimitiveImed agent = new PrimitiveImed(world.settings().states(), world.settings().actions());
    int agreed = 0;
    for (TraceStep step : log) {
      agreed += agent.play(step.state()) == step.action() ? 1 : 0;
      agent.update(step.state(), step.action(), step.reward(), step.next());
    }
    if (agreed < 0.8 * steps) {
      throw new IllegalStateException("the baseline plays differently, beyond ties");
    }
    return checked(agent.phiSum());
  }

  @Benchmark
  public double statrl() {
    if (python == null) {
      String interpreter = Objects.requireNonNull(System.getenv("PYTHON"), "set PYTHON");
      python = new Child(interpreter, "src/bench/python/statrl_peer.py", file.toString());
    }
    return checked(Double.parseDouble(python.ask("replay")));
  }

  @Benchmark
  public TraceAudit audit() {
    return TraceReader.read(file, TraceAuditor::new).result();
  }

  @TearDown
  public void stop() throws IOException {
    if (python != null) {
      python.close();
    }
    Files.delete(file);
  }

  private double replay() {
    ImedRl<Double> agent = new ImedRl<>(world.settings(), 0);
    for (TraceStep step : log) {
      agent.play(step.state());
      agent.update(step.state(), step.action(), step.reward(), step.next());
    }
    return agent.phi().sum();
  }

  /** All the agents must have done the same work. */
  private double checked(double sum) {
    if (!(Math.abs(sum - phiSum) < 1e-6)) {
      throw new IllegalStateException("phi sums to " + sum + " and not to " + phiSum);
    }
    return sum;
  }
}
