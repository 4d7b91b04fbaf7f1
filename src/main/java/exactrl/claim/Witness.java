package exactrl.claim;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Value;
import exactrl.expression.Step;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Values of a claim's variables. A claim about doubles is given the nearest ones.
 *
 * @param steps the last values that the conclusion computed, which show why it fails
 * @param replayed whether exact arithmetic confirmed it. If not, it rests on Z3, and its irrational
 *     numbers are enclosures.
 */
public record Witness(
    int size, Map<String, Value<BigRational>> values, List<Step<?>> steps, boolean replayed) {
  public Witness {
    values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    steps = List.copyOf(steps);
  }
}
