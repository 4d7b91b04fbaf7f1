package exactrl.conform.mistake;

import java.util.List;
import java.util.stream.Stream;

/** The catalogue of known mistakes. */
public final class Mistakes {
  private static final List<Mistake> ALL =
      Stream.of(
              AllocationMistakes.all(),
              KernelMistakes.all(),
              PredicateMistakes.all(),
              ImedMistakes.all())
          .flatMap(List::stream)
          .toList();

  private Mistakes() {}

  public static List<Mistake> all() {
    return ALL;
  }
}
