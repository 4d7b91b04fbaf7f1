package exactrl.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import exactrl.InvalidInputException;
import exactrl.io.file.FileErrors;
import exactrl.io.file.InputFiles;
import exactrl.io.file.ReadWatch;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file that is read once, so that it may be a pipe, and whose start can be looked at first. */
public final class OpenFile implements AutoCloseable {
  public static final String TRACE_KIND = "imed-trace";

  private static final int HEAD_BYTES = 1 << 16;
  private static final Pattern JSON_KIND =
      Pattern.compile("(?is)\\P{ASCII}*+\\s*+\\{.*?\"kind\"\\s*+:\\s*+\"([^\"]*+)\"");
  private static final Pattern KEY = Pattern.compile("(?m)^\\P{ASCII}*+ *+(?:\\{|\"?\\w++\"?:)");

  private final Path path;
  private final byte[] head = new byte[HEAD_BYTES];
  private final int headLength;
  private final InputStream bytes;

  private OpenFile(Path path, InputStream in) throws IOException {
    this.path = path;
    try {
      headLength = in.readNBytes(head, 0, head.length);
    } catch (IOException e) {
      in.close();
      throw e;
    }
    bytes = new SequenceInputStream(new ByteArrayInputStream(head, 0, headLength), in);
  }

  public static OpenFile of(Path path) {
    if (Files.isDirectory(path)) {
      throw new InvalidInputException(path.toString(), "is a folder, not a file");
    }
    ReadWatch.announce(path);
    try {
      return new OpenFile(path, Files.newInputStream(path));
    } catch (IOException e) {
      throw FileErrors.failure(path.toString(), e);
    }
  }

  /** Text that stands in for a file of this name. */
  public static OpenFile ofText(Path name, String text) {
    try {
      return new OpenFile(name, new ByteArrayInputStream(text.getBytes(UTF_8)));
    } catch (IOException e) {
      throw FileErrors.failure(name.toString(), e);
    }
  }

  public Path path() {
    return path;
  }

  /** Whether it is JSON of the kind {@code imed-trace}, or JSON Lines that name no kind. */
  public boolean isTrace() {
    Matcher kind = JSON_KIND.matcher(start());
    return kind.lookingAt()
        ? kind.group(1).equalsIgnoreCase(TRACE_KIND)
        : List.of("jsonl", "ndjson").contains(InputFiles.extension(path));
  }

  /** Whether it is named as a table, or as plain text and has no key of JSON or YAML. */
  public boolean isTable() {
    return switch (InputFiles.extension(path)) {
      case "csv", "tsv" -> true;
      case "txt", "dat" -> !KEY.matcher(start()).find();
      default -> false;
    };
  }

  /** All of the file, its start included. */
  public InputStream bytes() {
    return bytes;
  }

  @Override
  public void close() {
    try {
      bytes.close();
    } catch (IOException e) {
      throw FileErrors.failure(path.toString(), e);
    }
  }

  /** Without its zero bytes, UTF-16 reads like ASCII. */
  private String start() {
    return new String(head, 0, headLength, ISO_8859_1).replace("\0", "");
  }
}
