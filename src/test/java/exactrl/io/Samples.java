package exactrl.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.junit.jupiter.api.Assertions.assertThrows;

import exactrl.InvalidInputException;
import exactrl.io.document.Node;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.function.Executable;

/** Makes the files that users bring. */
public final class Samples {
  private Samples() {}

  /** A version 1 array file, laid out as numpy's format description has it. */
  public static byte[] npy(String type, boolean fortran, String shape, byte[] data) {
    String header =
        "{'descr': '"
            + type
            + "', 'fortran_order': "
            + (fortran ? "True" : "False")
            + ", 'shape': "
            + shape
            + ", }\n";
    return ByteBuffer.allocate(10 + header.length() + data.length)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put("\u0093NUMPY\1\0".getBytes(ISO_8859_1))
        .putShort((short) header.length())
        .put(header.getBytes(ISO_8859_1))
        .put(data)
        .array();
  }

  public static byte[] doubles(String shape, double... values) {
    ByteBuffer data = ByteBuffer.allocate(8 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    data.asDoubleBuffer().put(values);
    return npy("<f8", false, shape, data.array());
  }

  public static byte[] npz(Map<String, byte[]> arrays) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> array : new TreeMap<>(arrays).entrySet()) {
        ZipEntry entry = new ZipEntry(array.getKey() + ".npy");
        entry.setTime(0);
        zip.putNextEntry(entry);
        zip.write(array.getValue());
      }
    }
    return bytes.toByteArray();
  }

  /** The field x of a model that names a file with this content. */
  static Node named(Path folder, String name, byte[] content) throws IOException {
    Files.write(folder.resolve(name), content);
    return model(folder, "x: " + name).get("x");
  }

  static Node model(Path folder, String yaml) throws IOException {
    return Documents.read(Files.writeString(folder.resolve("model.yaml"), yaml));
  }

  /** Lets a table of test cases hold line ends and tabs. */
  static String unescape(String text) {
    return text.replace("\\n", "\n").replace("\\r", "\r").replace("\\t", "\t");
  }

  static void assertRefused(String message, Executable work) {
    assertThat(
        assertThrows(InvalidInputException.class, work).getMessage(), containsString(message));
  }
}
