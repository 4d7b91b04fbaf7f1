package exactrl.io.document;

import java.util.Arrays;

/** A list of single values, packed: a large matrix needs no object for each entry. */
public final class Cells {
  private static final Node.Kind[] KINDS = Node.Kind.values();

  private final StringBuilder text = new StringBuilder();
  private int[] ends = new int[4];
  private int[] lines = new int[4];
  private byte[] kinds = new byte[4];
  private int size;

  public void add(Node.Kind kind, int line, String value) {
    text.append(value);
    end(kind, line);
  }

  void add(Node.Kind kind, int line, char[] buffer, int offset, int length) {
    text.append(buffer, offset, length);
    end(kind, line);
  }

  @SuppressWarnings("EnumOrdinal")
  private void end(Node.Kind kind, int line) {
    if (size == ends.length) {
      resize(2 * size + 1);
    }
    ends[size] = text.length();
    lines[size] = line;
    kinds[size++] = (byte) kind.ordinal();
  }

  private void resize(int capacity) {
    ends = Arrays.copyOf(ends, capacity);
    lines = Arrays.copyOf(lines, capacity);
    kinds = Arrays.copyOf(kinds, capacity);
  }

  public int size() {
    return size;
  }

  public String text(int index) {
    return text.substring(index == 0 ? 0 : ends[index - 1], ends[index]);
  }

  public int line(int index) {
    return lines[index];
  }

  public Node.Kind kind(int index) {
    return KINDS[kinds[index]];
  }

  /** All the values with nothing between them; {@link #ends} tells them apart. */
  public String joined() {
    return text.toString();
  }

  public int[] ends() {
    return Arrays.copyOf(ends, size);
  }
}
