package exactrl.field;

import static exactrl.field.Fields.EXACT;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import ch.obermuhlner.math.big.BigRational;
import exactrl.integer.IntegerVector;
import exactrl.logarithm.MeanLog;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The maximum of f(t) = E ln(1 − t + tZ) over 0 ≤ t ≤ reach ≤ 1, for a rational variable Z ≥ 0.
 *
 * <p>The search for t proves nothing and need not: at any t, f(t) is a lower bound, and since f is
 * concave its tangent there gives an upper bound.
 */
final class ExactMeanLog {
  /** The precision at which a rational maximiser is looked for; it has at most a third as many. */
  private static final int RECOGNITION_BITS = 384;

  /** Z takes the value numerators(i) / denominator with probability weights(i) / total. */
  private final List<BigInteger> numerators;

  private final BigInteger denominator;
  private final List<BigInteger> weights;
  private final BigInteger total;
  private final BigRational reach;

  /** Z is (bound − X − Y) / (bound − mean). */
  ExactMeanLog(
      Law<BigRational> x,
      Law<BigRational> y,
      BigRational mean,
      BigRational bound,
      BigRational reach) {
    int xs = x.values().size();
    int ys = y.values().size();
    RationalVector all =
        RationalVector.from(
            x.values().concat(y.values()).concat(EXACT.vector(List.of(bound, mean))));
    IntegerVector integers = all.numerators();
    IntegerVector ofX = RationalVector.from(x.probabilities()).numerators();
    IntegerVector ofY = RationalVector.from(y.probabilities()).numerators();
    SortedMap<BigInteger, BigInteger> merged = new TreeMap<>();
    for (int i = 0; i < xs; i++) {
      BigInteger room = integers.get(xs + ys).subtract(integers.get(i));
      for (int j = 0; j < ys; j++) {
        merged.merge(
            room.subtract(integers.get(xs + j)), ofX.get(i).multiply(ofY.get(j)), BigInteger::add);
      }
    }
    numerators = List.copyOf(merged.keySet());
    denominator = integers.get(xs + ys).subtract(integers.get(xs + ys + 1));
    weights = List.copyOf(merged.values());
    total = ofX.sum().multiply(ofY.sum());
    this.reach = reach;
    if (denominator.signum() <= 0 || merged.firstKey().signum() < 0) {
      throw new ArithmeticException("the bound must be above the mean, and no value above it");
    }
  }

  /** Whether both are the same function on the same range. */
  boolean sameAs(ExactMeanLog other) {
    return EXACT.equal(reach, other.reach)
        && proportional(weights, total, other.weights, other.total)
        && proportional(numerators, denominator, other.numerators, other.denominator);
  }

  /** Bounds on the maximum in the units of a precision. They close in as the precision grows. */
  Real.Bounds<BigInteger> enclose(FixedPoint fixed) {
    BigInteger[] below = rounded(fixed, ZERO);
    BigInteger[] above = rounded(fixed, ONE);
    BigInteger t = search(fixed, below);
    // f grows with Z, so Z rounded down gives the lower bound and Z rounded up the upper.
    BigInteger lo = value(fixed, below, t).subtract(FixedPoint.LN_ERROR);
    BigInteger slope = derivatives(fixed, above, t)[0];
    BigInteger rise =
        slope
            .add(BigInteger.TWO)
            .multiply(fixed.above(reach).subtract(t))
            .max(slope.negate().multiply(t));
    BigInteger hi =
        value(fixed, above, t)
            .add(FixedPoint.LN_ERROR)
            .add(rise.shiftRight(fixed.bits))
            .add(BigInteger.TWO);
    return new Real.Bounds<>(lo.max(ZERO), hi);
  }

  /** The maximum as a sum of logarithms of rationals, if its maximiser is found to be rational. */
  Optional<List<LogSum.Term>> closedForm() {
    if (exactSlopeSign(EXACT.zero()) <= 0) {
      return Optional.of(List.of());
    }
    if (exactSlopeSign(reach) >= 0) {
      return Optional.of(termsAt(reach));
    }
    FixedPoint fixed = new FixedPoint(RECOGNITION_BITS);
    BigRational t = convergent(search(fixed, rounded(fixed, ZERO)), fixed.one);
    return EXACT.less(t, reach) && exactSlopeSign(t) == 0
        ? Optional.of(termsAt(t))
        : Optional.empty();
  }

  private BigInteger[] rounded(FixedPoint fixed, BigInteger extraUnits) {
    return numerators.stream()
        .map(numerator -> fixed.below(numerator, denominator).add(extraUnits))
        .toArray(BigInteger[]::new);
  }

