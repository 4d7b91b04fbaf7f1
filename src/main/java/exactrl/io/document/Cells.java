package exactrl.io.document;

import java.util.Arrays;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** A list of single values, packed: a large matrix needs no object for each entry. */
public final class Cells {
  private static final Node.Kind[] KINDS = Node.Kind.values();

  private final StringBuilder text = new StringBuilder();
  private int[] ends = new int[4];
  private int[] lines = new int[4];
  private byte[] kinds = new byte[4];
  private int size;

  /**
   * Doubles that stand for their shortest decimals, and are printed only when text is asked for.
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Binary(double[] values, DoubleFunction<String> print) {
    String text(int index) {
      return print.apply(values[index]);
    }
  }

  private @Nullable Binary binary;

  /** Makes these the whole of an empty list. */
  void fill(Binary doubles) {
    binary = doubles;
    size = doubles.values().length;
  }

  /** Whether the values are doubles, and none is text. */
  public boolean areBinary() {
    return binary != null;
  }

  @Nullable Binary binary() {
    return binary;
  }

  @SuppressWarnings("EnumOrdinal")
  public void add(Node.Kind kind, int line, String value) {
    text.append(value);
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
    return binary != null
        ? binary.text(index)
        : text.substring(index == 0 ? 0 : ends[index - 1], ends[index]);
  }

  public int line(int index) {
    return binary != null ? 0 : lines[index];
  }

  public Node.Kind kind(int index) {
    return binary != null ? Node.Kind.DECIMAL : KINDS[kinds[index]];
  }

  /** All the values with nothing between them; {@link #ends} tells them apart. */
  public String joined() {
    return text.toString();
  }

  public int[] ends() {
    return Arrays.copyOf(ends, size);
  }
}
