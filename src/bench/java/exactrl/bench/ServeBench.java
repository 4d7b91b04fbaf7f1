package exactrl.bench;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.io.document.JsonObject;
import exactrl.io.json.Json;
import exactrl.meanfield.Bandit;
import java.math.MathContext;
import java.util.List;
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
 * Requests 6 to 15 to a fresh {@code serve}, parsing and printing included. FLINT has its input
 * already, and prints its result.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(3)
@Warmup(iterations = 5)
@Measurement(iterations = 10)
public class ServeBench {
  private static final int STEPS = 400;

  /** A 400-step orbit on 12 states, or the stability of a slowly mixing chain on 40. */
  @Param({"orbit", "stability"})
  public String work;

  private String request;
  private Child serve;
  private Flint flint;

  @Setup
  public void start() {
    if (work.equals("orbit")) {
      Bandit bandit = new Inputs().bandit(12);
      request =
          request(
              "meanFieldMap",
              new JsonObject()
                  .put("P0", decimals(bandit.p0()))
                  .put("P1", decimals(bandit.p1()))
                  .put("priority", bandit.priority())
                  .put("alpha", bandit.alpha())
                  .put("mass", bandit.mass())
                  .put("steps", STEPS));
      flint = Flint.orbits(bandit, List.of(bandit.mass()), STEPS);
    } else {
      Matrix<BigRational> k = new Inputs().lazy(40);
      request = request("IsStableOnTangent", new JsonObject().put("K", decimals(k)));
      flint = Flint.stability(k);
    }
    serve = Child.serve();
  }

  @Benchmark
  public Object exactrl() {
    String answer = serve.ask(request);
    if (!answer.startsWith("{\"id\":1,\"value\"")) {
      throw new IllegalStateException(answer);
    }
    return answer;
  }

  @Benchmark
  public Object flint() {
    return flint.runAndPrint();
  }

  @TearDown
  public void stop() {
    serve.close();
    flint.close();
  }

  private static String request(String definition, JsonObject args) {
    return Json.line(new JsonObject().put("id", 1).put("definition", definition).put("args", args));
  }

  private static List<List<String>> decimals(Matrix<BigRational> matrix) {
    return matrix.rows().stream()
        .map(
            row ->
                row.toList().stream()
                    .map(entry -> entry.toBigDecimal(MathContext.UNLIMITED).toPlainString())
                    .toList())
        .toList();
  }
}
