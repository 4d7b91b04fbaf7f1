package exactrl.field;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.DyadicInterval;
import exactrl.logarithm.CoprimeLogs;
import exactrl.logarithm.ExactMeanLog;
import exactrl.logarithm.LogTerm;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An exact sum of multiples of logarithms and of maximised mean logarithms, or +∞. */
final class LogSum implements Real<BigRational> {
  /** Two numbers that agree to this many bits and are not shown equal are undecided. */
  private static final int COMPARISON_BITS = 2048;

  private static final int FIRST_BITS = 32;
  private static final int DOUBLE_BITS = 96;
  private static final LogSum INFINITY = new LogSum(List.of(), List.of());

  static final Logarithms<BigRational> LOGARITHMS =
      new Logarithms<>() {
        @Override
        public Real<BigRational> ln(BigRational x) {
          if (x.signum() <= 0) {
            throw new ArithmeticException(RationalValues.NO_LOGARITHM);
          }
          return new LogSum(
              EXACT.equal(x, EXACT.one()) ? List.of() : List.of(new LogTerm(EXACT.one(), x)),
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
              List.of(), List.of(new Maximum(EXACT.one(), problem(x, y, mean, bound, reach))));
        }
      };

  private record Maximum(BigRational factor, ExactMeanLog problem) {
    Maximum times(BigRational more) {
      return new Maximum(EXACT.multiply(factor, more), problem);
    }
  }

  private final List<LogTerm> terms;
  private final List<Maximum> maxima;

  private LogSum(List<LogTerm> terms, List<Maximum> maxima) {
    this.terms = terms;
    this.maxima = maxima;
  }

  static ExactMeanLog problem(
      Law<BigRational> x,
      Law<BigRational> y,
      BigRational mean,
      BigRational bound,
      BigRational reach) {
    Vector<BigRational> all =
        x.values().concat(y.values()).concat(EXACT.vector(List.of(bound, mean)));
    return new ExactMeanLog(
        RationalVector.from(all).numerators(),
        RationalVector.from(x.probabilities()).numerators(),
        RationalVector.from(y.probabilities()).numerators(),
        reach);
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
    return isInfinite() ? Double.POSITIVE_INFINITY : Doubles.nearest(bounds(DOUBLE_BITS).lo());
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
      int precision = Math.max(bits, 0) + guard;
      DyadicInterval sum = DyadicInterval.of(EXACT.zero(), precision);
      for (LogTerm term : terms) {
        DyadicInterval ln = DyadicInterval.of(term.argument(), precision).ln();
        sum = sum.plus(ln.times(DyadicInterval.of(term.factor(), precision)));
      }
      for (Maximum maximum : maxima) {
        DyadicInterval value = maximum.problem().enclose(precision);
        sum = sum.plus(value.times(DyadicInterval.of(maximum.factor(), precision)));
      }
      if (sum.isNarrowerThan(bits)) {
        return new Bounds<>(sum.lower(), sum.upper());
      }
    }
  }

  private boolean isShownZero() {
    List<LogTerm> all = new ArrayList<>(terms);
    for (Maximum maximum : maxima) {
      Optional<List<LogTerm>> closed = maximum.problem().closedForm();
      if (closed.isEmpty()) {
        return false;
      }
      closed.get().forEach(term -> all.add(term.times(maximum.factor())));
    }
    return CoprimeLogs.cancel(all);
  }
}
