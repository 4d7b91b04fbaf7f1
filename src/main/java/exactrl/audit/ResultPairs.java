package exactrl.audit;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.Doubles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The numbers of two results side by side, and whether all else in them is the same. */
final class ResultPairs {
  final List<BigRational> exact = new ArrayList<>();
  private final List<Double> approximate = new ArrayList<>();
  final boolean sameDecisions;

  ResultPairs(Value<BigRational> exactResult, Value<Double> approximateResult) {
    sameDecisions = Values.match(exactResult, approximateResult, this::pair);
  }

  /** Only distinct entries are measured: the law of N arms has millions, but few values. */
  RoundingError error(Optional<List<BigRational>> onRoundedInputs) {
    List<BigRational> ideal = onRoundedInputs.orElse(exact);
    Set<List<Object>> seen = new HashSet<>();
    int[] distinct =
        IntStream.range(0, exact.size())
            .filter(i -> seen.add(List.of(exact.get(i), approximate.get(i), ideal.get(i))))
            .toArray();
    return RoundingError.of(
        EXACT.vector(distinct.length, i -> exact.get(distinct[i])),
        DOUBLE.vector(distinct.length, i -> approximate.get(distinct[i])),
        onRoundedInputs.map(all -> EXACT.vector(distinct.length, i -> all.get(distinct[i]))));
  }

  private boolean pair(Value<BigRational> left, Value<Double> right) {
    if (!(right instanceof Value.Scalar<Double> scalar)) {
      return Values.content(left).equals(Values.content(right));
    }
    Optional<Value.Enclosure<BigRational>> bounds = Values.bounds(left);
    if (bounds.isEmpty()) {
      return left.equals(new Value.Word<BigRational>("inf"))
          && scalar.number() == Double.POSITIVE_INFINITY;
    }
    // An enclosure is far narrower than an ULP. Its point nearest the double overstates no error.
    BigRational lo = bounds.get().lo();
    BigRational hi = bounds.get().hi();
    exact.add(
        lo.equals(hi) || !Double.isFinite(scalar.number())
            ? lo
            : EXACT.min(hi, EXACT.max(lo, Doubles.exactly(scalar.number()))));
    approximate.add(scalar.number());
    return true;
  }
}
