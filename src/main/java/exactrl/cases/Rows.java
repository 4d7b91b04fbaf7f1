package exactrl.cases;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Value;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The numbers of a case as plain lists: one for each vector, matrix row and lone scalar. */
final class Rows {
  private Rows() {}

  static List<List<BigRational>> of(Arguments<BigRational> arguments) {
    List<List<BigRational>> rows = new ArrayList<>();
    for (Value<BigRational> value : arguments.asMap().values()) {
      collect(value, rows);
    }
    return rows;
  }

  /** The inverse of {@link #of}: the same case with other numbers. */
  static Arguments<BigRational> into(
      Arguments<BigRational> arguments, List<List<BigRational>> rows) {
    Iterator<List<BigRational>> next = rows.iterator();
    return arguments.map(EXACT, value -> map(value, row -> next.next()));
  }

  private static void collect(Value<BigRational> value, List<List<BigRational>> rows) {
    map(
        value,
        row -> {
          rows.add(row);
          return row;
        });
  }

  private static Value<BigRational> map(
      Value<BigRational> value, UnaryOperator<List<BigRational>> change) {
    if (value instanceof Value.Scalar<BigRational> scalar) {
      return new Value.Scalar<>(change.apply(List.of(scalar.number())).get(0));
    } else if (value instanceof Value.Numbers<BigRational> numbers) {
      return new Value.Numbers<>(EXACT.vector(change.apply(numbers.vector().toList())));
    } else if (value instanceof Value.Table<BigRational> table) {
      return new Value.Table<>(
          EXACT.matrix(
              table.matrix().rows().stream()
                  .map(row -> EXACT.vector(change.apply(row.toList())))
                  .toList(),
              table.matrix().columnCount()));
    } else if (value instanceof Value.Sequence<BigRational> sequence) {
      return new Value.Sequence<>(
          sequence.items().stream().map(item -> map(item, change)).toList());
    } else if (value instanceof Value.Struct<BigRational> struct) {
      Map<String, Value<BigRational>> members = new LinkedHashMap<>();
      struct.members().forEach((name, member) -> members.put(name, map(member, change)));
      return new Value.Struct<>(members);
    }
    return value;
  }
}
