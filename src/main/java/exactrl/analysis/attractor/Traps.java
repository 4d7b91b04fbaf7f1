package exactrl.analysis.attractor;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import exactrl.certificate.Trap;
import exactrl.certificate.UgapCertificate.Trapping;
import exactrl.certificate.trap.MassBox;
import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The nested boxes of a proof by trapping, as it grows. */
final class Traps {
  /** Bounds are multiples of 1 over this, which is short to write and leaves the checker room. */
  private static final double GRID = 1e10;

  /** Keeps C near 10¹² at most. A faster rate would save no more than a third of the steps. */
  private static final double LARGEST_LOG_OVERSHOOT = 26.9;

  private static final int MAX_TRAPS = 1_000;

  private final List<Trap> traps = new ArrayList<>();
  private final MassBox simplex;

  Traps(int states) {
    simplex = MassBox.simplex(states);
  }

  int count() {
    return traps.size();
  }

  /** Leaves room under the checker's limit on steps for a last trap. */
  boolean isFull() {
    return count() >= MAX_TRAPS || step() > Limits.STEPS / 2;
  }

  /** The step from which the last box holds. */
  int step() {
    return traps.isEmpty() ? 0 : traps.get(traps.size() - 1).step();
  }

  MassBox box() {
    return traps.isEmpty() ? simplex : traps.get(traps.size() - 1).box();
  }

  /** The last box that holds at a step. */
  MassBox boxAt(int step) {
    int index = traps.size() - 1;
    while (index >= 0 && traps.get(index).step() > step) {
      index--;
    }
    return index < 0 ? simplex : traps.get(index).box();
  }

  int longestMemory() {
    return pulledBack().mapToInt(Trap.PulledBack::memory).reduce(1, Math::max);
  }

  /** The pivots of the traps whose total width is less than this, in order. */
  IntStream pivotsBelow(double width) {
    return pulledBack()
        .filter(trap -> trap.box().totalWidth() < width)
        .mapToInt(Trap.PulledBack::pivot);
  }

  private Stream<Trap.PulledBack> pulledBack() {
    return traps.stream()
        .filter(Trap.PulledBack.class::isInstance)
        .map(Trap.PulledBack.class::cast);
  }

  void add(Trap trap) {
    traps.add(trap);
  }

  /** A box as the next trap would state it: rounded outward, and inside the last one. */
  MassBox stated(MassBox found) {
    return new MassBox(
            Arrays.stream(found.low()).map(c -> Math.floor(c * GRID - 0.5) / GRID).toArray(),
            Arrays.stream(found.high()).map(c -> Math.ceil(c * GRID + 0.5) / GRID).toArray())
        .intersection(box());
  }

  Trapping proof(Squeeze squeeze, Vector<BigRational> fixedPoint, BigRational epsilon) {
    Envelope envelope = new Envelope();
    MassBox before = simplex;
    for (Trap trap : traps) {
      envelope.cover(trap.step() - 1, before.diameter());
      before = trap.box();
    }
    envelope.cover(step() + squeeze.period() - 1, squeeze.diameter());
    double decay = squeeze.decay();
    while (envelope.logOvershoot(decay) > LARGEST_LOG_OVERSHOOT) {
      decay *= 0.95;
    }
    return new Trapping(
        envelope.toward(fixedPoint, decay, epsilon), traps, squeeze.period(), squeeze.weights());
  }
}
