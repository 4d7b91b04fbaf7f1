package exactrl.field;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.enclosure.DyadicInterval;
import exactrl.field.ExactReal.Formula;
import exactrl.field.ExactReal.Formula.Operation;
import exactrl.integer.Fractions;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Encloses the formulas of one computation ever more tightly, within a limit on the work. */
final class Refinement {
  static final int FIRST_BITS = 128;

  /** Some seconds, in the units of {@link RealField#work}. */
  private static final long MAX_WORK = 10_000_000;

  /** Less work than this is finished even after the deadline, so that a result can be shown. */
  private static final long BRIEF_WORK = 100_000;

  /** An enclosure's size stays between 2 to the minus this and 2 to this, so exponents fit. */
  private static final int RANGE = 1 << 20;

  /** Enough to measure the error of a double, and below 1e-20. */
  private static final int RESULT_BITS = 80;

  private static final int LEAST_RESULT_BITS = 70;

  /** Far below the smallest double; a result has no bits beyond. */
  private static final int LAST_PLACE = 1_200;

  private final Algebra algebra = new Algebra(this::charge);
  private long work;

  long work() {
    return work;
  }

  /** Empty if it is undecided. */
  OptionalInt sign(Formula number) {
    for (int bits = FIRST_BITS; number.sign == 0 && bits <= RealField.MAX_BITS; bits *= 4) {
      DyadicInterval enclosure = enclose(number, bits);
      if (enclosure != null) {
        number.sign = enclosure.isPositive() ? 1 : enclosure.negate().isPositive() ? -1 : 0;
      }
      if (number.sign == 0 && bits == FIRST_BITS && isShownZero(number)) {
        return OptionalInt.of(0);
      }
    }
    return number.sign == 0 ? OptionalInt.empty() : OptionalInt.of(number.sign);
  }

  boolean isShownZero(Formula number) {
    if (number.sign != 0) {
      return false;
    } else if (algebra.showZero(number)) {
      return true;
    }
    double separation = separation(number);
    for (int bits = FIRST_BITS;
        separation < RealField.MAX_BITS && bits <= RealField.MAX_BITS;
        bits *= 4) {
      DyadicInterval enclosure = enclose(number, bits);
      if (enclosure != null && (enclosure.isPositive() || enclosure.negate().isPositive())) {
        return false;
      } else if (enclosure != null && enclosure.topBit() < -separation) {
        return true;
      }
    }
    return false;
  }

  Real.Bounds<BigRational> bounds(Formula number) {
    return bounds(number, RESULT_BITS, LEAST_RESULT_BITS);
  }

  /** Three more bits cover the place of the top bit, and the shortening of the bounds. */
  Real.Bounds<BigRational> bounds(Formula number, int bits) {
    return bounds(number, bits + 3, bits + 3);
  }

  /** To so many significant bits, or failing that to the least, counted from 1 or above. */
  private Real.Bounds<BigRational> bounds(Formula number, int significant, int least) {
    int lastPlace = Math.max(LAST_PLACE, significant);
    for (int bits = FIRST_BITS; bits <= RealField.MAX_BITS; bits *= 4) {
      DyadicInterval enclosure = enclose(number, bits);
      if (enclosure != null) {
        int top = (int) Math.max(enclosure.topBit(), -RANGE);
        int wanted =
            bits < RealField.MAX_BITS
                ? Math.min(significant - top, lastPlace)
                : least - Math.max(top, 0);
        if (enclosure.isNarrowerThan(wanted)) {
          DyadicInterval shorter =
              enclosure.inUnitsOf(Math.max(top - significant - 16, -lastPlace));
          return new Real.Bounds<>(shorter.lower(), shorter.upper());
        }
      }
    }
    throw RealField.past(
        "a value is out of range, or %,d bits do not give "
            + (least - 3) * 3 / 10
            + " digits of it",
        RealField.MAX_BITS);
  }

  /** A fraction between the bounds that is too short to be there by chance. */
  static Optional<BigRational> shortFractionIn(Real.Bounds<BigRational> bounds) {
    if (bounds.lo().signum() * bounds.hi().signum() <= 0) {
      return Optional.of(EXACT.zero());
    }
    BigInteger whole = Rationals.floor(bounds.lo());
    BigRational rest = EXACT.subtract(bounds.lo(), BigRational.valueOf(whole));
    BigRational near =
        Fractions.convergent(
            rest.getNumeratorBigInteger(), rest.getDenominatorBigInteger(), RESULT_BITS * 2 / 5);
    return Optional.of(EXACT.add(BigRational.valueOf(whole), near))
        .filter(
            guess ->
                EXACT.lessOrEqual(bounds.lo(), guess) && EXACT.lessOrEqual(guess, bounds.hi()));
  }

