package exactrl.bench;

import exactrl.field.Field;
import exactrl.field.Fields;
import exactrl.field.PeerFields;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One piece of work, on exactrl and by the textbook method on the JVM's other fractions. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xmx2g", "-XX:+UseSerialGC"})
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
public abstract class Workload {
  private Supplier<?> work;

  /** Converts the inputs to a field, and returns the work that is timed. */
  abstract <T> Supplier<?> textbook(Field<T> field);

  /** The same for exactrl, where the call differs. */
  Supplier<?> ours() {
    return textbook(Fields.EXACT);
  }

  @Benchmark
  public Object exactrl() {
    work = work == null ? ours() : work;
    return work.get();
  }

  @Benchmark
  public Object commons() {
    work = work == null ? textbook(PeerFields.COMMONS) : work;
    return work.get();
  }

  @Benchmark
  public Object rings() {
    work = work == null ? textbook(PeerFields.RINGS) : work;
    return work.get();
  }
}
