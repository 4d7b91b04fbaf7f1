package exactrl.bench;

import exactrl.io.Documents;
import exactrl.io.Samples;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
 * Reads a square matrix exactly. The peer is Python's own readers with {@code fractions.Fraction},
 * run by the interpreter in {@code PYTHON}; for YAML it needs PyYAML with libyaml.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xmx2g", "-XX:+UseSerialGC"})
@Warmup(iterations = 1)
@Measurement(iterations = 2)
public class ReadBench {
  private static final String PEER =
      """
      import csv, json, sys
      from fractions import Fraction
      for line in sys.stdin:
          name = line.strip()
          if name.endswith("json"):
              rows = json.load(open(name), parse_float=str)["x"]
          elif name.endswith("yaml"):
              import yaml
              rows = yaml.load(open(name), yaml.CBaseLoader)["x"]
          elif name.endswith("npy"):
              import numpy
              rows = [map(repr, row) for row in numpy.load(name).tolist()]
          elif name.endswith("txt"):
              import numpy
              rows = [map(repr, row) for row in numpy.loadtxt(name).tolist()]
          else:
              rows = csv.reader(open(name))
          print(len([[Fraction(cell) for cell in row] for row in rows]), flush=True)
      """;

  /** A txt file is as numpy's savetxt writes it. */
  @Param({"json", "yaml", "csv", "txt", "npy"})
  public String format;

  @Param({"8", "17"})
  public int digits;

  @Param({"1000"})
  public int size;

  private Path data;
  private Path model;
  private Child python;

  @Setup
  public void write() throws IOException {
    MathContext precision = new MathContext(digits);
    BigDecimal[] entries =
        new SplittableRandom(1)
            .doubles((long) size * size)
            .mapToObj(x -> BigDecimal.valueOf((long) (x * 1e18), 20).round(precision))
            .toArray(BigDecimal[]::new);
    data = Files.createTempFile("matrix", "." + format);
    switch (format) {
      case "json" -> Files.writeString(data, "{\"x\": [[" + rows(entries, ", ", "],\n[") + "]]}");
      case "yaml" -> Files.writeString(data, "x:\n- [" + rows(entries, ", ", "]\n- [") + "]\n");
      case "csv" -> Files.writeString(data, rows(entries, ",", "\n"));
      case "txt" -> Files.writeString(data, rows(entries, " ", "\n"));
      default ->
          Files.write(
              data,
              Samples.doubles(
                  "(" + size + ", " + size + ")",
                  Arrays.stream(entries).mapToDouble(ReadBench::nearest).toArray()));
    }
    model =
        format.equals("json") || format.equals("yaml")
            ? data
            : Files.writeString(
                Files.createTempFile("model", ".json"), "{\"x\": \"" + data.getFileName() + "\"}");
  }

  @Benchmark
  public Object exactrl() {
    return Documents.read(model).get("x").matrix();
  }

  @Benchmark
  public Object python() {
    if (python == null) {
      python = new Child(Objects.requireNonNull(System.getenv("PYTHON"), "set PYTHON"), "-c", PEER);
    }
    return python.ask(data.toString());
  }

  @TearDown
  public void delete() throws IOException {
    if (python != null) {
      python.close();
    }
    Files.delete(data);
    Files.deleteIfExists(model);
  }

  private String rows(BigDecimal[] entries, String betweenCells, String betweenRows) {
    return IntStream.range(0, size)
        .mapToObj(
            row ->
                Arrays.stream(entries, row * size, (row + 1) * size)
                    .map(entry -> format.equals("txt") ? savetxt(entry) : entry.toPlainString())
                    .collect(Collectors.joining(betweenCells)))
        .collect(Collectors.joining(betweenRows));
  }

  private static String savetxt(BigDecimal entry) {
    return String.format(Locale.ROOT, "%.18e", new BigDecimal(nearest(entry)));
  }

  private static double nearest(BigDecimal entry) {
    return Double.parseDouble(entry.toString());
  }
}
