package exactrl.io;

import exactrl.Limits;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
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

  /** The bytes, which are counted as they are read, because a pipe has no size to ask for. */
  static InputStream limited(OpenFile open) throws IOException {
    Path file = open.path();
    requireSize(file);
    return new FilterInputStream(open.bytes()) {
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

  /** The text of a table. Spreadsheets save Windows-1252, which differs only in the labels. */
  static String text(Path file) throws IOException {
    byte[] bytes;
    try (OpenFile open = OpenFile.of(file)) {
      bytes = limited(open).readAllBytes();
    }
    try {
      StringWriter text = new StringWriter(bytes.length);
      decode(new ByteArrayInputStream(bytes)).transferTo(text);
      return text.toString();
    } catch (CharacterCodingException e) {
      return new String(bytes, Charset.forName("windows-1252"));
    }
  }
}
