package exactrl.claim.solver;

import ch.obermuhlner.math.big.BigRational;
import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.Context;
import com.microsoft.z3.Expr;
import com.microsoft.z3.RealSort;
import com.microsoft.z3.Solver;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.field.Rationals;
import exactrl.symbolic.FunctionTerms;
import exactrl.symbolic.Term;
import java.util.List;

/**
 * What Z3 is told of functions. A root is defined exactly. Of exp and ln it gets some true facts,
 * so that "impossible" is still a proof, but a model may be none.
 */
final class FunctionFacts {
  /** The most exponentials and logarithms that are related in pairs, and in triples. */
  private static final int MAX_PAIRED = 12;

  private static final int MAX_TRIPLED = 4;

  /** y = exp x, which is also x = ln y. */
  private record Point(Expr<RealSort> x, Expr<RealSort> y) {}

  private final Z3Session session;
  private final Context z3;
  private final Solver solver;

  FunctionFacts(Z3Session session, Solver solver) {
    this.session = session;
    this.z3 = session.context;
    this.solver = solver;
  }

  void add(FunctionTerms functions) {
    for (Term term : functions.roots()) {
      Expr<RealSort> root = session.translate(term);
      state(z3.mkGe(root, number(BigRational.ZERO)));
      state(equal(times(root, root), session.translate(term.operands.get(0))));
    }
    List<Point> points = functions.transcendental().stream().map(this::point).toList();
    points.forEach(this::boundByTangents);
    functions.transcendental().forEach(this::boundIfConstant);
    for (int i = 0; points.size() <= MAX_PAIRED && i < points.size(); i++) {
      for (int j = 0; j < i; j++) {
        relate(points.get(i), points.get(j));
        for (int k = 0; points.size() <= MAX_TRIPLED && k < points.size(); k++) {
          if (k != i && k != j) {
            relate(product(points.get(i), points.get(j)), points.get(k));
          }
        }
      }
    }
  }

  private Point point(Term term) {
    Expr<RealSort> value = session.translate(term);
    Expr<RealSort> operand = session.translate(term.operands.get(0));
    return term.operation == Term.Operation.EXP
        ? new Point(operand, value)
        : new Point(value, operand);
  }

  private Point product(Point a, Point b) {
    return new Point(plus(a.x, b.x), times(a.y, b.y));
  }

  /** y &gt; 0. And 1 + x &lt; y, and the same for (−x, 1/y), except at (0, 1). */
  private void boundByTangents(Point p) {
    Point origin = new Point(number(BigRational.ZERO), number(BigRational.ONE));
    state(less(origin.x, p.y));
    relate(p, origin);
    BoolExpr atOrigin = equal(p.x, origin.x);
    state(z3.mkOr(atOrigin, less(plus(origin.y, p.x), p.y)));
    state(z3.mkOr(atOrigin, less(p.y, plus(origin.y, times(p.x, p.y)))));
  }

  private void boundIfConstant(Term term) {
    Interval value =
        term.operands
            .get(0)
            .constant
            .map(Interval::of)
            .map(operand -> term.operation == Term.Operation.EXP ? operand.exp() : operand.ln())
            .orElse(Interval.WHOLE);
    if (Double.isFinite(value.lo()) && Double.isFinite(value.hi())) {
      state(z3.mkGe(session.translate(term), number(Doubles.exactly(value.lo()))));
      state(z3.mkLe(session.translate(term), number(Doubles.exactly(value.hi()))));
    }
  }

  /** exp is strictly increasing. */
  private void relate(Point a, Point b) {
    state(z3.mkIff(less(a.x, b.x), less(a.y, b.y)));
    state(z3.mkIff(less(b.x, a.x), less(b.y, a.y)));
  }

  private void state(BoolExpr fact) {
    solver.add(new BoolExpr[] {session.hold(fact)});
  }

  private Expr<RealSort> number(BigRational value) {
    return session.hold(z3.mkReal(Rationals.format(value)));
  }

  @SuppressWarnings("unchecked")
  private Expr<RealSort> plus(Expr<RealSort> a, Expr<RealSort> b) {
    return session.hold(z3.mkAdd(a, b));
  }

  @SuppressWarnings("unchecked")
  private Expr<RealSort> times(Expr<RealSort> a, Expr<RealSort> b) {
    return session.hold(z3.mkMul(a, b));
  }

  private BoolExpr less(Expr<RealSort> a, Expr<RealSort> b) {
    return session.hold(z3.mkLt(a, b));
  }

  private BoolExpr equal(Expr<RealSort> a, Expr<RealSort> b) {
    return session.hold(z3.mkEq(a, b));
  }
}
