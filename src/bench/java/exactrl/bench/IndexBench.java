package exactrl.bench;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.finite.FiniteSystem;
import exactrl.analysis.index.Indexability;
import exactrl.analysis.index.LpBound;
import exactrl.analysis.index.Whittle;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.linalg.LinearSystems;
import exactrl.meanfield.Bandit;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Indices, the LP bound and N arms, on dense bandits with 8-digit decimals in a 2 GB heap. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx2g")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class IndexBench {
  private final Bandit large = dense(100);
  private final Bandit small = dense(3);
  private Flint flint;

  @Benchmark
  public Indexability whittle100States() {
    return Whittle.average(large);
  }

  /** The least that a solver of linear systems must do for the indices: a solve for each state. */
  @Benchmark
  public String flint100Solves() {
    if (flint == null) {
      Matrix<BigRational> system =
          Inputs.rows(
              100,
              x ->
                  EXACT
                      .vector(99, y -> Rationals.of(x == y ? 1 : 0))
                      .minus(large.p1().row(x).slice(0, 99))
                      .concat(EXACT.vectorOf("1")));
      Vector<BigRational> rewards = large.rewards().orElseThrow().r1();
      flint = Flint.solve(system, rewards, LinearSystems.solve(system, rewards).orElseThrow());
    }
    return flint.run(100);
  }

  @TearDown
  public void stop() {
    if (flint != null) {
      flint.close();
    }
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
