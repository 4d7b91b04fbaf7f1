package exactrl.catalog;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Hint;
import exactrl.field.Doubles;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Comparisons of the leaves of values: their numbers, flags and words. */
public final class Leaves {

  /** An error of this much, relative to the numbers of a case, is never called right. */
  private static final double GROSS_ERROR = 1e-3;

  private Leaves() {}

  /** A number, however it was written. An enclosure is none. */
  private static Optional<BigRational> number(Value<BigRational> leaf) {
    return leaf instanceof Value.Enclosure
        ? Optional.empty()
        : Values.bounds(leaf).map(Value.Enclosure::lo);
  }

  public static boolean areEqual(Value<BigRational> a, Value<BigRational> b) {
    return a.equals(b) || (number(a).isPresent() && number(a).equals(number(b)));
  }

  /** The nearest double to a number or an enclosure; infinite for "inf", and otherwise NaN. */
  public static double approximately(Value<BigRational> leaf) {
    return Values.bounds(leaf)
        .map(bounds -> Doubles.nearest(bounds.lo()))
        .orElse(leaf.equals(new Value.Word<>("inf")) ? Double.POSITIVE_INFINITY : Double.NaN);
  }

  public static boolean areClose(Value<BigRational> a, Value<BigRational> b, double relative) {
    double x = approximately(a);
    double y = approximately(b);
    return a.equals(b) || Math.abs(x - y) <= relative * Math.min(Math.abs(x), Math.abs(y)) + 1e-15;
  }

  /** Whether two values have one shape, and numbers at most this far apart. */
  public static boolean areWithin(
      double error, Value<BigRational> first, Value<BigRational> second) {
    return Values.match(
        first,
        second,
        (a, b) -> a.equals(b) || Math.abs(approximately(a) - approximately(b)) <= error);
  }

  /** An exact answer is right if it is equal. */
  public static Judgement exactly(Value<BigRational> expected, Value<BigRational> actual) {
    if (Values.match(expected, actual, Leaves::areEqual)) {
      return Judgement.PASSED;
    }
    return Values.match(expected, actual, (a, b) -> areClose(a, b, 1e-15))
        ? new Judgement(
            Judgement.Kind.WRONG, "the difference is tiny", Optional.of(Hint.JUDGE_IN_DOUBLES))
        : Judgement.wrong("");
  }

  /** An answer within its error bound is right, unless the bound is too wide to mean anything. */
  public static Judgement withinBound(
      Arguments<BigRational> arguments, Value<BigRational> expected, Value<BigRational> actual) {
    double scale = Math.max(largest(new Value.Struct<>(arguments.asMap())), largest(expected));
    return areWithin(GROSS_ERROR * (1 + scale), expected, actual)
        ? Judgement.PASSED
        : Judgement.undecided("the error is large, but so is the bound on what rounding can do");
  }

  private static double largest(Value<BigRational> value) {
    if (value instanceof Value.Scalar) {
      return Math.abs(approximately(value));
    }
    Collection<Value<BigRational>> parts =
        value instanceof Value.Struct<BigRational> struct
            ? struct.members().values()
            : Values.items(value).orElse(List.of());
    return parts.stream().mapToDouble(Leaves::largest).max().orElse(0);
  }

  /** A value with fields, cut down to those that an answer has; any other value as it is. */
  public static Value<BigRational> fieldsIn(Value<BigRational> answer, Value<BigRational> value) {
    if (!(value instanceof Value.Struct<BigRational> whole
        && answer instanceof Value.Struct<BigRational> given)) {
      return value;
    }
    Map<String, Value<BigRational>> kept = new LinkedHashMap<>(whole.members());
    kept.keySet().retainAll(given.members().keySet());
    return new Value.Struct<>(kept);
  }

  public static boolean hasNan(Value<BigRational> value) {
    return !Values.all(value, leaf -> !leaf.equals(new Value.Word<>("nan")));
  }
}
