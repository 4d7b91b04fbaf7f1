package exactrl.bench;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.RealField;
import exactrl.field.Vector;
import exactrl.linalg.LinearSystems;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.MeanFieldMap;
import exactrl.meanfield.Policy;
import exactrl.meanfield.Rmab;
import java.util.List;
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

/** Work for each shortcut in the exact arithmetic that no benchmark with a peer reaches. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xmx2g", "-XX:+UseSerialGC"})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
public class KernelsBench {
  private static final int CHAIN = 300;

  private final Inputs inputs = new Inputs();
  private final Bandit small = inputs.bandit(3);
  private final Bandit unrelated = Inputs.bandit(10, x -> inputs.distribution(10, 100_000_007 + x));
  private final Matrix<BigRational> tridiagonal = Inputs.rows(CHAIN, this::nearDiagonal);
  private final Vector<BigRational> rightSide = inputs.decimals(CHAIN, 3);
  private final List<BigRational> decimals = inputs.decimals(50, 17).toList();

  /** Equal entries of a long vector are reduced once. */
  @Benchmark
  public Object lawOfNineArms() {
    Policy<BigRational> policy = new Policy.Index<>(small.priority().orElseThrow(), 3);
    List<Integer> from = List.of(0, 0, 0, 0, 1, 1, 1, 2, 2);
    return Rmab.rmabLaw(small.p0(), small.p1(), policy, from, 3).toList();
  }

  /** A denominator that divides a power of a short number needs no long gcd. */
  @Benchmark
  public Object longOrbit() {
    return small.map(EXACT).iterate(small.mass(), 9_000).toList();
  }

  /** Rows with unrelated denominators are scaled in the vector, and stay short. */
  @Benchmark
  public Object unrelatedDenominators() {
    MeanFieldMap<BigRational> map = unrelated.map(EXACT);
    Vector<BigRational> mass = unrelated.mass();
    for (int step = 0; step < 10; step++) {
      mass = map.apply(mass);
    }
    return mass.toList();
  }

  /** Rows and columns skip their leading and trailing zeros. */
  @Benchmark
  public Object tridiagonalSolve() {
    return LinearSystems.solve(tridiagonal, rightSide).orElseThrow().toList();
  }

  /** A gcd drops powers of two first, and divides once where the lengths are far apart. */
  @Benchmark
  public Object hornerOnDecimals() {
    return decimals.stream().reduce(EXACT.zero(), (sum, x) -> EXACT.add(EXACT.multiply(sum, x), x));
  }

  /** Newton's steps for a square root double in length. */
  @Benchmark
  public Object longRoot() {
    RealField reals = new RealField();
    return reals.sqrt(reals.of(2)).bounds(4_000);
  }

  private Vector<BigRational> nearDiagonal(int x) {
    Vector<BigRational> full = inputs.decimals(CHAIN, 3);
    return EXACT.vector(CHAIN, y -> Math.abs(x - y) <= 1 ? full.get(y) : EXACT.zero());
  }
}
