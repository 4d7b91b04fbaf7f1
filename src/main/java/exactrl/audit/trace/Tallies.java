package exactrl.audit.trace;

import exactrl.audit.trace.TraceAudit.ErrorPoint;
import exactrl.audit.trace.TraceAudit.Worst;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What an audit keeps while it runs: one bit a step for each kind of finding. */
final class Tallies {
  private Tallies() {}

  static List<Integer> list(BitSet steps) {
    return steps.stream().boxed().toList();
  }

  /** Keeps the first steps of each kind: the wrong ones, and apart from those the fragile ones. */
  static final class Examples {
    private static final int OF_EACH_KIND = 3;

    private final List<Example> kept = new ArrayList<>();
    private final Map<Departure, Integer> wrong = new EnumMap<>(Departure.class);
    private final Map<Departure, Integer> fragile = new EnumMap<>(Departure.class);

    void offer(List<Departure> kinds, boolean isFragile, Supplier<Example> example) {
      boolean wanted = false;
      for (Departure kind : kinds) {
        wanted |= (isFragile ? fragile : wrong).merge(kind, 1, Integer::sum) <= OF_EACH_KIND;
      }
      if (wanted) {
        kept.add(example.get());
      }
    }

    List<Example> result() {
      return List.copyOf(kept);
    }
  }

  static final class ErrorTally {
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
      return list(tooLarge);
    }

    Optional<Worst> worst() {
      return Optional.ofNullable(worst);
    }
  }

  /** Keeps the largest errors of each stretch of steps, and doubles the stretch when it is full. */
  static final class Series {
    private List<ErrorPoint> points = new ArrayList<>();
    private int stretch = 1;

    void add(ErrorPoint point) {
      merge(point);
      while (points.size() > TraceAudit.SERIES_POINTS) {
        List<ErrorPoint> finer = points;
        points = new ArrayList<>();
        stretch *= 2;
        finer.forEach(this::merge);
      }
    }

    List<ErrorPoint> points() {
      return List.copyOf(points);
    }

    private void merge(ErrorPoint point) {
      int last = points.size() - 1;
      if (last < 0 || points.get(last).step() / stretch != point.step() / stretch) {
        points.add(point);
      } else {
        ErrorPoint known = points.get(last);
        points.set(
            last,
            new ErrorPoint(
                known.step(),
                Math.max(known.phi(), point.phi()),
                Math.max(known.index(), point.index())));
      }
    }
  }
}
