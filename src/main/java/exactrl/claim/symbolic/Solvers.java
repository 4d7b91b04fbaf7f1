package exactrl.claim.symbolic;

import exactrl.claim.symbolic.PolynomialSolver.Method;
import java.util.List;
import java.util.stream.Stream;

/** Puts each question to the solver that suits it. No Z3 class is loaded until one is made. */
final class Solvers implements AutoCloseable {
  /** Where Z3 does not count its steps, each is taken to last this long at most. */
  private static final long NANOS_PER_STEP = 10_000;

  private static final long LEAST_NANOS = 5_000_000_000L;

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

  Answer solve(List<Literal> conditions, List<Term> unknowns) {
    if (conditions.stream().allMatch(Literal::linear)) {
      return linear.solve(conditions, unknowns);
    }
    for (int steps : effort.turns()) {
      for (PolynomialSolver solver : polynomial) {
        long nanos =
            Math.min(
                effort.deadline() - System.nanoTime(),
                Math.max(LEAST_NANOS, steps * NANOS_PER_STEP));
        Answer answer = solver.solve(conditions, unknowns, steps, nanos);
        if (!(answer instanceof Answer.Unknown)) {
          return answer;
        }
      }
    }
    return new Answer.Unknown();
  }

  @Override
  public void close() {
    linear.close();
    polynomial.forEach(PolynomialSolver::close);
  }
}
