package exactrl.audit.trace;

import exactrl.audit.trace.TraceAudit.Worst;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The largest error of one kind, and the steps at which it is too large. */
final class ErrorTally {
  private final BitSet tooLarge = new BitSet();
  private @Nullable Worst worst;

  void add(int step, double error, boolean isTooLarge) {
    if (isTooLarge) {
      tooLarge.set(step);
    }
    if (worst == null || error > worst.error()) {
      worst = new Worst(error, step);
    }
  }

  boolean isTooLarge(int step) {
    return tooLarge.get(step);
  }

  List<Integer> tooLarge() {
    return tooLarge.stream().boxed().toList();
  }

  Optional<Worst> worst() {
    return Optional.ofNullable(worst);
  }
}
