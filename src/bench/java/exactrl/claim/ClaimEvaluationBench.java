package exactrl.claim;

import static exactrl.field.Fields.EXACT;

import exactrl.catalog.Catalog;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import exactrl.claim.language.Evaluator;
import exactrl.claim.language.Sort;
import exactrl.claim.language.TypedStatement;
import exactrl.field.Field;
import exactrl.field.Fields;
import exactrl.field.Vector;
import exactrl.meanfield.MeanField;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One case of "the budget is respected", through the evaluator and as direct Java calls. */
@State(org.openjdk.jmh.annotations.Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
// A heap that is still growing would have both sides measure page faults.
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch"})
public class ClaimEvaluationBench {
  private static final Shape SHAPE = new Shape(3, 0, 0);

  @Param({"exact", "double"})
  public String field;

  private Workload<?> workload;

  @Setup
  public void prepare() {
    workload = field.equals("exact") ? new Workload<>(EXACT) : new Workload<>(Fields.DOUBLE);
    if (!claim() || !direct()) {
      throw new IllegalStateException("the case must satisfy the hypotheses and the conclusion");
    }
  }

  @Benchmark
  public boolean claim() {
    return workload.claim();
  }

  @Benchmark
  public boolean direct() {
    return workload.direct();
  }

  /** The budget claim with this conclusion. */
  static Claim budget(String conclusion) {
    return Claim.named("budget")
        .forall(Sort.VECTOR, "priority", "mass")
        .forall(Sort.SCALAR, "alpha")
        .assume("distinct(priority)", "forall(x -> mass[x] >= 0)", "0 <= alpha")
        .show(conclusion);
  }

  static <T> boolean hypothesesHold(Field<T> field, Vector<T> priority, Vector<T> mass, T alpha) {
    for (int x = 0; x < mass.size(); x++) {
      T own = priority.get(x);
      for (int y = 0; y < x; y++) {
        if (field.equal(own, priority.get(y))) {
          return false;
        }
      }
      if (!field.lessOrEqual(field.zero(), mass.get(x))) {
        return false;
      }
    }
    return field.lessOrEqual(field.zero(), alpha);
  }

  static <T> T activated(Field<T> field, Vector<T> priority, Vector<T> mass, T alpha) {
    T sum = MeanField.activateFraction(priority, alpha, mass, 0);
    for (int x = 1; x < mass.size(); x++) {
      sum = field.add(sum, MeanField.activateFraction(priority, alpha, mass, x));
    }
    return sum;
  }

  private static final class Workload<T> {
    private final Field<T> field;
    private final Vector<T> priority;
    private final Vector<T> mass;
    private final T alpha;
    private final List<Value<T>> values;
    private final Evaluator<T> evaluator;

    Workload(Field<T> field) {
      this.field = field;
      priority = field.vectorOf("1", "3", "2");
      mass = field.vectorOf("1/2", "1/8", "3/8");
      alpha = field.vectorOf("3/4").get(0);
      values =
          List.of(
              new Value.Numbers<>(priority), new Value.Numbers<>(mass), new Value.Scalar<>(alpha));
      Claim claim = budget("sum(x -> activateFraction(priority, alpha, mass, x)) <= alpha");
      evaluator = new TypedStatement(claim.statement(), Catalog.standard(), SHAPE).in(field);
    }

    boolean claim() {
      return evaluator.evaluate(SHAPE, values) == Evaluator.Truth.HOLDS;
    }

    boolean direct() {
      return hypothesesHold(field, priority, mass, alpha)
          && field.lessOrEqual(activated(field, priority, mass, alpha), alpha);
    }
  }
}
