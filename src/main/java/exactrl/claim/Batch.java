package exactrl.claim;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Value;
import exactrl.claim.language.Shape;
import java.util.List;
import java.util.function.Consumer;

/**
 * Many cases made from few values, so that each value is drawn, tested and rounded only once.
 *
 * @param choices for each variable, the values that it may take
 * @param next writes the next case as one position in each list of choices
 */
record Batch(
    Shape shape, List<List<Value<BigRational>>> choices, int cases, Consumer<int[]> next) {}
