package exactrl.logarithm;

import exactrl.enclosure.Enclosure;
import java.util.List;

/** Encloses the maximum of f(t) = E ln(1 − t + tZ) over 0 ≤ t ≤ reach, for a variable Z ≥ 0. */
public final class MeanLogBounds {
  private MeanLogBounds() {}

  /**
   * At any t in the range, f(t) is a lower bound, as is f(0) = 0. Since f is concave, its tangent
   * at t gives an upper bound. So the search for a good t need prove nothing.
   *
   * @param rest 1 − t, which may be known better than t
   */
  public static <E extends Enclosure<E>> E enclose(
      List<E> values, List<E> probabilities, E t, E rest, E reach, E one) {
    E zero = one.minus(one);
    E value = zero;
    E slope = zero;
    for (int i = 0; i < values.size(); i++) {
      E argument = rest.plus(t.times(values.get(i)));
      value = value.plus(probabilities.get(i).times(argument.ln()));
      slope = slope.plus(probabilities.get(i).times(values.get(i).minus(one).dividedBy(argument)));
    }
    return value.upTo(value.plus(slope.times(zero.upTo(reach).minus(t)))).positivePart();
  }
}
