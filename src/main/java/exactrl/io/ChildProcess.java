package exactrl.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import exactrl.conform.Implementation;
import exactrl.conform.Request;
import exactrl.conform.Response;
import exactrl.io.process.LineClient;
import exactrl.io.process.ProcessFamily;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/** A program that speaks the line protocol. Closing it ends it, and every process it started. */
public final class ChildProcess implements Implementation, AutoCloseable {
  public static final int DEFAULT_TIMEOUT_SECONDS = 20;

  private static final int STDERR_KEPT = 2_000;
  private static final long GRACE_MILLIS = 500;

  private final ProcessFamily family;
  private final LineClient client;
  private volatile String stderr = "";
  private final Thread stderrReader = LineClient.daemon(this::readStderr);

  private ChildProcess(ProcessFamily family, Duration timeout) {
    this.family = family;
    Process process = family.head();
    this.client = new LineClient(process.getInputStream(), process.getOutputStream(), timeout);
  }

  /**
   * Starts a program with its arguments as they are: no shell reads them.
   *
   * @param timeout the longest wait for each answer
   * @throws exactrl.InvalidInputException if the program cannot be started
   */
  public static ChildProcess start(List<String> command, Duration timeout) {
    ChildProcess child = new ChildProcess(ProcessFamily.start(command), timeout);
    child.stderrReader.start();
    return child;
  }

  @Override
  public Response answer(Request request) {
    return submit(request).get();
  }

  @Override
  public Supplier<Response> submit(Request request) {
    Supplier<Response> pending = client.submit(request);
    return () -> {
      Response answer = pending.get();
      return answer instanceof Response.Broken broken ? explain(broken.reason()) : answer;
    };
  }

  @Override
  public void close() {
    family.remember();
    client.close();
    family.awaitHead(GRACE_MILLIS);
    family.close();
  }

  private Response explain(String reason) {
    boolean exited = reason.equals(LineClient.ENDED) && family.awaitHead(GRACE_MILLIS);
    family.end();
    try {
      stderrReader.join(GRACE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return new Response.Broken(
        exited ? "exited with status " + family.head().exitValue() + " without answering" : reason,
        stderr.strip());
  }

  /** A full pipe would stop the child, so all of it is read, and the end is kept. */
  private void readStderr() {
    char[] buffer = new char[8192];
    try (Reader in = new InputStreamReader(family.head().getErrorStream(), UTF_8)) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        String longer = stderr + new String(buffer, 0, count);
        stderr = longer.substring(Math.max(0, longer.length() - STDERR_KEPT));
      }
    } catch (IOException e) {
      // The pipe was closed when the child ended.
    }
  }
}
