package exactrl.claim.symbolic;

import exactrl.claim.symbolic.PolynomialSolver.Method;
import java.util.List;
import java.util.stream.Stream;

/** Puts each question to the solver that suits it. No Z3 class is loaded until one is made. */
final class Solvers implements AutoCloseable {
  private final Effort effort;
  private final LinearSolver linear;
  private final List<PolynomialSolver> polynomial;

  Solvers(Effort effort) {
    this.effort = effort;
    this.linear = new LinearSolver(effort.steps());
    this.polynomial = Stream.of(Method.values()).map(PolynomialSolver::new).toList();
  }

  boolean isConsistent(List<Literal> linearConditions) {
    return linear.isConsistent(linearConditions);
  }

  Feasibility solve(List<Literal> conditions, List<Term> unknowns) {
    if (conditions.stream().allMatch(Literal::linear)) {
      return linear.solve(conditions, unknowns);
    }
    for (int steps : effort.turns()) {
      for (PolynomialSolver solver : polynomial) {
        Feasibility answer = solver.solve(conditions, unknowns, steps, effort.deadline());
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
    polynomial.forEach(PolynomialSolver::close);
  }
}
