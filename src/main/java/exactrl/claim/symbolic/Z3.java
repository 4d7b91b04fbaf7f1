package exactrl.claim.symbolic;

import ch.obermuhlner.math.big.BigRational;
import com.microsoft.z3.AlgebraicNum;
import com.microsoft.z3.ArithExpr;
import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.Context;
import com.microsoft.z3.Expr;
import com.microsoft.z3.Model;
import com.microsoft.z3.Params;
import com.microsoft.z3.RatNum;
import com.microsoft.z3.RealSort;
import com.microsoft.z3.Solver;
import com.microsoft.z3.Status;
import com.microsoft.z3.Tactic;
import com.microsoft.z3.Z3Exception;
import exactrl.field.Rationals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The only class that refers to Z3, so that all else works without it. */
final class Z3 implements AutoCloseable {
  private static final int APPROXIMATION_DIGITS = 12;

  private final Context context = new Context();
  private final int effort;
  private final long deadline;
  private final Solver linear = context.mkSimpleSolver();
  private final List<Literal> asserted = new ArrayList<>();
  private final List<Solver> nonlinear = new ArrayList<>();
  private final Map<Term, Expr<RealSort>> terms = new HashMap<>();
  private final Map<Literal, BoolExpr> literals = new HashMap<>();

  // Z3 reuses the numbers of freed terms, and its heuristics read them. Holding every object until
  // the end keeps its answers independent of when Java collects garbage.
  private final List<Object> held = new ArrayList<>();

  Z3(int effort, long deadline) {
    this.effort = effort;
    this.deadline = deadline;
    limit(linear, effort);
  }

  /** False only if these linear conditions have no solution. */
  boolean mayBeConsistent(List<Literal> conditions) {
    return checkLinear(conditions) != Status.UNSATISFIABLE;
  }

  Answer solve(List<Literal> path, List<Term> unknowns) {
    if (path.stream().allMatch(Literal::linear)) {
      return answer(linear, checkLinear(path), unknowns);
    }
    if (nonlinear.isEmpty()) {
      nonlinear.addAll(strategies());
    }
    // No one method is best, so each gets a short turn before any gets a long one.
    for (int steps : new int[] {effort / 16 + 1, effort}) {
      for (Solver solver : nonlinear) {
        solver.reset();
        limit(solver, steps);
        solver.add(path.stream().map(this::translate).toArray(BoolExpr[]::new));
        long t0 = System.nanoTime();
        Status status = check(solver);
        if (Boolean.getBoolean("z3log")) System.err.println("Z3 " + nonlinear.indexOf(solver) + " " + steps + " " + status + " " + (System.nanoTime() - t0) / 1000000);
        if (status != Status.UNKNOWN) {
          return answer(solver, status, unknowns);
        }
      }
    }
    return new Answer.Unknown();
  }

  private List<Solver> strategies() {
    Params expanding = hold(context.mkParams());
    expanding.add("som", true);
    expanding.add("som_blowup", 10_000);
    Tactic expand = hold(context.usingParams(tactic("simplify"), expanding));
    Tactic eliminate = hold(context.andThen(tactic("simplify"), tactic("solve-eqs")));
    return List.of(
        context.mkSolver(hold(context.andThen(eliminate, expand, tactic("qfnra-nlsat")))),
        context.mkSolver(tactic("smt")));
  }

  private Status checkLinear(List<Literal> conditions) {
    int shared = 0;
    while (shared < Math.min(asserted.size(), conditions.size())
        && asserted.get(shared).equals(conditions.get(shared))) {
      shared++;
    }
    linear.pop(asserted.size() - shared);
    asserted.subList(shared, asserted.size()).clear();
    for (Literal condition : conditions.subList(shared, conditions.size())) {
      linear.push();
      linear.add(new BoolExpr[] {translate(condition)});
      asserted.add(condition);
    }
    return check(linear);
  }

  private void limit(Solver solver, int steps) {
    long millis = TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime());
    Params limits = hold(context.mkParams());
    limits.add("rlimit", steps);
    limits.add("timeout", (int) Math.max(1, Math.min(millis + 1, Integer.MAX_VALUE)));
    // Z3 would otherwise take Ctrl-C for itself.
    limits.add("ctrl_c", false);
    solver.setParameters(limits);
  }

  private Status check(Solver solver) {
    Status status;
    try {
      status = solver.check();
    } catch (Z3Exception e) {
      throw new BeyondReach("Z3 failed: " + e.getMessage());
    }
    if (System.nanoTime() - deadline > 0) {
      throw new BeyondReach("the time ran out");
    }
    return status;
  }

  private Answer answer(Solver solver, Status status, List<Term> unknowns) {
    if (status != Status.SATISFIABLE) {
      return status == Status.UNSATISFIABLE ? new Answer.Impossible() : new Answer.Unknown();
    }
    Answer.Model first = model(solver, unknowns);
    // Irrational values are often the solver's whim: fix one at a rational, and ask again.
    Answer.Model model = first;
    for (int i = 0; i < unknowns.size() && !model.exact(); i++) {
      Expr<RealSort> unknown = translate(unknowns.get(i));
      solver.add(new BoolExpr[] {hold(context.mkEq(unknown, number(model.values().get(i))))});
      if (check(solver) != Status.SATISFIABLE) {
        return first;
      }
      model = model(solver, unknowns);
    }
    return model;
  }

  private Answer.Model model(Solver solver, List<Term> unknowns) {
    Model model = hold(solver.getModel());
    List<BigRational> values = new ArrayList<>();
    boolean exact = true;
    for (Term unknown : unknowns) {
      Expr<RealSort> value = hold(model.eval(translate(unknown), true));
      if (value instanceof AlgebraicNum irrational) {
        value = hold(irrational.toLower(APPROXIMATION_DIGITS));
        exact = false;
      }
      if (!(value instanceof RatNum)) {
        throw new BeyondReach("Z3 gave a model that is not made of numbers");
      }
      values.add(Rationals.parse(value.toString()));
    }
    return new Answer.Model(values, exact);
  }

  private BoolExpr translate(Literal literal) {
    return literals.computeIfAbsent(
        literal,
        unused -> {
          Expr<RealSort> a = translate(literal.left());
          Expr<RealSort> b = translate(literal.right());
          BoolExpr fact =
              literal.relation() == Literal.Relation.LESS ? context.mkLt(a, b) : context.mkEq(a, b);
          return literal.holds() ? fact : context.mkNot(hold(fact));
        });
  }

  private Expr<RealSort> translate(Term term) {
    Expr<RealSort> known = terms.get(term);
    if (known == null) {
      known =
          term.operands.isEmpty()
              ? term.constant.map(this::number).orElseGet(() -> context.mkRealConst("x" + term.id))
              : apply(term, translate(term.operands.get(0)), translate(term.operands.get(1)));
      terms.put(term, known);
    }
    return known;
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
      case CONSTANT, UNKNOWN -> throw new IllegalArgumentException("a leaf has no operands");
    };
  }

  private ArithExpr<RealSort> number(BigRational value) {
    return hold(context.mkReal(Rationals.format(value)));
  }

  private Tactic tactic(String name) {
    return hold(context.mkTactic(name));
  }

  private <O> O hold(O object) {
    held.add(object);
    return object;
  }

  @Override
  public void close() {
    context.close();
    held.clear();
  }
}
