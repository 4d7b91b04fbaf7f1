package exactrl.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes files whole or not at all. */
public final class OutputFiles {
  /** Produces a file's text. */
  @FunctionalInterface
  public interface Content {
    void writeTo(Writer out) throws IOException;
  }

  private OutputFiles() {}

  public static void write(Path file, String text) {
    write(file, out -> out.write(text));
  }

  /** Writes beside the file and then renames, so a failure leaves what was there before. */
  public static void write(Path file, Content content) {
    try {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        // A device or a pipe must be written to, not replaced.
        try (Writer out = Files.newBufferedWriter(file)) {
          content.writeTo(out);
        }
      } else {
        replace(Files.exists(file) ? file.toRealPath() : file, content);
      }
    } catch (IOException e) {
      throw Documents.failure(file.toString(), e);
    } catch (UncheckedIOException e) {
      throw Documents.failure(file.toString(), new IOException(e.getMessage(), e));
    }
  }

  private static void replace(Path file, Content content) throws IOException {
    Path draft = file.resolveSibling("." + UUID.randomUUID() + ".part");
    draft.toFile().deleteOnExit();
    try {
      try (Writer out = Files.newBufferedWriter(draft, StandardOpenOption.CREATE_NEW)) {
        content.writeTo(out);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
