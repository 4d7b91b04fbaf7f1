package exactrl.claim.solver;

import exactrl.OptionalLibrary;
import exactrl.claim.solver.PolynomialSolver.Method;
import exactrl.symbolic.BeyondReach;
import exactrl.symbolic.Condition;
import exactrl.symbolic.Paths.Branch;
import exactrl.symbolic.SymbolicField;
import exactrl.symbolic.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts each question to the solver that suits it. No Z3 class is loaded until one is made. */
public final class Solvers implements AutoCloseable {
  private final Effort effort;
  private final LinearSolver linear;

  /** Each combination of states and counts asks many of the same questions again. */
  private final Map<List<Branch<Condition>>, Boolean> consistent = new HashMap<>();

  private @Nullable SolverProcess polynomial;

  private Solvers(Effort effort) {
    this.effort = effort;
    this.linear = new LinearSolver(effort.steps());
  }

  /**
   * Starts Z3.
   *
   * @throws BeyondReach if there is none for this machine
   */
  public static Solvers open(Effort effort) {
    try {
      return new Solvers(effort);
    } catch (LinkageError e) {
      throw BeyondReach.cutShort(
          "Z3 did not load; " + OptionalLibrary.Z3.advice() + ", on a platform that it supports");
    }
  }

  /** False only if the path's last condition is linear and contradicts the linear ones before. */
  public boolean isPossible(List<Branch<Condition>> path) {
    return !isLinear(path.get(path.size() - 1))
        || consistent.computeIfAbsent(
            path.stream().filter(Solvers::isLinear).toList(), linear::isConsistent);
  }

  /** Whether some values of the unknowns follow a path, and which. */
  public Feasibility solve(
      List<Branch<Condition>> taken, SymbolicField field, List<Term> unknowns) {
    List<Branch<Condition>> path = new ArrayList<>(taken);
    Feasibility answer = solve(path, unknowns);
    // An irrational value is often the solver's whim: fix the unknowns at rationals, one by one.
    for (int i = 0;
        i < unknowns.size() && answer instanceof Feasibility.Model model && !model.isRational();
        i++) {
      Term value = field.of(model.shortNear(i));
      path.add(new Branch<>(new Condition(Condition.Relation.EQUAL, unknowns.get(i), value), true));
      Feasibility fixed = solve(path, unknowns);
      if (fixed instanceof Feasibility.Model) {
        answer = fixed;
      } else {
        path.remove(path.size() - 1);
      }
    }
    return answer;
  }

  private static boolean isLinear(Branch<Condition> branch) {
    return branch.question().linear();
  }

  private Feasibility solve(List<Branch<Condition>> conditions, List<Term> unknowns) {
    if (conditions.stream().allMatch(Solvers::isLinear)) {
      return linear.solve(conditions, unknowns);
    }
    for (int steps : effort.turns()) {
      for (Method method : Method.values()) {
        boolean first = polynomial == null;
        polynomial = polynomial == null ? SolverProcess.acquire() : polynomial;
        Feasibility answer =
            polynomial.ask(
                new Wire.Question(first, method, steps, conditions, unknowns), effort.deadline());
        if (!(answer instanceof Feasibility.Unknown)) {
          return answer;
        }
      }
    }
    return new Feasibility.Unknown();
  }

  @Override
  public void close() {
    linear.close();
    if (polynomial != null) {
      polynomial.release();
    }
  }
}