  /** Halves t until f rises there, then climbs as {@link MeanLog} does. The result is below 1. */
  private BigInteger search(FixedPoint fixed, BigInteger[] z) {
    BigInteger last = fixed.below(reach).min(fixed.one.subtract(ONE));
    BigInteger t = last.min(fixed.one.shiftRight(1));
    BigInteger[] at = derivatives(fixed, z, t);
    while (at[0].signum() < 0 && t.compareTo(ONE) > 0) {
      t = t.shiftRight(1);
      at = derivatives(fixed, z, t);
    }
    for (int round = 0; round < 2 * fixed.bits && at[0].signum() > 0; round++) {
      BigInteger rest = fixed.one.subtract(t);
      BigInteger divisor = at[0].shiftLeft(fixed.bits).add(rest.multiply(at[1]));
      BigInteger next = t.add(fixed.below(rest.multiply(at[0]), divisor)).min(last);
      if (next.equals(t)) {
        break;
      }
      t = next;
      at = derivatives(fixed, z, t);
    }
    return t;
  }

  /** f′(t), less than two units too low, and about −f″(t). */
  private BigInteger[] derivatives(FixedPoint fixed, BigInteger[] z, BigInteger t) {
    BigInteger slope = ZERO;
    BigInteger curvature = ZERO;
    for (int i = 0; i < z.length; i++) {
      BigInteger ratio =
          fixed.below(z[i].subtract(fixed.one).shiftLeft(fixed.bits), argument(fixed, z[i], t));
      BigInteger term = weights.get(i).multiply(ratio);
      slope = slope.add(term);
      curvature = curvature.add(term.multiply(ratio));
    }
    return new BigInteger[] {
      FixedPoint.floor(slope, total), curvature.divide(total).shiftRight(fixed.bits)
    };
  }

  /** The mean of the computed logarithms, rounded down. */
  private BigInteger value(FixedPoint fixed, BigInteger[] z, BigInteger t) {
    BigInteger unitSquared = fixed.one.shiftLeft(fixed.bits);
    BigInteger sum = ZERO;
    for (int i = 0; i < z.length; i++) {
      sum = sum.add(weights.get(i).multiply(fixed.ln(argument(fixed, z[i], t), unitSquared)));
    }
    return FixedPoint.floor(sum, total);
  }

  /** 1 − t + tz exactly, in squared units. */
  private static BigInteger argument(FixedPoint fixed, BigInteger z, BigInteger t) {
    return fixed.one.subtract(t).shiftLeft(fixed.bits).add(t.multiply(z));
  }

  private BigRational argument(int i, BigRational t) {
    return EXACT.add(EXACT.one(), EXACT.multiply(t, excess(i)));
  }

  private BigRational excess(int i) {
    return Rationals.of(numerators.get(i).subtract(denominator), denominator);
  }

  private BigRational probability(int i) {
    return Rationals.of(weights.get(i), total);
  }

  private int exactSlopeSign(BigRational t) {
    BigRational slope = EXACT.zero();
    for (int i = 0; i < weights.size(); i++) {
      BigRational argument = argument(i, t);
      if (argument.signum() == 0) {
        return -1;
      }
      slope = EXACT.add(slope, EXACT.divide(EXACT.multiply(probability(i), excess(i)), argument));
    }
    return slope.signum();
  }

  private List<LogSum.Term> termsAt(BigRational t) {
    List<LogSum.Term> terms = new ArrayList<>();
    for (int i = 0; i < weights.size(); i++) {
      terms.add(new LogSum.Term(probability(i), argument(i, t)));
    }
    return terms;
  }

  /** The last continued-fraction convergent of a/b &lt; 1 that is short enough to be trusted. */
  private static BigRational convergent(BigInteger a, BigInteger b) {
    BigInteger[] before = {ONE, ZERO};
    BigInteger[] last = {ZERO, ONE};
    while (a.signum() > 0) {
      BigInteger[] division = b.divideAndRemainder(a);
      BigInteger[] next = {
        division[0].multiply(last[0]).add(before[0]), division[0].multiply(last[1]).add(before[1])
      };
      if (next[1].bitLength() > RECOGNITION_BITS / 3) {
        break;
      }
      before = last;
      last = next;
      b = a;
      a = division[1];
    }
    return Rationals.of(last[0], last[1]);
  }

  private static boolean proportional(
      List<BigInteger> first, BigInteger ofFirst, List<BigInteger> second, BigInteger ofSecond) {
    boolean same = first.size() == second.size();
    for (int i = 0; same && i < first.size(); i++) {
      same = first.get(i).multiply(ofSecond).equals(second.get(i).multiply(ofFirst));
    }
    return same;
  }
}
