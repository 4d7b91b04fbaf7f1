package exactrl.field;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.DyadicInterval;
import exactrl.enclosure.Interval;
import exactrl.field.ExactReal.Formula;
import exactrl.field.ExactReal.Formula.Operation;
import exactrl.field.ExactReal.Rational;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/**
 * The exact reals that sqrt, exp and ln make. A number stays rational while it can, and is
 * otherwise a formula, enclosed as tightly as a comparison needs. What the limits leave open throws
 * {@link UndecidedException}. An instance serves one computation, on one thread.
 *
 * <p>Enclosures cannot show a tie, so two proofs of equality are tried: multiplying both sides out
 * by the laws of sqrt, exp and ln; and, where sqrt is the only function, a separation bound, below
 * which a difference is 0. Neither min nor max needs a decision.
 */
public final class RealField implements Field<ExactReal> {
  /** The highest precision of an enclosure. */
  public static final int MAX_BITS = 8_192;

  /** Irrational operations in one computation. */
  public static final int MAX_FORMULAS = 500_000;

  /** The largest argument of exp. */
  public static final int MAX_EXPONENT = 1 << 19;

  private static final ExactReal ZERO = new Rational(BigRational.ZERO);
  private static final ExactReal ONE = new Rational(BigRational.ONE);
  private static final ExactReal MINUS_ONE = new Rational(Rationals.of(-1));

  private record Application(Operation operation, List<Formula> operands) {}

  private final Map<Object, Formula> formulas = new HashMap<>();
  private final Refinement refinement = new Refinement();
  private boolean hasLongFractions;

  /** A field in which two numbers of one computation can be combined. */
  public static RealField common(ExactReal a, ExactReal b) {
    return a instanceof Formula x ? x.field : b instanceof Formula y ? y.field : new RealField();
  }

  /** About how many microseconds the computation has taken, by a count that is repeatable. */
  public long work() {
    return formulas.size() + refinement.work();
  }

  @Override
  public ExactReal zero() {
    return ZERO;
  }

  @Override
  public ExactReal one() {
    return ONE;
  }

  @Override
  public ExactReal of(BigRational value) {
    return new Rational(EXACT.of(value));
  }

  /** A finite number from the logarithms of the rationals. */
  public ExactReal of(Real<BigRational> value) {
    IntFunction<DyadicInterval> source =
        bits -> {
          Real.Bounds<BigRational> bounds = value.enclose(bits).orElseThrow();
          return DyadicInterval.of(bounds.lo(), bits).upTo(DyadicInterval.of(bounds.hi(), bits));
        };
    return intern(
        value,
        id ->
            new Formula(
                this, id, Operation.GIVEN, List.of(), EXACT.zero(), Interval.WHOLE, source));
  }

  @Override
  public ExactReal add(ExactReal a, ExactReal b) {
    if (a instanceof Rational x && b instanceof Rational y) {
      return new Rational(EXACT.add(x.rational(), y.rational()));
    }
    return isZero(a) ? b : isZero(b) ? a : commuting(Operation.ADD, a, b);
  }

  @Override
  public ExactReal subtract(ExactReal a, ExactReal b) {
    if (a instanceof Rational x && b instanceof Rational y) {
      return new Rational(EXACT.subtract(x.rational(), y.rational()));
    }
    return a.equals(b) ? ZERO : add(a, multiply(MINUS_ONE, b));
  }

  @Override
  public ExactReal multiply(ExactReal a, ExactReal b) {
    if (a instanceof Rational x && b instanceof Rational y) {
      return new Rational(EXACT.multiply(x.rational(), y.rational()));
    } else if (isZero(a) || isZero(b)) {
      return ZERO;
    } else if (a.equals(b) && a instanceof Formula root && root.operation == Operation.SQRT) {
      return operand(root);
    }
    return a.equals(ONE) ? b : b.equals(ONE) ? a : commuting(Operation.MULTIPLY, a, b);
  }

  @Override
  public ExactReal divide(ExactReal a, ExactReal b) {
    if (b instanceof Rational y) {
      return a instanceof Rational x
          ? new Rational(EXACT.divide(x.rational(), y.rational()))
          : multiply(a, new Rational(EXACT.divide(EXACT.one(), y.rational())));
    } else if (sign(b) == 0) {
      throw new ArithmeticException("division by zero");
    }
    return isZero(a) ? ZERO : a.equals(b) ? ONE : apply(Operation.DIVIDE, formula(a), formula(b));
  }

  @Override
  public ExactReal sqrt(ExactReal a) {
    int sign = sign(a);
    if (sign < 0) {
      throw new ArithmeticException(RationalValues.NO_ROOT);
    }
    return sign == 0 ? ZERO : function(Operation.SQRT, RationalValues::sqrt, a);
  }

  @Override
  public ExactReal exp(ExactReal a) {
    if (a instanceof Formula logarithm && logarithm.operation == Operation.LN) {
      return operand(logarithm);
    } else if (formula(a).inDoubles.lo() > MAX_EXPONENT) {
      throw past("an argument of exp is above %,d", MAX_EXPONENT);
    }
    return function(Operation.EXP, RationalValues::exp, a);
  }

  @Override
  public ExactReal ln(ExactReal a) {
    if (a instanceof Formula power && power.operation == Operation.EXP) {
      return operand(power);
    } else if (sign(a) <= 0) {
      throw new ArithmeticException(RationalValues.NO_LOGARITHM);
    }
    return function(Operation.LN, RationalValues::ln, a);
  }

