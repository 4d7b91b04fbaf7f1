package exactrl.io.numpy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.Names;
import exactrl.io.document.BinaryFloats;
import exactrl.io.document.Node;
import exactrl.io.document.Origin;
import exactrl.io.document.TreeBuilder;
import exactrl.io.file.FileErrors;
import exactrl.io.file.InputFiles;
import exactrl.io.file.InputLimits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one array in numpy's {@code .npy} format, versions 1 to 3. */
public final class NpyReader {

  private static final String MAGIC = "\u0093NUMPY";
  private static final int LONGEST_HEADER = 10_000;
  private static final Pattern TYPE =
      Pattern.compile("([<>|=]?)(f[248]|[iu][1248]|b1|[US]\\d{1,6})");

  private final Origin origin;
  private final InputStream in;
  private final String type;
  private final ByteOrder order;
  private final boolean fortranOrder;
  private final int[] shape;

  /** Reads the header, and no more. */
  NpyReader(Origin origin, InputStream in) throws IOException {
    this.origin = origin;
    this.in = in;
    String header = header();
    String description = field(header, "descr", "['\"]([^'\"]*)|\\[");
    Matcher parts = TYPE.matcher(description);
    if (!parts.matches()) {
      throw error(
          description.matches(".?O\\d*")
              ? FileErrors.PICKLED
              : "the dtype "
                  + (description.isEmpty() ? "with named fields" : Names.quote(description))
                  + " is not supported; save floats of up to 64 bits, or integers");
    }
    order = parts.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    type = parts.group(2);
    fortranOrder = field(header, "fortran_order", "(True|False)").equals("True");
    shape = shape(field(header, "shape", "\\(([\\d\\s,L]*)\\)"));
    Limits.require(origin.source(), "the size in bytes", bytes(), InputLimits.FILE_BYTES);
  }

  public static Node read(Origin origin, Path file, Node.@Nullable Slot slot) throws IOException {
    try (InputStream in = InputFiles.open(file)) {
      TreeBuilder tree = new TreeBuilder(origin, slot);
      new NpyReader(origin, in).addTo(tree);
      return tree.root();
    }
  }

  /** The number of entries. */
  long size() {
    return Arrays.stream(shape).asLongStream().reduce(1, Math::multiplyExact);
  }

  /** Reads the entries, as nested lists. */
  void addTo(TreeBuilder tree) throws IOException {
    ByteBuffer data = ByteBuffer.wrap(take((int) bytes())).order(order);
    if (in.read() >= 0) {
      throw error("more follows the array; save each array in a file of its own");
    }
    int[] strides = new int[shape.length];
    int stride = width();
    for (int i = 0; i < shape.length; i++) {
      int axis = fortranOrder ? i : shape.length - 1 - i;
      strides[axis] = stride;
      stride *= shape[axis];
    }
    add(tree, data, strides, 0, 0);
  }

  private void add(TreeBuilder tree, ByteBuffer data, int[] strides, int axis, int offset) {
    if (axis == shape.length) {
      Node.Kind kind =
          switch (type.charAt(0)) {
            case 'f' -> Node.Kind.DECIMAL;
            case 'U', 'S' -> Node.Kind.STRING;
            case 'b' -> axis == 0 ? Node.Kind.FLAG : Node.Kind.INTEGER;
            default -> Node.Kind.INTEGER;
          };
      String entry = entry(data, offset);
      tree.value(kind, 0, kind == Node.Kind.FLAG ? String.valueOf(entry.equals("1")) : entry);
      return;
    }
    BinaryFloats floats = origin.floats();
    if (axis == shape.length - 1 && shape[axis] > 0 && type.equals("f8") && !floats.keepsBits()) {
      floats.noteUse();
      tree.doubles(doubles(data, offset, strides[axis], shape[axis]), floats::ofDouble);
      return;
    }
    tree.open(Node.Kind.LIST, 0);
    for (int i = 0; i < shape[axis]; i++) {
      add(tree, data, strides, axis + 1, offset + i * strides[axis]);
    }
    tree.close();
  }

