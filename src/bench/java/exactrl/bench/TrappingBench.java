package exactrl.bench;

import exactrl.analysis.AnalysisOptions;
import exactrl.analysis.attractor.AttractorSearch;
import exactrl.analysis.attractor.Dynamics;
import exactrl.analysis.attractor.Settling;
import exactrl.analysis.index.Priority;
import exactrl.meanfield.Bandit;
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

/** Finding and checking the verdicts on structured arms. Each trial prints its verdict. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3)
@Measurement(iterations = 1)
public class TrappingBench {
  @Param public StructuredArm family;

  @Param({"16", "36", "80", "150"})
  public int states;

  private Bandit bandit;
  private AttractorSearch found;

  @Setup
  public void setUp() {
    Bandit model = family.withStates(states);
    bandit = model.withPriority(Priority.choose(model, true).values());
    found = find();
  }

  @Benchmark
  public AttractorSearch find() {
    return AttractorSearch.run(
        bandit, Dynamics.defaultBudget(bandit.states()), AnalysisOptions.DEFAULT.epsilon());
  }

  @Benchmark
  public Dynamics check() {
    return found.checked();
  }

  @TearDown
  public void printVerdict() {
    Dynamics dynamics = check();
    System.out.printf(
        "%s: %s, steps proved %s, simulated %s%n",
        bandit.name(),
        dynamics.ugap(),
        dynamics.convergence().map(bound -> bound.steps().toString()).orElse("none"),
        dynamics.search().settling().map(Settling::steps).map(String::valueOf).orElse("none"));
  }
}
