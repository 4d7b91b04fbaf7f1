package exactrl.cases;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Values;
import exactrl.field.Field;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;

/** Takes the reals out of a case, and puts others in their places. */
public final class CaseNumbers {
  private CaseNumbers() {}

  /** In the order of the arguments and their entries. */
  public static List<BigRational> reals(Arguments<BigRational> arguments) {
    return rows(arguments).stream().flatMap(List::stream).toList();
  }

  /** A case like this one with other reals, which may be of another field. */
  public static <T> Arguments<T> withReals(
      Arguments<BigRational> like, Field<T> field, List<T> reals) {
    Iterator<T> next = reals.iterator();
    return like.map(field, value -> Values.map(value, field, unused -> next.next()));
  }

  /** A list for each vector, matrix row and lone scalar. */
  static List<List<BigRational>> rows(Arguments<BigRational> arguments) {
    List<List<BigRational>> rows = new ArrayList<>();
    map(
        arguments,
        row -> {
          rows.add(row);
          return row;
        });
    return rows;
  }

  /** The inverse of {@link #rows}. */
  static Arguments<BigRational> withRows(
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
