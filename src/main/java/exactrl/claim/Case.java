package exactrl.claim;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Value;
import exactrl.claim.language.Shape;
import exactrl.field.Field;
import java.util.List;

/** Exact values of a claim's variables, in the order of their declaration. */
record Case(Shape shape, List<Value<BigRational>> values) {
  <T> List<Value<T>> in(Field<T> field) {
    return values.stream().map(value -> Value.in(field, value)).toList();
  }
}
