package exactrl.io.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import exactrl.InvalidInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * A process and those it starts. An orphan is no longer anyone's descendant, so on Linux the family
 * also gets a session of its own, by which its members can be found after their parent has died.
 */
public final class ProcessFamily implements AutoCloseable {
  private static final Path SETSID = Path.of("/usr/bin/setsid");
  private static final boolean HAS_SESSIONS =
      Files.isExecutable(SETSID) && Files.exists(Path.of("/proc/self/stat"));
  private static final long DYING_MILLIS = 2_000;

  private final Process head;
  private final Set<ProcessHandle> members = new HashSet<>();
  private final Thread atShutdown = new Thread(this::end);
  private boolean ended;

  private ProcessFamily(Process head) {
    this.head = head;
  }

  public static ProcessFamily start(List<String> command) {
    if (command.isEmpty()) {
      throw new InvalidInputException("command", "is empty");
    }
    String program = command.get(0);
    List<String> words = new ArrayList<>(command);
    if (HAS_SESSIONS) {
      if (!isRunnable(program)) {
        throw new InvalidInputException(program, "is no program that can be run" + advice(program));
      }
      words.addAll(0, List.of(SETSID.toString(), "--"));
    }
    try {
      ProcessFamily family = new ProcessFamily(new ProcessBuilder(words).start());
      Runtime.getRuntime().addShutdownHook(family.atShutdown);
      // An orphan that holds the pipes open would make a crash look like a hang.
      var unused = family.head.onExit().thenRun(family::end);
      return family;
    } catch (IOException e) {
      throw new InvalidInputException(program, e.getMessage() + advice(program));
    }
  }

  public Process head() {
    return head;
  }

  /** Notes the present descendants, which may be orphans by the time they have to end. */
  public synchronized void remember() {
    if (head.isAlive()) {
      head.descendants().forEach(members::add);
    }
  }

  /** Whether the first process has ended within this time. */
  public boolean awaitHead(long millis) {
    try {
      return head.waitFor(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  public synchronized void end() {
    if (ended) {
      return;
    }
    ended = true;
    remember();
    head.toHandle().destroyForcibly();
    members.forEach(ProcessHandle::destroyForcibly);
    awaitHead(DYING_MILLIS);
    // A member can fork while it is being killed, so look again until none is new.
    for (boolean found = HAS_SESSIONS; found; ) {
      List<ProcessHandle> fresh =
          ProcessHandle.allProcesses().filter(this::isInSession).filter(members::add).toList();
      fresh.forEach(ProcessHandle::destroyForcibly);
      found = !fresh.isEmpty();
    }
    // Only a parent can wait for a process, so the others are polled until they have gone.
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(DYING_MILLIS);
    while (members.stream().anyMatch(ProcessHandle::isAlive) && System.nanoTime() - deadline < 0) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
    }
  }

  @Override
  public void close() {
    end();
    try {
      Runtime.getRuntime().removeShutdownHook(atShutdown);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running, and finds nothing left to do.
    }
  }

  private boolean isInSession(ProcessHandle process) {
    try {
      String stat = Files.readString(Path.of("/proc/" + process.pid() + "/stat"), ISO_8859_1);
      // After the name in brackets: state, parent, group, session.
      String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", 5);
      return fields.length == 5 && fields[3].equals(Long.toString(head.pid()));
    } catch (IOException gone) {
      return false;
    }
  }

  private static boolean isRunnable(String program) {
    String folders =
        program.contains("/") ? "" : System.getenv().getOrDefault("PATH", "/bin:/usr/bin");
    return Stream.of(folders.split(":", -1))
        .map(folder -> folder.isEmpty() ? new File(program) : new File(folder, program))
        .anyMatch(file -> file.isFile() && file.canExecute());
  }

  private static String advice(String program) {
    return program.contains(" ") ? "; no shell is used, so give each argument by itself" : "";
  }
}
