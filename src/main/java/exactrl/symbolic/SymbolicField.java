package exactrl.symbolic;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Field;
import exactrl.field.IrrationalException;
import exactrl.field.Rationals;
import exactrl.symbolic.Condition.Relation;
import exactrl.symbolic.Term.Operation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/**
 * The reals, with unknowns. Arithmetic builds terms, and a comparison that depends on an unknown
 * takes the outcome that the present path gives it. For one thread.
 */
public final class SymbolicField implements Field<Term> {
  /** Terms in the proof at one size. */
  public static final int MAX_TERMS = 500_000;

  /** Levels of one term. */
  public static final int MAX_DEPTH = 500;

  /** Bits in all the constants of the proof at one size. */
  public static final long MAX_BITS = 1L << 28;

  /** Comparisons on one path. */
  public static final int MAX_BRANCHES = 400;

  private record Application(Operation operation, Term a, Term b) {}

  private final Paths<Condition> paths;
  private final boolean splitsExtrema;
  private final Map<Object, Term> terms = new HashMap<>();
  private final Term zero;
  private final Term one;
  private long bits;

  /**
   * @param splitsExtrema whether min and max of linear terms fork, or stay terms
   */
  public SymbolicField(Paths<Condition> paths, boolean splitsExtrema) {
    this.splitsExtrema = splitsExtrema;
    this.paths = paths;
    this.zero = of(Rationals.of(0));
    this.one = of(Rationals.of(1));
  }

  /** The unknown with this number. */
  public Term unknown(int number) {
    return intern(number, Operation.UNKNOWN, List.of(), Optional.empty());
  }

  @Override
  public Term zero() {
    return zero;
  }

  @Override
  public Term one() {
    return one;
  }

  @Override
  public Term of(BigRational value) {
    BigRational reduced = Rationals.reduce(value);
    return intern(reduced, Operation.CONSTANT, List.of(), Optional.of(reduced));
  }

  @Override
  public Term add(Term a, Term b) {
    return a.equals(zero) ? b : b.equals(zero) ? a : commuting(Operation.ADD, EXACT::add, a, b);
  }

  @Override
  public Term subtract(Term a, Term b) {
    return b.equals(zero)
        ? a
        : a.equals(b) ? zero : apply(Operation.SUBTRACT, EXACT::subtract, a, b);
  }

  @Override
  public Term multiply(Term a, Term b) {
    if (a.equals(zero) || b.equals(zero)) {
      return zero;
    }
    return a.equals(one)
        ? b
        : b.equals(one) ? a : commuting(Operation.MULTIPLY, EXACT::multiply, a, b);
  }

  /** Forks on b = 0, where it throws as the exact field does. */
  @Override
  public Term divide(Term a, Term b) {
    if (equal(b, zero)) {
      throw new ArithmeticException("division by zero");
    }
    return b.equals(one) || a.equals(zero) ? a : apply(Operation.DIVIDE, EXACT::divide, a, b);
  }

  @Override
  public Term min(Term a, Term b) {
    if (splitsExtrema && a.linear && b.linear) {
      return less(b, a) ? b : a;
    }
    return a.equals(b) ? a : commuting(Operation.MIN, EXACT::min, a, b);
  }

  @Override
  public Term max(Term a, Term b) {
    if (splitsExtrema && a.linear && b.linear) {
      return less(a, b) ? b : a;
    }
    return a.equals(b) ? a : commuting(Operation.MAX, EXACT::max, a, b);
  }

  /** Forks on a &lt; 0, where it throws as the exact field does. */
  @Override
  public Term sqrt(Term a) {
    if (less(a, zero)) {
      throw new ArithmeticException("the square root of a negative number");
    }
    return function(Operation.SQRT, EXACT::sqrt, a);
  }

  @Override
  public Term exp(Term a) {
    return function(Operation.EXP, EXACT::exp, a);
  }

  /** Forks on a ≤ 0, where it throws as the exact field does. */
  @Override
  public Term ln(Term a) {
    if (!less(zero, a)) {
      throw new ArithmeticException("the logarithm of a number that is not positive");
    }
    return function(Operation.LN, EXACT::ln, a);
  }

  @Override
  public long bits(Term a) {
    return a.constant.map(EXACT::bits).orElse(0L);
  }

  private Term function(Operation operation, UnaryOperator<BigRational> exact, Term a) {
    try {
      if (a.constant.isPresent()) {
        return of(exact.apply(a.constant.get()));
      }
    } catch (IrrationalException e) {
      // It stays a term, like a function of an unknown.
    }
    return intern(new Application(operation, a, a), operation, List.of(a), Optional.empty());
  }

  @Override
  public boolean less(Term a, Term b) {
    if (a.constant.isPresent() && b.constant.isPresent()) {
      return EXACT.less(a.constant.get(), b.constant.get());
    }
    return !a.equals(b) && decide(new Condition(Relation.LESS, a, b));
  }

  @Override
  public boolean lessOrEqual(Term a, Term b) {
    return !less(b, a);
  }

  @Override
  public boolean equal(Term a, Term b) {
    if (a.equals(b) || (a.constant.isPresent() && b.constant.isPresent())) {
      return a.equals(b);
    }
    return a.id > b.id ? equal(b, a) : decide(new Condition(Relation.EQUAL, a, b));
  }

  private boolean decide(Condition condition) {
    boolean holds = paths.decide(condition);
    BeyondReach.past(paths.depth(), MAX_BRANCHES, "comparisons on one path");
    return holds;
  }

  private Term commuting(Operation operation, BinaryOperator<BigRational> exact, Term a, Term b) {
    return a.id < b.id ? apply(operation, exact, a, b) : apply(operation, exact, b, a);
  }

  private Term apply(Operation operation, BinaryOperator<BigRational> exact, Term a, Term b) {
    if (a.constant.isPresent() && b.constant.isPresent()) {
      return of(exact.apply(a.constant.get(), b.constant.get()));
    }
    return intern(new Application(operation, a, b), operation, List.of(a, b), Optional.empty());
  }

  private Term intern(
      Object key, Operation operation, List<Term> operands, Optional<BigRational> constant) {
    Term term = terms.get(key);
    if (term == null) {
      term = new Term(terms.size(), operation, operands, constant);
      BeyondReach.past(terms.size(), MAX_TERMS, "terms");
      BeyondReach.past(term.depth, MAX_DEPTH, "levels in one term");
      if (constant.isPresent()) {
        bits +=
            constant.get().getNumeratorBigInteger().bitLength()
                + constant.get().getDenominatorBigInteger().bitLength();
        BeyondReach.past((double) bits, MAX_BITS, "bits of constants");
      }
      terms.put(key, term);
    }
    return term;
  }
}
