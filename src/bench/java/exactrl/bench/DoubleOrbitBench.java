package exactrl.bench;

import static exactrl.field.Fields.DOUBLE;

import exactrl.field.Doubles;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.MeanFieldMap;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** 200 steps in doubles on 100 states: the generic definition against a loop over arrays. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class DoubleOrbitBench {
  private static final int STATES = 100;
  private static final int STEPS = 200;

  private final Bandit bandit = new Inputs().bandit(STATES);
  private final MeanFieldMap<Double> map = bandit.map(DOUBLE);
  private final Vector<Double> start = DOUBLE.vectorOf(bandit.mass());
  private final double[][] kernel =
      bandit.p0().above(bandit.p1()).rows().stream().map(Doubles::nearest).toArray(double[][]::new);

  @Benchmark
  public Object exactrl() {
    return map.iterate(start, STEPS);
  }

  @Benchmark
  public Object primitive() {
    double[] mass = Doubles.toArray(start);
    for (int t = 0; t < STEPS; t++) {
      double[] next = new double[STATES];
      double left = 0.4;
      for (int x = 0; x < STATES; x++) {
        double active = Math.min(mass[x], Math.max(0, left));
        left -= mass[x];
        addRow(next, mass[x] - active, kernel[x]);
        addRow(next, active, kernel[STATES + x]);
      }
      mass = next;
    }
    return mass;
  }

  private static void addRow(double[] sum, double weight, double[] row) {
    if (weight != 0) {
      for (int y = 0; y < sum.length; y++) {
        sum[y] += weight * row[y];
      }
    }
  }
}
