package exactrl.claim.solver;

import com.microsoft.z3.Context;
import com.microsoft.z3.Params;
import com.microsoft.z3.Solver;
import com.microsoft.z3.Tactic;
import com.microsoft.z3.Z3Exception;
import exactrl.symbolic.BeyondReach;
import exactrl.symbolic.Condition;
import exactrl.symbolic.FunctionTerms;
import exactrl.symbolic.Paths.Branch;
import exactrl.symbolic.Term;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * One of Z3's methods for any conditions. It runs on a thread of its own, since on large
 * polynomials Z3 heeds neither its limit of steps nor an interruption, and must be left behind.
 */
final class PolynomialSolver implements AutoCloseable {
  enum Method {
    /** Expansion, which settles identities, and then cylindrical decomposition. */
    DECOMPOSITION,
    /** Linear reasoning with lemmas on the signs and the order of products. */
    LEMMAS
  }

  /** Where Z3 does not count its steps, each is taken to need this much processor time at most. */
  private static final long NANOS_PER_STEP = 10_000;

  private static final long LEAST_NANOS = 5_000_000_000L;
  private static final long POLL_MILLIS = 50;
  private static final long STACK_BYTES = 64L << 20;

  private record Engine(Z3Session session, Solver solver) {}

  private final Method method;
  private final ExecutorService worker = Executors.newSingleThreadExecutor(this::daemon);
  private @Nullable Thread thread;
  private @Nullable Engine engine;

  PolynomialSolver(Method method) {
    this.method = method;
  }

  /** Gives up at the deadline, which is a {@link System#nanoTime}. */
  Feasibility solve(
      List<Branch<Condition>> conditions, List<Term> unknowns, int steps, long deadline) {
    long allowed = workedNanos() + Math.max(LEAST_NANOS, steps * NANOS_PER_STEP);
    Future<Feasibility> answer = worker.submit(() -> ask(conditions, unknowns, steps));
    try {
      while (!isDoneSoon(answer)) {
        if (System.nanoTime() - deadline > 0) {
          interrupt();
          throw BeyondReach.cutShort("the time ran out");
        } else if (workedNanos() > allowed) {
          interrupt();
          throw new BeyondReach("Z3 used the processor time that its steps allow");
        }
      }
      return answer.get();
    } catch (InterruptedException e) {
      interrupt();
      Thread.currentThread().interrupt();
      throw BeyondReach.cutShort("the proof was interrupted");
    } catch (ExecutionException e) {
      throw new IllegalStateException(e.getCause());
    }
  }

  private static boolean isDoneSoon(Future<Feasibility> answer)
      throws InterruptedException, ExecutionException {
    try {
      answer.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
      return true;
    } catch (TimeoutException e) {
      return false;
    }
  }

  /** The worker's processor time, which a busy machine does not stretch; 0 if it is not known. */
  private long workedNanos() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    return thread == null || !threads.isThreadCpuTimeSupported()
        ? 0
        : Math.max(0, threads.getThreadCpuTime(thread.getId()));
  }

  private Feasibility ask(List<Branch<Condition>> conditions, List<Term> unknowns, int steps) {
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
      discard();
    }
    return answer;
  }

  private synchronized Engine engine() {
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

  private synchronized void interrupt() {
    if (engine != null) {
      engine.session().context.interrupt();
    }
  }

  private synchronized void discard() {
    if (engine != null) {
      engine.session().close();
      engine = null;
    }
  }

  private Thread daemon(Runnable work) {
    thread = new Thread(null, work, "z3", STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }

  @Override
  public void close() {
    worker.execute(this::discard);
    worker.shutdown();
  }
}
