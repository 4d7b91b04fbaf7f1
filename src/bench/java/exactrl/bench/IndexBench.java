package exactrl.bench;


import exactrl.analysis.finite.FiniteSystem;
import exactrl.analysis.index.Indexability;
import exactrl.analysis.index.LpBound;
import exactrl.analysis.index.Whittle;
import exactrl.field.Rationals;
import exactrl.meanfield.Bandit;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Indices, the LP bound and N arms, on dense bandits with 8-digit decimals in a 2 GB heap. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx2g")
public class IndexBench {
  private final Bandit large = dense(100);
  private final Bandit small = dense(3);

  @Benchmark
  public Indexability whittle100States() {
    return Whittle.average(large);
  }

  @Benchmark
  public LpBound lpBound100States() {
    return LpBound.of(large);
  }

  @Benchmark
  public FiniteSystem finite3States100Arms() {
    return FiniteSystem.of(small, 100);
  }

  private static Bandit dense(int states) {
    Inputs inputs = new Inputs();
    return Bandit.of(inputs.stochastic(states), inputs.stochastic(states), Rationals.of(2, 5))
        .withRewards(inputs.decimals(states), inputs.decimals(states));
  }
}
