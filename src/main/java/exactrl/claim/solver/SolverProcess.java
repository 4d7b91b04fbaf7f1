package exactrl.claim.solver;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Deadline;
import exactrl.symbolic.BeyondReach;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/**
 * A second JVM, in which Z3 answers questions about polynomials. On those, even of degree 8, Z3 can
 * go on for minutes without heeding its limit of steps or an interruption, and only a process can
 * be stopped. It ends when its input does, and so never outlives this program.
 */
final class SolverProcess {
  /** Where Z3 does not count its steps, each is taken to need this much processor time at most. */
  private static final Duration PER_STEP = Duration.ofNanos(10_000);

  private static final Duration LEAST_ALLOWED = Duration.ofSeconds(5);
  private static final long POLL_MILLIS = 50;

  /** Starting one takes longer than most proofs, so it waits this long for the next. */
  private static final long IDLE_SECONDS = 60;

  private static final Deque<SolverProcess> IDLE = new ConcurrentLinkedDeque<>();

  private static final AtomicBoolean HAS_HOOK = new AtomicBoolean();

  private final Process process;
  private final Wire wire;

  /** Waits for the answers, since a read from a pipe has no time limit. */
  private final ExecutorService messenger =
      Executors.newSingleThreadExecutor(SolverProcess::daemon);

  private SolverProcess(Process process) {
    this.process = process;
    this.wire = new Wire(process.getInputStream(), process.getOutputStream());
  }

  /** An idle one, or else a new one. It serves one proof until it is released. */
  static SolverProcess acquire() {
    SolverProcess idle = IDLE.pollLast();
    if (idle != null) {
      return idle.process.isAlive() ? idle : acquire();
    }
    try {
      if (!HAS_HOOK.getAndSet(true)) {
        // At its exit the JVM would otherwise wait 0.3 s for the thread that watches a child.
        Runtime.getRuntime()
            .addShutdownHook(new Thread(() -> IDLE.forEach(SolverProcess::endIfIdle)));
      }
      return start();
    } catch (IOException | ClassNotFoundException | URISyntaxException | RuntimeException e) {
      throw BeyondReach.cutShort("the process for Z3 did not start: " + e.getMessage());
    }
  }

  /**
   * Z3 unpacks its native library into a folder of this process alone. The process deletes that as
   * it ends, and this program does if the process was killed or crashed.
   */
  private static SolverProcess start()
      throws IOException, ClassNotFoundException, URISyntaxException {
    String classPath = classPath();
    File folder = Files.createTempDirectory("exactrl-z3-").toFile();
    try {
      Process process = command(classPath, folder).start();
      var unused = process.onExit().thenRun(() -> delete(folder));
      return new SolverProcess(process);
    } catch (IOException | RuntimeException e) {
      delete(folder);
      throw e;
    }
  }

  private static void delete(File file) {
    Optional.ofNullable(file.listFiles()).stream()
        .flatMap(Stream::of)
        .forEach(SolverProcess::delete);
    file.delete();
  }

  /**
   * @throws BeyondReach if Z3 had to be stopped, which ends the process
   */
  Feasibility ask(Wire.Question question, Deadline deadline) {
    Future<Feasibility> answer =
        messenger.submit(
            () -> {
              wire.write(question);
              return wire.readAnswer();
            });
    try {
      return await(answer, PER_STEP.multipliedBy(question.steps()), deadline);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw stop(BeyondReach.cutShort("the proof was interrupted"));
    } catch (ExecutionException e) {
      throw stop(BeyondReach.cutShort("the process for Z3 ended without an answer"));
    }
  }

  /** Keeps it for the next proof, unless it was stopped. */
  void release() {
    if (!messenger.isShutdown()) {
      IDLE.addLast(this);
      CompletableFuture.delayedExecutor(IDLE_SECONDS, SECONDS, Runnable::run)
          .execute(this::endIfIdle);
    }
  }

  /** Processor time is limited as well as the clock's, because load does not stretch it. */
  private Feasibility await(Future<Feasibility> answer, Duration allowed, Deadline deadline)
      throws InterruptedException, ExecutionException {
    Duration before = Duration.ZERO;
    for (int polls = 0; ; polls++) {
      try {
        return answer.get(POLL_MILLIS, MILLISECONDS);
      } catch (TimeoutException stillWorking) {
        Duration total = process.info().totalCpuDuration().orElse(Duration.ZERO);
        before = polls == 0 ? total : before;
        Duration used = total.minus(before);
        if (deadline.hasPassed()) {
          throw stop(BeyondReach.cutShort(Deadline.REASON));
        } else if (used.compareTo(allowed) > 0 && used.compareTo(LEAST_ALLOWED) > 0) {
          throw stop(new BeyondReach("Z3 used the processor time that its steps allow"));
        }
      }
    }
  }

  private void endIfIdle() {
    if (IDLE.remove(this)) {
      end();
    }
  }

  private BeyondReach stop(BeyondReach reason) {
    end();
    return reason;
  }

  /** Not by force, so that it deletes the native library which it unpacked. */
  private void end() {
    messenger.shutdown();
    process.destroy();
  }

  /** This works on the module path too, and under a class loader such as a build tool's. */
  private static String classPath() throws ClassNotFoundException, URISyntaxException {
    Set<String> classPath = new LinkedHashSet<>();
    for (Class<?> needed :
        List.of(
            SolverMain.class,
            BigRational.class,
            Class.forName("com.microsoft.z3.Context"),
            Class.forName("tools.aqua.turnkey.support.TurnKey"))) {
      classPath.add(
          Path.of(needed.getProtectionDomain().getCodeSource().getLocation().toURI()).toString());
    }
    return String.join(File.pathSeparator, classPath);
  }

  private static ProcessBuilder command(String classPath, File temporary) {
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            // The JVM must print nothing among the answers, and a crash must leave no files.
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "-XX:-UsePerfData",
            "-Djava.io.tmpdir=" + temporary,
            "-cp",
            classPath,
            SolverMain.class.getName());
    // Options that were meant for this JVM could start an agent, or print among the answers.
    command
        .environment()
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    return command.redirectError(ProcessBuilder.Redirect.DISCARD);
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "z3");
    thread.setDaemon(true);
    return thread;
  }
}
