package exactrl.catalog;

import ch.obermuhlner.math.big.BigRational;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Why a predicate holds or fails: a sentence, and the exact facts that it rests on. */
public record Reason(String text, Map<String, Value<BigRational>> facts) {
  public Reason {
    facts = Collections.unmodifiableMap(new LinkedHashMap<>(facts));
  }

  public static Reason of(String text) {
    return new Reason(text, Map.of());
  }

  public Reason with(String name, Value<BigRational> fact) {
    Map<String, Value<BigRational>> more = new LinkedHashMap<>(facts);
    more.put(name, fact);
    return new Reason(text, more);
  }

  public Reason with(String name, BigRational fact) {
    return with(name, new Value.Scalar<>(fact));
  }

  public Reason with(String name, int fact) {
    return with(name, new Value.Whole<>(fact));
  }
}
