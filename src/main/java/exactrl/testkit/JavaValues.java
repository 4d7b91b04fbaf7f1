package exactrl.testkit;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Exactly;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.Doubles;
import exactrl.field.ExactReal;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.numeral.Numerals;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads what a user's function returned, exactly. */
final class JavaValues {
  private JavaValues() {}

  static Value<BigRational> of(@Nullable Object result) {
    if (result instanceof Boolean flag) {
      return new Value.Flag<>(flag);
    } else if (result instanceof Integer whole) {
      return new Value.Whole<>(whole);
    } else if (result instanceof BigRational number) {
      return new Value.Scalar<>(Rationals.reduce(number));
    } else if (result instanceof ExactReal number) {
      return Exactly.shown(number);
    } else if (result instanceof Double || result instanceof Float) {
      double number = ((Number) result).doubleValue();
      return Double.isFinite(number)
          ? new Value.Scalar<>(Doubles.exactly(number))
          : new Value.Word<>(Numerals.shortest(number));
    } else if (result instanceof Number number) {
      return new Value.Scalar<>(Rationals.parse(number.toString()));
    } else if (result instanceof String word) {
      return new Value.Word<>(word);
    } else if (result instanceof Value<?> value) {
      return of(Values.content(value));
    } else if (result instanceof Vector<?> vector) {
      return of(vector.toList());
    } else if (result instanceof Collection<?> items) {
      return new Value.Sequence<>(items.stream().map(JavaValues::of).toList());
    } else if (result instanceof Map<?, ?> members) {
      return struct(members);
    } else if (result != null && result.getClass().isArray()) {
      return of(
          IntStream.range(0, Array.getLength(result)).mapToObj(i -> Array.get(result, i)).toList());
    }
    throw new IllegalArgumentException("no definition has a value such as " + result);
  }

  private static Value<BigRational> struct(Map<?, ?> given) {
    Map<String, Value<BigRational>> members = new LinkedHashMap<>();
    given.forEach((name, member) -> members.put(name.toString(), of(member)));
    return members.keySet().equals(Set.of("lo", "hi"))
            && members.get("lo") instanceof Value.Scalar<BigRational> lo
            && members.get("hi") instanceof Value.Scalar<BigRational> hi
        ? new Value.Enclosure<>(lo.number(), hi.number())
        : new Value.Struct<>(members);
  }
}
