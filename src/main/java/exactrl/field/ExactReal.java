package exactrl.field;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.DyadicInterval;
import exactrl.enclosure.Enclosure;
import exactrl.enclosure.Interval;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A number of a {@link RealField}: a rational, or the formula that gives it. */
public sealed interface ExactReal {
  static ExactReal of(BigRational value) {
    return new Rational(value);
  }

  /**
   * Proved bounds, which are equal if the number is found to be rational. Otherwise they agree to
   * 80 bits, or failing that to 70 bits after the point.
   *
   * @throws UndecidedException if the limits do not allow even that
   */
  Real.Bounds<BigRational> bounds();

  /**
   * As {@link #bounds()}, and at most 2^−bits·max(1, |x|) apart.
   *
   * @throws UndecidedException if the limits do not allow that
   */
  default Real.Bounds<BigRational> bounds(int bits) {
    Real.Bounds<BigRational> bounds = bounds();
    return this instanceof Formula formula && !bounds.lo().equals(bounds.hi())
        ? formula.field.bounds(formula, bits)
        : bounds;
  }

  /**
   * The number as a fraction.
   *
   * @throws IrrationalException if it is not found to be one
   */
  default BigRational rational() {
    Real.Bounds<BigRational> bounds = bounds();
    if (!bounds.lo().equals(bounds.hi())) {
      throw new IrrationalException("value");
    }
    return bounds.lo();
  }

  /** A fraction in lowest terms. */
  record Rational(BigRational rational) implements ExactReal {
    @Override
    public Real.Bounds<BigRational> bounds() {
      return new Real.Bounds<>(rational, rational);
    }
  }

  /** An operation on earlier numbers. Its field makes each once, so identity is equality. */
  final class Formula implements ExactReal {
    enum Operation {
      CONSTANT,
      GIVEN,
      ADD,
      MULTIPLY,
      DIVIDE,
      SQRT,
      EXP,
      LN,
      POSITIVE_PART;

      <E extends Enclosure<E>> E on(E a, E b) {
        return switch (this) {
          case ADD -> a.plus(b);
          case MULTIPLY -> a.times(b);
          case DIVIDE -> a.dividedBy(b);
          // The operand was shown to be positive, whatever its enclosure allows.
          case SQRT -> a.positivePart().sqrt();
          case EXP -> a.exp();
          case LN -> a.ln();
          case POSITIVE_PART -> a.positivePart();
          case CONSTANT, GIVEN -> throw new IllegalStateException("a leaf has no operands");
        };
      }
    }

    final RealField field;
    final int id;
    final Operation operation;
    final List<Formula> operands;

    /** The value of a CONSTANT, and otherwise 0. */
    final BigRational constant;

    /** Enough for most comparisons. */
    final Interval inDoubles;

    /** Encloses a leaf at any precision. */
    final @Nullable IntFunction<DyadicInterval> source;

    /** 1 or −1 once the sign is known. */
    int sign;

    /** The highest precision tried, and the enclosure that it gave, if any. */
    int precision;

    @Nullable DyadicInterval enclosure;

    Formula(
        RealField field,
        int id,
        Operation operation,
        List<Formula> operands,
        BigRational constant,
        Interval inDoubles,
        @Nullable IntFunction<DyadicInterval> source) {
      this.field = field;
      this.id = id;
      this.operation = operation;
      this.operands = operands;
      this.constant = constant;
      this.inDoubles = inDoubles;
      this.source = source;
      this.sign = inDoubles.lo() > 0 ? 1 : inDoubles.hi() < 0 ? -1 : signByRule();
    }

    @Override
    public Real.Bounds<BigRational> bounds() {
      return field.bounds(this);
    }

    Formula first() {
      return operands.get(0);
    }

    Formula last() {
      return operands.get(operands.size() - 1);
    }

    /** The formulas in this one that are not done, each after its operands. No recursion. */
    List<Formula> parts(Predicate<Formula> done) {
      Set<Formula> found = new HashSet<>();
      Deque<Formula> pending = new ArrayDeque<>(List.of(this));
      while (!pending.isEmpty()) {
        Formula next = pending.pop();
        if (!done.test(next) && found.add(next)) {
          pending.addAll(next.operands);
        }
      }
      List<Formula> parts = new ArrayList<>(found);
      parts.sort(Comparator.comparingInt(part -> part.id));
      return parts;
    }

    /** No enclosure shows that exp(−10⁹) is positive. */
    private int signByRule() {
      return switch (operation) {
        case CONSTANT -> constant.signum();
        case SQRT, EXP -> 1;
        case MULTIPLY, DIVIDE -> first().sign * last().sign;
        case ADD -> first().sign == last().sign ? first().sign : 0;
        default -> 0;
      };
    }

    @Override
    public String toString() {
      return "a real in " + inDoubles;
    }
  }
}
