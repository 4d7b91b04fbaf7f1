package exactrl.cases;

import exactrl.InvalidInputException;
import exactrl.LimitExceededException;
import exactrl.catalog.Definition;
import java.util.function.Supplier;

/**
 * Watches a run of generated cases for those that pass a limit. Each takes seconds to do so, and so
 * the run ends early if they are common. For one thread.
 */
public final class Overruns {
  private static final int TOLERATED = 2;

  private final Definition definition;
  private int cases;
  private int overruns;
  private String last = "";

  public Overruns(Definition definition) {
    this.definition = definition;
  }

  /** Evaluates one case, and passes on whatever that throws. */
  public <R> R watch(Supplier<R> evaluation) {
    cases++;
    try {
      return evaluation.get();
    } catch (LimitExceededException e) {
      last = e.getMessage();
      overruns++;
      throw e;
    }
  }

  /**
   * Ends the run if going on would mostly waste time.
   *
   * @throws InvalidInputException if more than a quarter of the cases have passed a limit
   */
  public void requireRare() {
    if (overruns > TOLERATED && 4 * overruns > cases) {
      throw new InvalidInputException(
          definition.name(),
          overruns
              + " of the first "
              + cases
              + " generated cases are too much for exact arithmetic ("
              + last
              + "); take fewer iterations, or test one step on its own");
    }
  }
}
