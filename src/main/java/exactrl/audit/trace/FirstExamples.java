package exactrl.audit.trace;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Keeps the first steps of each kind: the wrong ones, and apart from those the fragile ones. */
final class FirstExamples {
  private static final int OF_EACH_KIND = 3;

  private final List<StepFinding> kept = new ArrayList<>();
  private final Map<Departure, Integer> wrong = new EnumMap<>(Departure.class);
  private final Map<Departure, Integer> fragile = new EnumMap<>(Departure.class);

  void offer(List<Departure> kinds, boolean isFragile, Supplier<StepFinding> example) {
    boolean wanted = false;
    for (Departure kind : kinds) {
      wanted |= (isFragile ? fragile : wrong).merge(kind, 1, Integer::sum) <= OF_EACH_KIND;
    }
    if (wanted) {
      kept.add(example.get());
    }
  }

  List<StepFinding> result() {
    return List.copyOf(kept);
  }
}
