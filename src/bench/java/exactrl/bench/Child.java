package exactrl.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Objects;

/** A program that answers each line with a line. */
final class Child implements AutoCloseable {
  private final Process process;
  private final Writer in;
  private final BufferedReader out;

  Child(String... command) {
    try {
      process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    in = process.outputWriter(UTF_8);
    out = process.inputReader(UTF_8);
  }

  /** A fresh {@code exactrl serve}, with the launcher's collector. */
  static Child serve() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return new Child(
        java,
        "-XX:+UseSerialGC",
        "-cp",
        System.getProperty("java.class.path"),
        "exactrl.cli.Main",
        "serve");
  }

  String ask(String line) {
    try {
      in.write(line + "\n");
      in.flush();
      return Objects.requireNonNull(out.readLine(), "the program ended");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    process.destroy();
  }
}
