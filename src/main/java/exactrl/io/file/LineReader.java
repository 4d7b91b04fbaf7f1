package exactrl.io.file;

import exactrl.InvalidInputException;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads lines of at most {@link InputLimits#LINE} characters, and never waits for more input. */
public final class LineReader {
  private final Reader in;
  private final int limit;
  private final char[] buffer = new char[1 << 14];
  private int position;
  private int end;
  private boolean isSkipping;
  private boolean followsReturn;

  public LineReader(Reader in) {
    this(in, InputLimits.LINE);
  }

  public LineReader(Reader in, int limit) {
    this.in = in;
    this.limit = limit;
  }

  /**
   * The next line without its LF, CRLF or CR, or null when the input has ended.
   *
   * @throws InvalidInputException once a line passes the limit; the next call goes on after it
   */
  public @Nullable String next() throws IOException {
    while (isSkipping && fill()) {
      take();
      isSkipping = !acceptLineEnd();
    }
    // Pieces, because a growing buffer would need three times the limit.
    List<String> pieces = new ArrayList<>();
    long length = 0;
    while (fill()) {
      String piece = take();
      pieces.add(piece);
      length += piece.length();
      if (length > limit) {
        isSkipping = true;
        throw new InvalidInputException(
            "", String.format(Locale.ROOT, "the line is longer than the limit of %,d", limit));
      }
      if (acceptLineEnd()) {
        break;
      }
    }
    return pieces.isEmpty() ? null : String.join("", pieces);
  }

  private boolean fill() throws IOException {
    if (position == end) {
      position = 0;
      end = Math.max(in.read(buffer), 0);
    }
    // The LF of a CRLF is dropped only now, since to look for it at the CR could mean waiting.
    if (followsReturn && position < end) {
      followsReturn = false;
      position += buffer[position] == '\n' ? 1 : 0;
      return fill();
    }
    return position < end;
  }

  private String take() {
    int start = position;
    while (position < end && buffer[position] != '\n' && buffer[position] != '\r') {
      position++;
    }
    return new String(buffer, start, position - start);
  }

  private boolean acceptLineEnd() {
    boolean found = position < end;
    followsReturn = found && buffer[position] == '\r';
    position += found ? 1 : 0;
    return found;
  }
}
