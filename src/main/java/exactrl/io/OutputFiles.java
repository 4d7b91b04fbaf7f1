package exactrl.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.APPEND;

import exactrl.io.file.Destination;
import exactrl.io.file.FileErrors;
import exactrl.io.file.OutputGuard;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;

/** Writes files whole or not at all. {@link OutputGuard} says whether a path may be written. */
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

  /**
   * Writes beside the file and then renames, so a failure leaves what was there before. Links and
   * permissions are kept. A device, a pipe or /dev/stdout is written to, not replaced.
   */
  public static void write(Path file, Content content) {
    try {
      Destination destination = Destination.of(file);
      Optional<FileDescriptor> standard = destination.standardStream();
      if (standard.isPresent()) {
        writeShared(standard.get(), content);
      } else if (destination.isStream()) {
        writeDirectly(destination.path(), content, APPEND);
      } else {
        replace(destination.path(), content);
      }
    } catch (IOException e) {
      throw FileErrors.failure(file.toString(), e);
    } catch (UncheckedIOException e) {
      throw FileErrors.failure(file.toString(), new IOException(e.getMessage(), e));
    }
  }

  /** Leaves an empty file in place of an earlier result. Any other path stays as it is. */
  public static void withdraw(Path file) {
    try {
      if (Files.isRegularFile(file) && !Destination.of(file).isStream()) {
        write(file, "");
      }
    } catch (IOException e) {
      throw FileErrors.failure(file.toString(), e);
    }
  }

  /** Opened again by its name, a redirected stream would get a second position in its file. */
  private static void writeShared(FileDescriptor stream, Content content) throws IOException {
    Writer out = new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8));
    content.writeTo(out);
    out.flush();
  }

  private static void writeDirectly(Path file, Content content, OpenOption... options)
      throws IOException {
    try (Writer out = Files.newBufferedWriter(file, options)) {
      content.writeTo(out);
    }
  }

  private static void replace(Path file, Content content) throws IOException {
    Path draft = file.resolveSibling("." + UUID.randomUUID() + ".part");
    draft.toFile().deleteOnExit();
    try {
      if (Files.exists(file)) {
        // The portable way to carry over permissions, owner and extended attributes.
        Files.copy(file, draft, COPY_ATTRIBUTES);
      }
      writeDirectly(draft, content);
      Files.move(draft, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
