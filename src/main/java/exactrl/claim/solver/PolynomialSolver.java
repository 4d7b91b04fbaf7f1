package exactrl.claim.solver;

import com.microsoft.z3.Context;
import com.microsoft.z3.Params;
import com.microsoft.z3.Solver;
import com.microsoft.z3.Tactic;
import com.microsoft.z3.Z3Exception;
import exactrl.symbolic.Condition;
import exactrl.symbolic.FunctionTerms;
import exactrl.symbolic.Paths.Branch;
import exactrl.symbolic.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of Z3's methods for any conditions. It runs in a {@link SolverProcess}. */
final class PolynomialSolver implements AutoCloseable {
  enum Method {
    /** Expansion, which settles identities, and then cylindrical decomposition. */
    DECOMPOSITION,
    /** Linear reasoning with lemmas on the signs and the order of products. */
    LEMMAS
  }

  private record Engine(Z3Session session, Solver solver) {}

  private final Method method;

  private @Nullable Engine engine;

  PolynomialSolver(Method method) {
    this.method = method;
  }

  Feasibility solve(List<Branch<Condition>> conditions, List<Term> unknowns, int steps) {
    Feasibility answer;
    try {
      Engine current = engine();
      current.solver().reset();
      current.session().limit(current.solver(), steps);
      conditions.forEach(condition -> current.session().add(current.solver(), condition));
      new FunctionFacts(current.session(), current.solver()).add(FunctionTerms.of(conditions));
      answer = current.session().answer(current.solver(), current.solver().check(), unknowns);
    } catch (Z3Exception e) {
      answer = new Feasibility.Unknown();
    }
    // A tactic that was cut short keeps half of its work, and then answers the next question
    // wrongly.
    if (answer instanceof Feasibility.Unknown) {
      close();
    }
    return answer;
  }

  private Engine engine() {
    if (engine == null) {
      Z3Session session = new Z3Session();
      engine = new Engine(session, session.context.mkSolver(session.hold(tactic(session))));
    }
    return engine;
  }

  private Tactic tactic(Z3Session session) {
    Context context = session.context;
    Params options = session.hold(context.mkParams());
    if (method == Method.LEMMAS) {
      options.add("arith.nl.nra", false);
      return context.usingParams(session.hold(context.mkTactic("smt")), options);
    }
    options.add("som", true);
    options.add("som_blowup", 10_000);
    Tactic expand = context.usingParams(session.hold(context.mkTactic("simplify")), options);
    return context.andThen(
        session.hold(context.mkTactic("simplify")),
        session.hold(context.mkTactic("solve-eqs")),
        session.hold(expand),
        session.hold(context.mkTactic("qfnra-nlsat")));
  }

  /** Forgets all questions so far. It can be asked again. */
  @Override
  public void close() {
    if (engine != null) {
      engine.session().close();
      engine = null;
    }
  }
}
