package exactrl.define;

import static exactrl.field.Fields.DOUBLE;

import ch.obermuhlner.math.big.BigRational;
import exactrl.cases.Cases;
import exactrl.cases.LinearRegions;
import exactrl.cases.Profile;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import exactrl.claim.language.Sort;
import exactrl.field.Field;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.io.DefinitionsFile;
import java.nio.file.Path;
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
import org.openjdk.jmh.annotations.Warmup;

/** Definitions in text, beside the same ones written in Java over {@link Field}. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch"})
public class TextDefinitionBench {
  private static final int STATES = 10;

  @Param({"variance", "welfordVariance", "bellmanBackup", "cubic"})
  public String name;

  @Param({"exact", "double"})
  public String field;

  private Definition inText;
  private Definition inJava;
  private Arguments<?> arguments;

  @Setup
  public void prepare() {
    Catalog catalog =
        DefinitionsFile.read(
            List.of(
                Path.of("specs/definitions/variance.yaml"),
                Path.of("specs/definitions/bellman.yaml")),
            Catalog.standard());
    inText =
        name.equals("cubic")
            ? TextDefinition.named(name)
                .argument(Sort.SCALAR, "t")
                .requires("1 < t < 2")
                .let("square", "t * t")
                .value("square * t - 3 * square + t / 7")
                .compile(catalog)
            : catalog.get(name);
    inJava =
        Definition.of(
            name,
            inText.result(),
            switch (name) {
              case "variance" -> TextDefinitionBench::variance;
              case "welfordVariance" -> TextDefinitionBench::welford;
              case "bellmanBackup" -> TextDefinitionBench::backup;
              default -> TextDefinitionBench::cubic;
            },
            inText.parameters().toArray(Parameter[]::new));
    Cases cases = new Cases(Profile.PROPER, 1);
    Arguments<BigRational> exact =
        cases.into(
            new LinearRegions(inText.domain().tests()),
            cases.arguments(inText.parameters(), new Shape(STATES, 0, 0)));
    arguments = field.equals("exact") ? exact : Arguments.in(DOUBLE, exact);
    if (!text().equals(java())) {
      throw new IllegalStateException("the two versions differ");
    }
  }

  @Benchmark
  public Value<?> text() {
    return inText.apply(arguments);
  }

  @Benchmark
  public Value<?> java() {
    return inJava.apply(arguments);
  }

  private static <T> Value<T> variance(Arguments<T> a) {
    Field<T> f = a.field();
    Vector<T> x = a.vector("x");
    T total = x.get(0);
    for (int i = 1; i < x.size(); i++) {
      total = f.add(total, x.get(i));
    }
    T mean = f.divide(total, f.of(x.size()));
    T squares = f.zero();
    for (int i = 0; i < x.size(); i++) {
      squares = f.add(squares, f.multiply(f.subtract(x.get(i), mean), f.subtract(x.get(i), mean)));
    }
    return new Value.Scalar<>(f.divide(squares, f.of(x.size())));
  }

  private static <T> Value<T> welford(Arguments<T> a) {
    Field<T> f = a.field();
    Vector<T> x = a.vector("x");
    T mean = f.zero();
    T squares = f.zero();
    for (int i = 0; i < x.size(); i++) {
      T step = f.subtract(x.get(i), mean);
      mean = f.add(mean, f.divide(step, f.of(i + 1)));
      squares = f.add(squares, f.multiply(step, f.subtract(x.get(i), mean)));
    }
    return new Value.Scalar<>(f.divide(squares, f.of(x.size())));
  }

  private static <T> Value<T> backup(Arguments<T> a) {
    Field<T> f = a.field();
    Matrix<T> p0 = a.matrix("P0");
    Matrix<T> p1 = a.matrix("P1");
    Vector<T> r0 = a.vector("R0");
    Vector<T> r1 = a.vector("R1");
    Vector<T> v = a.vector("v");
    T discount = a.scalar("discount");
    return new Value.Numbers<>(
        f.vector(
            v.size(),
            x -> f.max(actionValue(p0, r0, discount, v, x), actionValue(p1, r1, discount, v, x))));
  }

  private static <T> T actionValue(Matrix<T> p, Vector<T> r, T discount, Vector<T> v, int x) {
    Field<T> f = v.field();
    T next = f.multiply(p.get(x, 0), v.get(0));
    for (int y = 1; y < v.size(); y++) {
      next = f.add(next, f.multiply(p.get(x, y), v.get(y)));
    }
    return f.add(r.get(x), f.multiply(discount, next));
  }

  private static <T> Value<T> cubic(Arguments<T> a) {
    Field<T> f = a.field();
    T t = a.scalar("t");
    T square = f.multiply(t, t);
    return new Value.Scalar<>(
        f.add(
            f.subtract(f.multiply(square, t), f.multiply(f.of(3), square)), f.divide(t, f.of(7))));
  }
}
