package exactrl.logarithm;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.DyadicInterval;
import exactrl.enclosure.Enclosure;
import exactrl.integer.Fractions;
import exactrl.integer.IntegerVector;
import exactrl.integer.Integers;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The maximum of f(t) = E ln(1 − t + tZ) over 0 ≤ t ≤ reach ≤ 1, for a rational variable Z ≥ 0. */
public final class ExactMeanLog {
  /** The precision at which a rational maximiser is looked for; it has at most a third as many. */
  private static final int RECOGNITION_BITS = 384;

  /** Z takes the value numerators(i) / denominator with probability weights(i) / total. */
  private final List<BigInteger> numerators;

  private final BigInteger denominator;
  private final List<BigInteger> weights;
  private final BigInteger total;
  private final BigRational reach;

  /**
   * Z is (bound − X − Y) / (bound − mean).
   *
   * @param integers the values of X, those of Y, the bound and the mean, over one denominator
   * @param ofX the probabilities of X's values, over any denominator
   */
  public ExactMeanLog(
      IntegerVector integers, IntegerVector ofX, IntegerVector ofY, BigRational reach) {
    int xs = ofX.size();
    int ys = ofY.size();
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
  public boolean sameAs(ExactMeanLog other) {
    return reach.compareTo(other.reach) == 0
        && proportional(weights, total, other.weights, other.total)
        && proportional(numerators, denominator, other.numerators, other.denominator);
  }

  /** Bounds on the maximum, which close in as the precision grows. */
  public DyadicInterval enclose(int precision) {
    DyadicInterval zero = DyadicInterval.of(BigRational.ZERO, precision);
    DyadicInterval one = DyadicInterval.of(BigRational.ONE, precision);
    BigInteger unit = ONE.shiftLeft(precision);
    BigInteger found = search(precision);
    DyadicInterval t = DyadicInterval.of(found, unit, precision);
    DyadicInterval rest = DyadicInterval.of(unit.subtract(found), unit, precision);
    DyadicInterval value = zero;
    DyadicInterval slope = zero;
    for (int i = 0; i < weights.size(); i++) {
      DyadicInterval z = DyadicInterval.of(numerators.get(i), denominator, precision);
      DyadicInterval p = DyadicInterval.of(weights.get(i), total, precision);
      DyadicInterval argument = rest.plus(t.times(z));
      value = value.plus(p.times(argument.ln()));
      slope = slope.plus(p.times(z.minus(one).dividedBy(argument)));
    }
    DyadicInterval range = zero.upTo(DyadicInterval.of(reach, precision));
    return Enclosure.maximumOfConcave(range, t, value, slope).positivePart();
  }

  /** The maximum as a sum of logarithms of rationals, if its maximiser is found to be rational. */
  public Optional<List<LogTerm>> closedForm() {
    if (exactSlopeSign(BigRational.ZERO) <= 0) {
      return Optional.of(List.of());
    }
    if (exactSlopeSign(reach) >= 0) {
      return Optional.of(termsAt(reach));
    }
    BigRational t =
        Fractions.convergent(
            search(RECOGNITION_BITS), ONE.shiftLeft(RECOGNITION_BITS), RECOGNITION_BITS / 3);
    return t.compareTo(reach) < 0 && exactSlopeSign(t) == 0
        ? Optional.of(termsAt(t))
        : Optional.empty();
  }

  /**
   * A t below 1 and within reach, in units of 2^−bits. Halves t until f rises there, then climbs as
   * {@link MeanLogSearch} does.
   */
  private BigInteger search(int bits) {
    BigInteger one = ONE.shiftLeft(bits);
    List<BigInteger> z =
        numerators.stream().map(value -> value.shiftLeft(bits).divide(denominator)).toList();
    BigInteger last =
        reach
            .getNumeratorBigInteger()
            .shiftLeft(bits)
            .divide(reach.getDenominatorBigInteger())
            .min(one.subtract(ONE));
    BigInteger t = last.min(one.shiftRight(1));
    Derivatives at = derivatives(z, t, bits);
    while (at.slope().signum() < 0 && t.compareTo(ONE) > 0) {
      t = t.shiftRight(1);
      at = derivatives(z, t, bits);
    }
    for (int round = 0; round < 2 * bits && at.slope().signum() > 0; round++) {
      BigInteger rest = one.subtract(t);
      BigInteger divisor = at.slope().shiftLeft(bits).add(rest.multiply(at.curvature()));
      BigInteger next = t.add(rest.multiply(at.slope()).shiftLeft(bits).divide(divisor)).min(last);
      if (next.equals(t)) {
        break;
      }
      t = next;
      at = derivatives(z, t, bits);
    }
    return t;
  }

  /** About f′(t) and −f″(t). */
  private record Derivatives(BigInteger slope, BigInteger curvature) {}

  private Derivatives derivatives(List<BigInteger> z, BigInteger t, int bits) {
    BigInteger one = ONE.shiftLeft(bits);
    BigInteger slope = ZERO;
    BigInteger curvature = ZERO;
    for (int i = 0; i < z.size(); i++) {
      BigInteger excess = z.get(i).subtract(one);
      BigInteger ratio =
          Integers.floorDivide(
              excess.shiftLeft(2 * bits), one.shiftLeft(bits).add(t.multiply(excess)));
      BigInteger term = weights.get(i).multiply(ratio);
      slope = slope.add(term);
      curvature = curvature.add(term.multiply(ratio));
    }
    return new Derivatives(
        Integers.floorDivide(slope, total), curvature.divide(total).shiftRight(bits));
  }

  /** 1 − t + tz for the i-th value, times the denominators of t and z. */
  private BigInteger argument(int i, BigRational t) {
    return t.getDenominatorBigInteger()
        .multiply(denominator)
        .add(t.getNumeratorBigInteger().multiply(numerators.get(i).subtract(denominator)));
  }

  /** The sign of f′(t) = E[(Z − 1)/(1 − t + tZ)]. */
  private int exactSlopeSign(BigRational t) {
    BigInteger sum = ZERO;
    BigInteger common = ONE;
    for (int i = 0; i < weights.size(); i++) {
      BigInteger argument = argument(i, t);
      if (argument.signum() == 0) {
        return -1;
      }
      BigInteger term = weights.get(i).multiply(numerators.get(i).subtract(denominator));
      BigInteger multiple = Integers.lcm(common, argument);
      sum = sum.multiply(multiple.divide(common)).add(term.multiply(multiple.divide(argument)));
      common = multiple;
    }
    return sum.signum();
  }

  private List<LogTerm> termsAt(BigRational t) {
    BigInteger scale = t.getDenominatorBigInteger().multiply(denominator);
    return IntStream.range(0, weights.size())
        .mapToObj(
            i ->
                new LogTerm(
                    Fractions.reduce(weights.get(i), total),
                    Fractions.reduce(argument(i, t), scale)))
        .toList();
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
