package exactrl.claim;

import static exactrl.field.Fields.DOUBLE;

import exactrl.Deadline;
import exactrl.Parallel;
import exactrl.catalog.Catalog;
import exactrl.catalog.Value;
import exactrl.field.Vector;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Size;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Cases a second for one property of three states in doubles. The property has some slack, so that
 * neither side stops early. jqwik runs it as a property, and also as a bare loop over its
 * generators.
 */
@State(org.openjdk.jmh.annotations.Scope.Benchmark)
// A heap that is still growing would have both sides measure page faults.
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch"})
public class ClaimSearchBench {
  private static final int STATES = 3;
  private static final int TRIES = 100_000;

  private Search<Double> search;
  private Iterator<Boolean> jqwikCases;
  private long seed;

  @Setup
  public void prepare() {
    Claim claim =
        ClaimEvaluationBench.budget(
            "sum(x -> activateFraction(priority, alpha, mass, x)) <= 2 * alpha");
    Subject subject = new Subject(claim.aboutDoubles(true), Catalog.standard());
    search = new Search<>(subject, DOUBLE, Deadline.after(Duration.ofHours(1)));
    jqwikCases = generators().as(ClaimSearchBench::property).sampleStream().iterator();
  }

  private static Combinators.Combinator3<List<Double>, List<Double>, Double> generators() {
    Arbitrary<Double> share = Arbitraries.doubles().between(0, 1);
    Arbitrary<List<Double>> shares = share.list().ofSize(STATES);
    return Combinators.combine(shares, shares, share);
  }

  /** A repeated case tests nothing, so each score should be read with this share. */
  @TearDown
  public void countDistinctCases() {
    report(
        "jqwik",
        generators()
            .<List<Object>>as((priority, mass, alpha) -> List.of(priority, mass, alpha))
            .sampleStream()
            .limit(TRIES));
    report(
        "falsify",
        search.randomBatches(STATES, Falsifier.DOUBLE_CASES, 0).stream()
            .flatMap(batch -> inDoubles(batch.get())));
  }

  private static void report(String side, Stream<List<Object>> cases) {
    List<List<Object>> all = cases.toList();
    System.out.printf(
        Locale.ROOT,
        "%s: %,d of %,d cases are distinct%n",
        side,
        new HashSet<>(all).size(),
        all.size());
  }

  private static Stream<List<Object>> inDoubles(Batch batch) {
    int[] at = new int[batch.choices().size()];
    List<List<Object>> cases = new ArrayList<>();
    while (cases.size() < batch.cases() && batch.cursor().next(at)) {
      cases.add(
          IntStream.range(0, at.length)
              .<Object>mapToObj(i -> Value.in(DOUBLE, batch.choices().get(i).get(at[i])))
              .toList());
    }
    return cases.stream();
  }

  @Benchmark
  @OperationsPerInvocation(Falsifier.DOUBLE_CASES)
  public long falsifyOnOneThread() {
    return falsify(1);
  }

  @Benchmark
  @OperationsPerInvocation(Falsifier.DOUBLE_CASES)
  public long falsifyOnAllCores() {
    return falsify(Parallel.cores());
  }

  private long falsify(int threads) {
    Search.Tally tally =
        Parallel.map(threads, 1, only -> search.random(STATES, Falsifier.DOUBLE_CASES, seed++))
            .get(0);
    if (tally.tried() != Falsifier.DOUBLE_CASES || tally.admitted() < 0.9 * tally.tried()) {
      throw new IllegalStateException("the search did less than it is credited with: " + tally);
    }
    return tally.admitted();
  }

  @Benchmark
  public boolean jqwikGeneratorsAlone() {
    return jqwikCases.next();
  }

  @Benchmark
  @OperationsPerInvocation(TRIES)
  public long jqwikProperty() {
    int passed = JqwikRun.of(Budget.class);
    if (passed != 1) {
      throw new IllegalStateException("the property did not run and pass");
    }
    return passed;
  }

  /** The property as one would write it. */
  static final class Budget {
    @Property(tries = TRIES, seed = "1")
    boolean isRespected(
        @ForAll @Size(STATES) List<@DoubleRange(max = 1) Double> priority,
        @ForAll @Size(STATES) List<@DoubleRange(max = 1) Double> mass,
        @ForAll @DoubleRange(max = 1) double alpha) {
      return property(priority, mass, alpha);
    }
  }

  private static boolean property(List<Double> priorities, List<Double> masses, double alpha) {
    Vector<Double> priority = DOUBLE.vector(priorities);
    Vector<Double> mass = DOUBLE.vector(masses);
    return !ClaimEvaluationBench.hypothesesHold(DOUBLE, priority, mass, alpha)
        || ClaimEvaluationBench.activated(DOUBLE, priority, mass, alpha) <= 2 * alpha;
  }
}
