package exactrl.io;

import exactrl.InvalidInputException;
import exactrl.Limits;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Opens files within {@link InputLimits#FILE_BYTES}. */
final class InputFiles {
  private InputFiles() {}

  /** What follows the last dot of the name, in lower case. */
  static String extension(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }

  static void requireSize(Path file) throws IOException {
    requireSize(file, Files.size(file));
  }

  private static void requireSize(Path file, long bytes) {
    Limits.require(file.toString(), "the size in bytes", bytes, InputLimits.FILE_BYTES);
  }

  /** Counts what is read, because a pipe has no size to ask for. */
  static InputStream open(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new InvalidInputException(file.toString(), "is a folder, not a file");
    }
    return new FilterInputStream(Files.newInputStream(file)) {
      private long total;

      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        total += Math.max(count, 0);
        requireSize(file, total);
        return count;
      }
    };
  }

  /** UTF-8, or what a byte-order mark says. */
  static Reader decode(InputStream bytes) {
    return new UnicodeReader(bytes);
  }

  static String text(Path file) throws IOException {
    try (Reader in = decode(open(file))) {
      StringWriter text = new StringWriter((int) Files.size(file));
      in.transferTo(text);
      return text.toString();
    }
  }
}
