package exactrl.claim;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.Field;
import exactrl.field.Fields;
import java.util.List;

/**
 * Exact values of a claim's variables, in the order of their declaration.
 *
 * @param replayable false if only the solver can tell what the claim makes of them
 */
record Case(Shape shape, List<Value<BigRational>> values, boolean replayable) {
  Case(Shape shape, List<Value<BigRational>> values) {
    this(shape, values, true);
  }

  @SuppressWarnings("unchecked")
  <T> List<Value<T>> in(Field<T> field) {
    if (field.equals(Fields.EXACT)) {
      return (List<Value<T>>) (List<?>) values;
    }
    return values.stream().map(value -> Value.in(field, value)).toList();
  }

  /** The case whose numbers lie between this one's and the other's. It cannot be evaluated. */
  Case upTo(Case upper) {
    Value<BigRational> both =
        Values.between(new Value.Sequence<>(values), new Value.Sequence<>(upper.values));
    return new Case(shape, Values.items(both).orElseThrow(), false);
  }

  /** How long its numbers are. */
  long bits() {
    return bits(new Value.Sequence<>(values));
  }

  static long bits(Value<BigRational> value) {
    if (value instanceof Value.Struct<BigRational> struct) {
      return struct.members().values().stream().mapToLong(Case::bits).sum();
    }
    if (value instanceof Value.Scalar<BigRational> scalar) {
      BigRational number = scalar.number();
      return (long) number.getNumeratorBigInteger().abs().bitLength()
          + (number.signum() < 0 ? 1 : 0)
          + number.getDenominatorBigInteger().bitLength();
    }
    return Values.items(value).orElse(List.of()).stream().mapToLong(Case::bits).sum();
  }
}
