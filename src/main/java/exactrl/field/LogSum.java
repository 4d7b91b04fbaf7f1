package exactrl.field;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An exact sum of multiples of logarithms and of maximised mean logarithms, or +∞. */
final class LogSum implements Real<BigRational> {
  /** Two numbers that agree to this many bits and are not shown equal are undecided. */
  static final int COMPARISON_BITS = 2048;

  private static final int FIRST_BITS = 32;
  private static final int DOUBLE_BITS = 96;
  private static final LogSum INFINITY = new LogSum(List.of(), List.of());

  static final Logarithms<BigRational> LOGARITHMS =
      new Logarithms<>() {
        @Override
        public Real<BigRational> ln(BigRational x) {
          if (x.signum() <= 0) {
            throw new ArithmeticException("the logarithm of a number that is not positive");
          }
          return new LogSum(
              EXACT.equal(x, EXACT.one()) ? List.of() : List.of(new Term(EXACT.one(), x)),
              List.of());
        }

        @Override
        public Real<BigRational> infinity() {
          return INFINITY;
        }

        @Override
        public Real<BigRational> largestMeanLog(
            Law<BigRational> x,
            Law<BigRational> y,
            BigRational mean,
            BigRational bound,
            BigRational reach) {
          return new LogSum(
              List.of(),
              List.of(new Maximum(EXACT.one(), new ExactMeanLog(x, y, mean, bound, reach))));
        }
      };

  /** factor · ln(argument). */
  record Term(BigRational factor, BigRational argument) {
    Term times(BigRational more) {
      return new Term(EXACT.multiply(factor, more), argument);
    }
  }

  private record Maximum(BigRational factor, ExactMeanLog problem) {
    Maximum times(BigRational more) {
      return new Maximum(EXACT.multiply(factor, more), problem);
    }
  }

  private final List<Term> terms;
  private final List<Maximum> maxima;

  private LogSum(List<Term> terms, List<Maximum> maxima) {
    this.terms = terms;
    this.maxima = maxima;
  }

  @Override
  public LogSum plus(Real<BigRational> other) {
    if (isInfinite() || other.isInfinite()) {
      return INFINITY;
    }
    LogSum addend = (LogSum) other;
    List<Maximum> all = new ArrayList<>(maxima);
    for (Maximum maximum : addend.maxima) {
      Optional<Maximum> same =
          all.stream().filter(known -> known.problem().sameAs(maximum.problem())).findFirst();
      same.ifPresent(all::remove);
      BigRational factor =
          EXACT.add(maximum.factor(), same.map(Maximum::factor).orElse(EXACT.zero()));
      if (factor.signum() != 0) {
        all.add(new Maximum(factor, maximum.problem()));
      }
    }
    return new LogSum(Stream.concat(terms.stream(), addend.terms.stream()).toList(), all);
  }

  @Override
  public LogSum times(long factor) {
    BigRational exact = Rationals.of(factor);
    return isInfinite()
        ? INFINITY
        : new LogSum(
            terms.stream().map(term -> term.times(exact)).toList(),
            maxima.stream().map(maximum -> maximum.times(exact)).toList());
  }

  @Override
  public Order compare(Real<BigRational> other) {
    if (isInfinite() || other.isInfinite()) {
      return Order.of(Boolean.compare(isInfinite(), other.isInfinite()));
    }
    LogSum difference = plus(((LogSum) other).times(-1));
    for (int bits = FIRST_BITS; bits <= COMPARISON_BITS; bits *= 4) {
      Bounds<BigRational> bounds = difference.bounds(bits);
      if (bounds.lo().signum() > 0 || bounds.hi().signum() < 0) {
        return Order.of(bounds.lo().signum());
      }
      if (bits == FIRST_BITS && difference.isShownZero()) {
        return Order.EQUAL;
      }
    }
    return Order.UNDECIDED;
  }

  @Override
  public boolean isInfinite() {
    return equals(INFINITY);
  }

  @Override
  public double approximate() {
    return isInfinite() ? Double.POSITIVE_INFINITY : Doubles.nearest(estimate());
  }

  @Override
  public BigRational estimate() {
    return bounds(DOUBLE_BITS).lo();
  }

  @Override
  public Optional<Bounds<BigRational>> enclose(int bits) {
    return Optional.of(bounds(bits));
  }

  private Bounds<BigRational> bounds(int bits) {
    if (isInfinite()) {
      throw new ArithmeticException("infinity has no rational bounds");
    }
    for (int guard = 24; ; guard *= 2) {
      FixedPoint fixed = new FixedPoint(bits + guard);
      BigInteger[] sum = {BigInteger.ZERO, BigInteger.ZERO};
      for (Term term : terms) {
        BigRational x = term.argument();
        BigInteger ln = fixed.ln(x.getNumeratorBigInteger(), x.getDenominatorBigInteger());
        add(
            sum,
            term.factor(),
            new Bounds<>(ln.subtract(FixedPoint.LN_ERROR), ln.add(FixedPoint.LN_ERROR)));
      }
      maxima.forEach(maximum -> add(sum, maximum.factor(), maximum.problem().enclose(fixed)));
      if (sum[1].subtract(sum[0]).bitLength() <= guard) {
        return new Bounds<>(fixed.rational(sum[0]), fixed.rational(sum[1]));
      }
    }
  }

  /** Adds a multiple of an interval to the interval in {@code sum}, rounding outward. */
  private static void add(BigInteger[] sum, BigRational factor, Bounds<BigInteger> interval) {
    BigInteger first = interval.lo().multiply(factor.getNumeratorBigInteger());
    BigInteger second = interval.hi().multiply(factor.getNumeratorBigInteger());
    BigInteger divisor = factor.getDenominatorBigInteger();
    sum[0] = sum[0].add(FixedPoint.floor(first.min(second), divisor));
    sum[1] = sum[1].subtract(FixedPoint.floor(first.max(second).negate(), divisor));
  }

  private boolean isShownZero() {
    List<Term> all = new ArrayList<>(terms);
    for (Maximum maximum : maxima) {
      Optional<List<Term>> closed = maximum.problem().closedForm();
      if (closed.isEmpty()) {
        return false;
      }
      closed.get().forEach(term -> all.add(term.times(maximum.factor())));
    }
    return CoprimeLogs.cancel(all);
  }
}
