package exactrl.bench;

import exactrl.analysis.AnalysisOptions;
import exactrl.analysis.Census;
import exactrl.analysis.attractor.AttractorSearch;
import exactrl.analysis.attractor.Dynamics;
import exactrl.analysis.index.Priority;
import exactrl.certificate.UgapCertificate;
import exactrl.certificate.UgapChecker;
import exactrl.meanfield.Bandit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Finding the certificates of a census's first models, against checking them. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
public class AttractorBench {
  private final List<Bandit> bandits =
      IntStream.range(0, 96)
          .mapToObj(index -> Census.model(1, index))
          .map(model -> model.withPriority(Priority.choose(model, true).values()))
          .toList();

  private final List<UgapCertificate> certificates =
      find().stream().map(search -> search.checked().certificate().orElseThrow()).toList();

  @Benchmark
  public List<AttractorSearch> find() {
    return bandits.stream()
        .map(
            bandit ->
                AttractorSearch.run(
                    bandit,
                    Dynamics.defaultBudget(bandit.states()),
                    AnalysisOptions.DEFAULT.epsilon()))
        .toList();
  }

  @Benchmark
  public boolean check() {
    return certificates.stream().map(UgapChecker::check).allMatch(Optional::isEmpty);
  }
}
