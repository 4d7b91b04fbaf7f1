package exactrl.claim;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import java.util.List;

/**
 * Many different cases made from few values, so that each value is drawn, tested and rounded only
 * once.
 *
 * @param choices for each variable, the values that it may take
 * @param cases the most that are wanted
 */
record Batch(Shape shape, List<List<Value<BigRational>>> choices, int cases, Cursor cursor) {
  /** Runs through cases, each given as one position in each list of choices. */
  @FunctionalInterface
  interface Cursor {
    /** Writes the next case, or returns false if there is none. */
    boolean next(int[] positions);
  }
}
