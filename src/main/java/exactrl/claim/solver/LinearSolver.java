package exactrl.claim.solver;

import com.microsoft.z3.Params;
import com.microsoft.z3.Solver;
import com.microsoft.z3.Status;
import com.microsoft.z3.Z3Exception;
import exactrl.symbolic.BeyondReach;
import exactrl.symbolic.Condition;
import exactrl.symbolic.Paths.Branch;
import exactrl.symbolic.Term;
import java.util.ArrayList;
import java.util.List;

/**
 * Decides piecewise linear conditions, keeping the start that one question shares with the last.
 */
final class LinearSolver implements AutoCloseable {
  /** Z3's plain simplex, which answers such small questions twice as fast as its default. */
  private static final int SIMPLEX = 2;

  private final Z3Session session = new Z3Session();
  private final Solver solver = session.context.mkSimpleSolver();
  private final List<Branch<Condition>> asserted = new ArrayList<>();

  LinearSolver(int steps) {
    session.limit(solver, steps);
    Params options = session.hold(session.context.mkParams());
    options.add("arith.solver", SIMPLEX);
    solver.setParameters(options);
  }

  boolean isConsistent(List<Branch<Condition>> conditions) {
    return check(conditions) == Status.SATISFIABLE;
  }

  Feasibility solve(List<Branch<Condition>> conditions, List<Term> unknowns) {
    return session.answer(solver, check(conditions), unknowns);
  }

  private Status check(List<Branch<Condition>> conditions) {
    int shared = 0;
    while (shared < Math.min(asserted.size(), conditions.size())
        && asserted.get(shared).equals(conditions.get(shared))) {
      shared++;
    }
    Status status;
    try {
      solver.pop(asserted.size() - shared);
      asserted.subList(shared, asserted.size()).clear();
      for (Branch<Condition> condition : conditions.subList(shared, conditions.size())) {
        solver.push();
        session.add(solver, condition);
        asserted.add(condition);
      }
      status = solver.check();
    } catch (Z3Exception e) {
      throw new BeyondReach("Z3 stopped: " + e.getMessage());
    }
    // A solver that was cut short is not trusted with another question.
    if (status == Status.UNKNOWN) {
      throw new BeyondReach(BeyondReach.OUT_OF_STEPS);
    }
    return status;
  }

  @Override
  public void close() {
    session.close();
  }
}