  private static double[] doubles(ByteBuffer data, int offset, int stride, int count) {
    double[] row = new double[count];
    for (int i = 0; i < count; i++) {
      row[i] = data.getDouble(offset + i * stride);
    }
    return row;
  }

  private String entry(ByteBuffer data, int at) {
    return switch (type) {
      case "f8" -> origin.floats().ofDouble(data.getDouble(at));
      case "f4" -> origin.floats().ofFloat(data.getFloat(at));
      case "f2" -> origin.floats().ofHalf(data.getShort(at));
      case "i8" -> Long.toString(data.getLong(at));
      case "i4" -> Integer.toString(data.getInt(at));
      case "i2" -> Integer.toString(data.getShort(at));
      case "i1" -> Integer.toString(data.get(at));
      case "u8" -> Long.toUnsignedString(data.getLong(at));
      case "u4" -> Integer.toUnsignedString(data.getInt(at));
      case "u2" -> Integer.toString(Short.toUnsignedInt(data.getShort(at)));
      case "u1" -> Integer.toString(Byte.toUnsignedInt(data.get(at)));
      case "b1" -> data.get(at) == 0 ? "0" : "1";
      default -> {
        String wide = order.equals(ByteOrder.BIG_ENDIAN) ? "UTF-32BE" : "UTF-32LE";
        String charset = type.charAt(0) == 'U' ? wide : "UTF-8";
        yield Charset.forName(charset).decode(data.slice(at, width())).toString().replace("\0", "");
      }
    };
  }

  private int width() {
    return Integer.parseInt(type.substring(1)) * (type.charAt(0) == 'U' ? 4 : 1);
  }

  long bytes() {
    return size() * width();
  }

  private String header() throws IOException {
    String start = new String(in.readNBytes(MAGIC.length()), ISO_8859_1);
    if (!start.equals(MAGIC)) {
      throw error(
          start.startsWith("\u0080") ? FileErrors.PICKLED : "is not in numpy's .npy format");
    }
    int version = take(2)[0];
    if (version < 1 || version > 3) {
      throw error("version " + version + " of the .npy format is not supported");
    }
    long length =
        ByteBuffer.wrap(Arrays.copyOf(take(version == 1 ? 2 : 4), Long.BYTES))
            .order(ByteOrder.LITTLE_ENDIAN)
            .getLong();
    Limits.require(origin.source(), "the length of the header", length, LONGEST_HEADER);
    return new String(take((int) length), ISO_8859_1);
  }

  private String field(String header, String name, String value) {
    Matcher found = Pattern.compile(name + "['\"]\\s*+:\\s*+(?:" + value + ")").matcher(header);
    if (!found.find()) {
      throw error("the header is damaged: it gives no '" + name + "'");
    }
    return found.group(1) == null ? "" : found.group(1);
  }

  private int[] shape(String tuple) {
    String[] lengths = tuple.replaceAll("[,L]", " ").strip().split("\\s+", -1);
    int[] axes = new int[lengths[0].isEmpty() ? 0 : lengths.length];
    Limits.require(origin.source(), "the number of axes", axes.length, InputLimits.NESTING);
    double values = 1;
    for (int i = 0; i < axes.length; i++) {
      double length = Double.parseDouble(lengths[i]);
      // An empty axis still leaves a list for each index of the others.
      values *= Math.max(length, 1);
      axes[i] = (int) length;
    }
    Limits.require(origin.source(), "the number of values", (long) values, InputLimits.VALUES);
    return axes;
  }

  private byte[] take(int count) throws IOException {
    Limits.requireHeap(origin.source(), "an array of this size", count);
    byte[] bytes = new byte[count];
    int missing = count - in.readNBytes(bytes, 0, count);
    if (missing > 0) {
      throw error("is cut short: " + missing + " bytes are missing");
    }
    return bytes;
  }

  private InvalidInputException error(String reason) {
    return new InvalidInputException(origin.source(), reason);
  }
}
