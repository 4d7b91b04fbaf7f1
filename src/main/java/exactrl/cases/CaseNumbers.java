package exactrl.cases;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Values;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;

/** The numbers of a case as plain lists: one for each vector, matrix row and lone scalar. */
final class CaseNumbers {
  private CaseNumbers() {}

  static List<List<BigRational>> of(Arguments<BigRational> arguments) {
    List<List<BigRational>> rows = new ArrayList<>();
    map(
        arguments,
        row -> {
          rows.add(row);
          return row;
        });
    return rows;
  }

  /** The inverse of {@link #of}: the same case with other numbers. */
  static Arguments<BigRational> into(
      Arguments<BigRational> arguments, List<List<BigRational>> rows) {
    Iterator<List<BigRational>> next = rows.iterator();
    return map(arguments, row -> next.next());
  }

  private static Arguments<BigRational> map(
      Arguments<BigRational> arguments, UnaryOperator<List<BigRational>> change) {
    return arguments.map(
        EXACT,
        value ->
            Values.convert(
                value,
                number -> change.apply(List.of(number)).get(0),
                vector -> EXACT.vector(change.apply(vector.toList())),
                EXACT));
  }
}
