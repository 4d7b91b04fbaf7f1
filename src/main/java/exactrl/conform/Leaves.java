package exactrl.conform;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.Doubles;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;

/** Comparisons of the plain parts of values. */
final class Leaves {
  private Leaves() {}

  /** A number, however it was written. An enclosure is none. */
  static Optional<BigRational> number(Value<BigRational> leaf) {
    return leaf instanceof Value.Enclosure
        ? Optional.empty()
        : Values.bounds(leaf).map(Value.Enclosure::lo);
  }

  static boolean areEqual(Value<BigRational> a, Value<BigRational> b) {
    return a.equals(b) || (number(a).isPresent() && number(a).equals(number(b)));
  }

  /** The nearest double to a number or an enclosure; infinite for "inf", and otherwise NaN. */
  static double approximately(Value<BigRational> leaf) {
    return Values.bounds(leaf)
        .map(bounds -> Doubles.nearest(bounds.lo()))
        .orElse(leaf.equals(new Value.Word<>("inf")) ? Double.POSITIVE_INFINITY : Double.NaN);
  }

  static boolean areClose(Value<BigRational> a, Value<BigRational> b, double relative) {
    double x = approximately(a);
    double y = approximately(b);
    return a.equals(b) || Math.abs(x - y) <= relative * Math.min(Math.abs(x), Math.abs(y)) + 1e-15;
  }

  static boolean hasNan(Value<BigRational> value) {
    return !Values.match(value, value, (leaf, same) -> !leaf.equals(new Value.Word<>("nan")));
  }

  /** Two significant digits, for an error or its bound. */
  static String rough(double size) {
    return Double.isFinite(size)
        ? new BigDecimal(size).round(new MathContext(2)).toString().replace('E', 'e')
        : "inf";
  }
}
