package exactrl.bench;

import exactrl.analysis.finite.Simulation;
import exactrl.field.Fields;
import exactrl.field.Rationals;
import exactrl.meanfield.Bandit;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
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

/** A default simulation of N arms. Its peer is src/bench/python/arms_peer.py. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
public class SimulationBench {
  /** Only the averaged steps count, though the warm-up and the probes are timed too. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.OPERATIONS)
  public static class Averaged {
    public long step;
  }

  @Param({"3", "10", "100"})
  public int states;

  @Param({"100", "1000", "10000"})
  public int arms;

  private Bandit bandit;

  @Setup
  public void draw() {
    Inputs inputs = new Inputs();
    bandit =
        Bandit.of(inputs.stochastic(states), inputs.stochastic(states), Rationals.of(2, 5))
            .withPriority(Fields.EXACT.vector(states, x -> Rationals.of(-x)));
  }

  @Benchmark
  public void simulate(Averaged averaged) {
    averaged.step += Simulation.of(bandit, arms, 1).steps();
  }
}