  @Override
  public boolean less(ExactReal a, ExactReal b) {
    return compare(a, b) < 0;
  }

  @Override
  public boolean lessOrEqual(ExactReal a, ExactReal b) {
    return compare(a, b) <= 0;
  }

  @Override
  public boolean equal(ExactReal a, ExactReal b) {
    return compare(a, b) == 0;
  }

  @Override
  public ExactReal min(ExactReal a, ExactReal b) {
    return choose(a, b, order -> order <= 0).orElseGet(() -> subtract(a, excess(a, b)));
  }

  @Override
  public ExactReal max(ExactReal a, ExactReal b) {
    return choose(a, b, order -> order >= 0).orElseGet(() -> add(b, excess(a, b)));
  }

  @Override
  public ExactReal enclosed(ExactReal a) {
    hasLongFractions = true;
    return formula(a);
  }

  /** A formula counts as its enclosure. The field itself limits how many there are. */
  @Override
  public long bits(ExactReal a) {
    return a instanceof Formula formula
        ? 2L * Math.max(formula.precision, Refinement.FIRST_BITS)
        : EXACT.bits(a.rational());
  }

  @Override
  public Logarithms<ExactReal> logarithms() {
    return new RealLogarithms();
  }

  Real.Bounds<BigRational> bounds(Formula number) {
    Real.Bounds<BigRational> bounds = refinement.bounds(number);
    // Fractions that kept doubling, as in Newton's method, come near a short one without being it,
    // and the algebra is slow to find that out.
    return Refinement.shortFractionIn(bounds)
        .filter(guess -> !hasLongFractions)
        .filter(guess -> refinement.isShownZero(formula(subtract(number, new Rational(guess)))))
        .map(value -> new Real.Bounds<>(value, value))
        .orElse(bounds);
  }

  Real.Bounds<BigRational> bounds(Formula number, int bits) {
    return refinement.bounds(number, bits);
  }

  static UndecidedException past(String format, long limit) {
    return new UndecidedException(String.format(Locale.ROOT, format, limit));
  }

  private int sign(ExactReal a) {
    return compare(a, ZERO);
  }

  private int compare(ExactReal a, ExactReal b) {
    if (a instanceof Rational x && b instanceof Rational y) {
      return Rationals.compare(x.rational(), y.rational());
    }
    return order(a, b)
        .orElseThrow(
            () ->
                past(
                    "%,d bits do not tell two numbers apart, and no rule shows them equal",
                    MAX_BITS));
  }

  private OptionalInt order(ExactReal a, ExactReal b) {
    if (a instanceof Rational x && b instanceof Rational y) {
      return OptionalInt.of(Rationals.compare(x.rational(), y.rational()));
    }
    return a.equals(b) ? OptionalInt.of(0) : refinement.sign(formula(subtract(a, b)));
  }

  private Optional<ExactReal> choose(ExactReal a, ExactReal b, IntPredicate takesFirst) {
    OptionalInt order = order(a, b);
    return order.isEmpty()
        ? Optional.empty()
        : Optional.of(takesFirst.test(order.getAsInt()) ? a : b);
  }

  /** max(0, a − b), which has a value even where the order is undecided. */
  private ExactReal excess(ExactReal a, ExactReal b) {
    return apply(Operation.POSITIVE_PART, formula(subtract(a, b)));
  }

  private ExactReal function(
      Operation operation, Function<BigRational, Optional<BigRational>> exact, ExactReal a) {
    return (a instanceof Rational x ? exact.apply(x.rational()) : Optional.<BigRational>empty())
        .<ExactReal>map(Rational::new)
        .orElseGet(() -> apply(operation, formula(a)));
  }

  private static boolean isZero(ExactReal a) {
    return a instanceof Rational x && x.rational().signum() == 0;
  }

  private static ExactReal operand(Formula function) {
    Formula operand = function.first();
    return operand.operation == Operation.CONSTANT ? new Rational(operand.constant) : operand;
  }

  private Formula formula(ExactReal a) {
    if (a instanceof Formula formula) {
      if (!formula.field.equals(this)) {
        throw new IllegalStateException("this number belongs to another computation");
      }
      return formula;
    }
    BigRational value = a.rational();
    IntFunction<DyadicInterval> source = bits -> DyadicInterval.of(value, bits);
    return intern(
        value,
        id ->
            new Formula(
                this, id, Operation.CONSTANT, List.of(), value, Interval.of(value), source));
  }

  private Formula commuting(Operation operation, ExactReal a, ExactReal b) {
    Formula x = formula(a);
    Formula y = formula(b);
    return x.id < y.id ? apply(operation, x, y) : apply(operation, y, x);
  }

  private Formula apply(Operation operation, Formula... given) {
    List<Formula> operands = List.of(given);
    return intern(
        new Application(operation, operands),
        id -> {
          Interval inDoubles = operation.on(given[0].inDoubles, given[given.length - 1].inDoubles);
          return new Formula(this, id, operation, operands, EXACT.zero(), inDoubles, null);
        });
  }

  private Formula intern(Object key, IntFunction<Formula> withId) {
    if (formulas.size() >= MAX_FORMULAS) {
      throw past("it takes more than %,d operations on irrational numbers", MAX_FORMULAS);
    }
    return formulas.computeIfAbsent(key, unused -> withId.apply(formulas.size()));
  }
}
