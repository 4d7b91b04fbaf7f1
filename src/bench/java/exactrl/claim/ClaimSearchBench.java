package exactrl.claim;

import static exactrl.field.Fields.DOUBLE;

import exactrl.catalog.Catalog;
import exactrl.field.Vector;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Size;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Cases a second for one property of three states in doubles. The property has some slack, so that
 * neither side stops early. jqwik runs it as a property, and also as a bare loop over its
 * generators.
 */
@State(org.openjdk.jmh.annotations.Scope.Benchmark)
// A heap that is still growing would have both sides measure page faults.
@Fork(jvmArgsAppend = {"-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch"})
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
    Arbitrary<Double> share = Arbitraries.doubles().between(0, 1);
    Arbitrary<List<Double>> shares = share.list().ofSize(STATES);
    jqwikCases =
        Combinators.combine(shares, shares, share)
            .as(ClaimSearchBench::property)
            .sampleStream()
            .iterator();
  }

  @Benchmark
  @OperationsPerInvocation(Falsifier.DOUBLE_CASES)
  public long falsifyOnOneThread() {
    return falsify(1);
  }

  @Benchmark
  @OperationsPerInvocation(Falsifier.DOUBLE_CASES)
  public long falsifyOnAllCores() {
    return falsify(Falsifier.defaultThreads());
  }

  private long falsify(int threads) {
    Search.Tally tally =
        Rounds.onThreads(threads, () -> search.random(STATES, Falsifier.DOUBLE_CASES, seed++));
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
