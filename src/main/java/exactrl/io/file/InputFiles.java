package exactrl.io.file;

import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.Work;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Opens files within {@link InputLimits#FILE_BYTES}. */
public final class InputFiles {
  private InputFiles() {}

  /** What follows the last dot of the name, in lower case. */
  public static String extension(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }

  public static void requireSize(Path file) throws IOException {
    requireSize(file, Files.size(file));
  }

  private static void requireSize(Path file, long bytes) {
    Limits.require(file.toString(), "the size in bytes", bytes, InputLimits.FILE_BYTES);
  }

  /** Opens a regular file that a model names. */
  public static InputStream open(Path file) throws IOException {
    ReadWatch.announce(file);
    requireSize(file);
    return limited(file, Files.newInputStream(file));
  }

  /** The bytes, which are counted as they are read, because a pipe has no size to ask for. */
  public static InputStream limited(Path file, InputStream bytes) {
    return new FilterInputStream(bytes) {
      private long total;

      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        Work.checkTime();
        int count = super.read(buffer, offset, length);
        total += Math.max(count, 0);
        requireSize(file, total);
        return count;
      }
    };
  }

  /** UTF-8, or what a byte-order mark says. */
  public static Reader decode(InputStream bytes) {
    return new UnicodeReader(bytes);
  }

  public static String text(Path file) throws IOException {
    requireKnownFormat(file);
    try (InputStream bytes = open(file)) {
      StringWriter text = new StringWriter();
      decode(bytes).transferTo(text);
      if (text.getBuffer().indexOf("\0") >= 0) {
        throw new CharacterCodingException();
      }
      return text.toString();
    }
  }

  /** Refuses the formats that people bring and that are not read, with the way out of each. */
  public static void requireKnownFormat(Path file) {
    String refusal =
        switch (extension(file)) {
          case "pkl", "pickle" -> FileErrors.PICKLED;
          case "mat" ->
              "MATLAB's .mat format is not read; export each array with writematrix(P, 'P.csv'),"
                  + " or in Octave with csvwrite('P.csv', P)";
          case "xlsx", "xlsm", "xls", "ods" ->
              "a spreadsheet's workbook is not read; save each sheet as 'CSV UTF-8'";
          case "rds", "rdata", "rda" -> "R's own format is not read; export with write.csv";
          default -> "";
        };
    if (!refusal.isEmpty()) {
      throw new InvalidInputException(file.toString(), refusal);
    }
  }
}
