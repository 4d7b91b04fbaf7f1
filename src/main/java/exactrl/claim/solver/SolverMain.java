package exactrl.claim.solver;

import exactrl.claim.solver.PolynomialSolver.Method;
import java.io.File;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/**
 * The program of a {@link SolverProcess}. Z3 works on a second thread, so that the end of the input
 * ends the program at once, whatever Z3 is doing.
 */
final class SolverMain {
  private static final long STACK_BYTES = 64L << 20;

  private final Wire wire = new Wire(System.in, System.out);
  private final Map<Method, PolynomialSolver> solvers = new EnumMap<>(Method.class);

  public static void main(String[] args) {
    // The folder is this process's own. Registered first, it is deleted after Z3's files in it.
    new File(System.getProperty("java.io.tmpdir")).deleteOnExit();
    SolverMain program = new SolverMain();
    Executor z3 =
        Executors.newSingleThreadExecutor(work -> new Thread(null, work, "z3", STACK_BYTES));
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> System.exit(1));
    try {
      while (true) {
        Wire.Question question = program.wire.readQuestion();
        z3.execute(() -> program.answer(question));
      }
    } catch (IOException endOfInput) {
      System.exit(0);
    }
  }

  private void answer(Wire.Question question) {
    if (question.first()) {
      solvers.values().forEach(PolynomialSolver::close);
    }
    PolynomialSolver solver = solvers.computeIfAbsent(question.method(), PolynomialSolver::new);
    try {
      wire.write(solver.solve(question.conditions(), question.unknowns(), question.steps()));
    } catch (IOException nobodyListens) {
      System.exit(0);
    }
  }
}