  /**
   * An s for which the number is 0 if it is below 2^−s; infinite unless it is made by roots alone.
   * Write it as A/B for algebraic integers whose conjugates are at most U and L in size. The
   * product of A's at most D = 2^roots conjugates is an integer, so |A/B| ≥ 1/(U^(D−1)·L) or A = 0.
   */
  private double separation(Formula number) {
    record Height(double upper, double lower) {}
    Map<Formula, Height> logs = new HashMap<>();
    double degree = 1;
    for (Formula part : number.parts(unused -> false)) {
      charge(1);
      Height own =
          new Height(
              part.constant.getNumeratorBigInteger().abs().bitLength(),
              part.constant.getDenominatorBigInteger().subtract(BigInteger.ONE).bitLength());
      Height a = part.operands.isEmpty() ? own : logs.getOrDefault(part.first(), own);
      Height b = part.operands.isEmpty() ? own : logs.getOrDefault(part.last(), own);
      switch (part.operation) {
        case CONSTANT -> logs.put(part, own);
        case ADD ->
            logs.put(
                part,
                new Height(Math.max(a.upper + b.lower, a.lower + b.upper) + 1, a.lower + b.lower));
        case MULTIPLY -> logs.put(part, new Height(a.upper + b.upper, a.lower + b.lower));
        case DIVIDE -> logs.put(part, new Height(a.upper + b.lower, a.lower + b.upper));
        case SQRT -> {
          // √(A/B) = √(AB)/B, up to its sign.
          logs.put(part, new Height(Math.ceil((a.upper + a.lower) / 2), a.lower));
          degree *= 2;
        }
        default -> {
          return Double.POSITIVE_INFINITY;
        }
      }
    }
    Height whole = logs.getOrDefault(number, new Height(Double.NaN, Double.NaN));
    return (degree - 1) * whole.upper + whole.lower;
  }

  /** Null if this precision leaves an operand too wide for its operation. */
  private @Nullable DyadicInterval enclose(Formula number, int bits) {
    for (Formula part : number.parts(known -> known.precision >= bits)) {
      charge(cost(part.operation, bits));
      part.enclosure = part.source == null ? combine(part, bits) : part.source.apply(bits);
      part.precision = bits;
    }
    return number.enclosure;
  }

  private static @Nullable DyadicInterval combine(Formula part, int bits) {
    DyadicInterval a = part.first().enclosure;
    DyadicInterval b = part.last().enclosure;
    if (a == null || b == null) {
      return null;
    }
    a = new DyadicInterval(a.lo(), a.hi(), a.exponent(), bits);
    DyadicInterval result;
    try {
      result = part.operation == Operation.EXP ? exp(a) : part.operation.on(a, b);
    } catch (ArithmeticException tooWide) {
      return null;
    }
    if (result.topBit() > RANGE) {
      return null;
    }
    return result.exponent() < -2 * RANGE ? result.inUnitsOf(-2 * RANGE) : result;
  }

  /** Far below 0, as in a masked softmax, it is enough that exp x is between 0 and 2^x. */
  private static DyadicInterval exp(DyadicInterval x) {
    DyadicInterval margin = DyadicInterval.of(Rationals.of(RANGE), x.precision());
    return x.plus(margin).negate().isPositive()
        ? new DyadicInterval(BigInteger.ZERO, BigInteger.ONE, -RANGE, x.precision())
        : x.exp();
  }

  /** A product is about quadratic in the words, and a series takes many products. */
  private static long cost(Operation operation, int bits) {
    long product = 1 + (long) bits * bits / 2_000_000;
    return product
        * switch (operation) {
          case LN, GIVEN -> bits / 6;
          case EXP -> (long) (2 * Math.sqrt(bits));
          case SQRT, DIVIDE -> 4;
          default -> 2;
        };
  }

  private void charge(long units) {
    work += units;
    if (work > MAX_WORK) {
      throw RealField.past("enclosing its numbers takes more than %,d steps", MAX_WORK);
    } else if (work > BRIEF_WORK) {
      Work.checkTime();
    }
  }
}
