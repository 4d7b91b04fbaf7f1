package exactrl.claim.solver;

import ch.obermuhlner.math.big.BigRational;
import com.microsoft.z3.AlgebraicNum;
import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.Context;
import com.microsoft.z3.Expr;
import com.microsoft.z3.Model;
import com.microsoft.z3.Params;
import com.microsoft.z3.RatNum;
import com.microsoft.z3.RealSort;
import com.microsoft.z3.Solver;
import com.microsoft.z3.Status;
import exactrl.field.Rationals;
import exactrl.symbolic.Condition;
import exactrl.symbolic.Paths.Branch;
import exactrl.symbolic.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One Z3 context, and the translation of terms into it and of models out of it. */
final class Z3Session implements AutoCloseable {
  /** Bounds on an irrational number are less than 1e-20 apart. */
  private static final int APPROXIMATION_DIGITS = 21;

  final Context context = new Context();
  private final Map<Term, Expr<RealSort>> terms = new HashMap<>();
  private final Map<Branch<Condition>, BoolExpr> literals = new HashMap<>();

  // Z3 reuses the numbers of freed terms, and its heuristics read them. Holding every object until
  // the end keeps its answers independent of when Java collects garbage.
  private final List<Object> held = new ArrayList<>();

  <O> O hold(O object) {
    held.add(object);
    return object;
  }

  void limit(Solver solver, int steps) {
    Params limits = hold(context.mkParams());
    limits.add("rlimit", steps);
    // Z3 would otherwise take Ctrl-C for itself.
    limits.add("ctrl_c", false);
    solver.setParameters(limits);
  }

  void add(Solver solver, Branch<Condition> literal) {
    solver.add(new BoolExpr[] {literals.computeIfAbsent(literal, this::translate)});
  }

  /** The answer of a solver that has just returned this status. */
  Feasibility answer(Solver solver, Status status, List<Term> unknowns) {
    if (status != Status.SATISFIABLE) {
      return status == Status.UNSATISFIABLE
          ? new Feasibility.Impossible()
          : new Feasibility.Unknown();
    }
    Model model = hold(solver.getModel());
    List<BigRational> lower = new ArrayList<>();
    List<BigRational> upper = new ArrayList<>();
    for (Term unknown : unknowns) {
      Expr<RealSort> value = hold(model.eval(translate(unknown), true));
      if (value instanceof AlgebraicNum irrational) {
        lower.add(rational(hold(irrational.toLower(APPROXIMATION_DIGITS))));
        upper.add(rational(hold(irrational.toUpper(APPROXIMATION_DIGITS))));
      } else if (value instanceof RatNum number) {
        lower.add(rational(number));
        upper.add(rational(number));
      } else {
        return new Feasibility.Unknown();
      }
    }
    return new Feasibility.Model(lower, upper);
  }

  private static BigRational rational(RatNum number) {
    return Rationals.parse(number.toString());
  }

  private BoolExpr translate(Branch<Condition> literal) {
    Condition condition = literal.question();
    Expr<RealSort> a = translate(condition.left());
    Expr<RealSort> b = translate(condition.right());
    BoolExpr fact =
        condition.relation() == Condition.Relation.LESS ? context.mkLt(a, b) : context.mkEq(a, b);
    return literal.holds() ? fact : context.mkNot(hold(fact));
  }

  /** A root, an exponential or a logarithm is an unknown, which {@link FunctionFacts} ties down. */
  Expr<RealSort> translate(Term term) {
    Expr<RealSort> known = terms.get(term);
    if (known == null) {
      known =
          term.operands.size() < 2
              ? leaf(term)
              : apply(term, translate(term.operands.get(0)), translate(term.operands.get(1)));
      terms.put(term, known);
    }
    return known;
  }

  private Expr<RealSort> leaf(Term term) {
    return term.constant.isPresent()
        ? context.mkReal(Rationals.format(term.constant.get()))
        : context.mkRealConst("x" + term.id);
  }

  @SuppressWarnings("unchecked")
  private Expr<RealSort> apply(Term term, Expr<RealSort> a, Expr<RealSort> b) {
    return switch (term.operation) {
      case ADD -> context.mkAdd(a, b);
      case SUBTRACT -> context.mkSub(a, b);
      case MULTIPLY -> context.mkMul(a, b);
      case DIVIDE -> context.mkDiv(a, b);
      case MIN -> context.mkITE(hold(context.mkLe(a, b)), a, b);
      case MAX -> context.mkITE(hold(context.mkLe(a, b)), b, a);
      case CONSTANT, UNKNOWN, SQRT, EXP, LN -> throw new IllegalArgumentException("not binary");
    };
  }

  @Override
  public void close() {
    context.close();
  }
}
