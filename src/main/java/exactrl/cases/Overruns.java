package exactrl.cases;

import exactrl.InvalidInputException;
import exactrl.LimitExceededException;
import exactrl.catalog.Definition;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Watches a run of generated cases for those that pass a limit. Each takes seconds to do so, and so
 * the run ends early if they are common. For one thread.
 */
public final class Overruns {
  private static final int TOLERATED = 2;

  private final Definition definition;
  private int cases;
  private final List<String> overruns = new ArrayList<>();

  public Overruns(Definition definition) {
    this.definition = definition;
  }

  /** Evaluates one case, and passes on whatever that throws. */
  public <R> R watch(Supplier<R> evaluation) {
    cases++;
    try {
      return evaluation.get();
    } catch (LimitExceededException e) {
      overruns.add(e.getMessage());
      throw e;
    }
  }

  /** The reason for each case so far that passed a limit. */
  public List<String> reasons() {
    return List.copyOf(overruns);
  }

  /**
   * Ends the run if going on would mostly waste time.
   *
   * @throws InvalidInputException if more than a quarter of the cases have passed a limit
   */
  public void requireRare() {
    if (overruns.size() > TOLERATED && 4 * overruns.size() > cases) {
      throw new InvalidInputException(
          definition.name(),
          overruns.size()
              + " of the first "
              + cases
              + " generated cases are too much for exact arithmetic ("
              + overruns.get(0)
              + "); take fewer iterations, or test one step on its own");
    }
  }
}
