package exactrl.io;

import static exactrl.field.Fields.EXACT;
import static exactrl.io.Samples.assertRefused;
import static exactrl.io.Samples.doubles;
import static exactrl.io.Samples.npy;
import static exactrl.io.Samples.npz;
import static org.junit.jupiter.api.Assertions.assertEquals;

import exactrl.cli.Run;
import exactrl.field.Rationals;
import exactrl.io.document.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumpyFilesTest {
  @TempDir Path folder;

  /** The shortest decimals are those that Python prints. */
  @ParameterizedTest
  @CsvSource({
    ">f8, 3fb999999999999a, 0.1, 0x1.999999999999ap-4",
    "<f8, 9a9999999999b9bf, -0.1, -0x1.999999999999ap-4",
    ">f8, 44c52d02c7e14af6, 2e23, 0x1.52d02c7e14af6p77",
    ">f8, 0000000000000001, 5e-324, 0x1p-1074",
    ">f8, 8000000000000000, 0, 0",
    ">f4, 3dcccccd, 0.1, 0x1.99999ap-4",
    ">f4, 00000001, 1e-45, 0x1p-149",
    ">f2, 2e66, 0.1, 0x1.998p-4",
    ">f2, 7bff, 65500, 65504",
    ">f2, 2400, 0.01563, 1/64",
    ">i8, 7fffffffffffffff, 9223372036854775807, 9223372036854775807",
    ">u8, ffffffffffffffff, 18446744073709551615, 18446744073709551615",
    "<i4, feffffff, -2, -2",
    "<u2, feff, 65534, 65534",
    "|i1, 80, -128, -128",
    "|b1, 01, 1, 1"
  })
  void anEntryUnderBothReadings(String type, String hex, String shortest, String stored)
      throws IOException {
    Node node = array(npy(type, false, "(1,)", HexFormat.of().parseHex(hex)));
    assertEquals(EXACT.vectorOf(shortest), node.vector());
    Node bits =
        Documents.read(folder.resolve("model.yaml"), new FloatReading(FloatReading.Rule.BITS));
    assertEquals(EXACT.vectorOf(stored), bits.get("x").vector());
  }

  @Test
  void fortranOrderRunsDownTheColumns() throws IOException {
    byte[] data = {1, 2, 3, 4, 5, 6};
    assertEquals(
        EXACT.matrixOf("1 3 5", "2 4 6"), array(npy("|i1", true, "(2, 3)", data)).matrix());
    assertEquals(
        EXACT.matrixOf("1 2 3", "4 5 6"), array(npy("|i1", false, "(2, 3)", data)).matrix());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "|O; (1,); pickled Python objects are refused",
        "<c16; (1,); is not supported",
        "<f8; (2,); is cut short: 8 bytes are missing",
        "<f4; (1,); more follows the array",
        "<f8; (100000, 100000); the limit is 16,777,216",
        "<f8; (99999999999, 0); the limit is 16,777,216",
        "<f8; (-1,); the header is damaged"
      })
  void aHeaderThatCannotBeHonoured(String type, String shape, String message) {
    assertRefused(message, () -> array(npy(type, false, shape, new byte[8])).vector());
  }

  @Test
  void anEntryThatIsNotFiniteIsLocated() {
    assertRefused(
        "a.npy: x[1][0]: 'nan' is not a number",
        () -> array(doubles("(2, 1)", 1, Double.NaN)).matrix());
  }

  @Test
  void anArchiveIsABanditOnceItHasABudget() throws IOException {
    String file = bandit().toString();
    assertRefused("give the field 'alpha'", () -> BanditFile.read(Path.of(file)));
    Node result = Run.of("eval", "meanFieldMap", file, "--alpha", "1/2", "--json").json();
    // Half of the mass moves by P1's first row, and half by P0's second.
    assertEquals(EXACT.vectorOf("3/10", "7/10"), result.get("exact").vector());
    assertEquals("shortest", result.get("numbers").text());
  }

  @Test
  void theReportSaysWhichReadingItTook() throws IOException {
    Files.write(folder.resolve("v.npy"), doubles("(1,)", 0.1));
    String file = Files.writeString(folder.resolve("args.yaml"), "vector: v.npy").toString();
    Node bits = Run.of("eval", "l1Norm", file, "--numbers", "bits", "--json").json();
    assertEquals(Rationals.of(3602879701896397L, 1L << 55), bits.get("exact").number());
    assertEquals("bits", bits.get("numbers").text());
    assertEquals(
        "Binary floats were read as their shortest decimals (--numbers shortest).",
        Run.of("eval", "l1Norm", file).out().lines().reduce("", (before, last) -> last));
  }

  @Test
  void aFieldTakesTheArrayOfItsNameFromAnArchive() throws IOException {
    bandit();
    Node model = Samples.model(folder, "{R1: b.npz, mass: b.npz}");
    assertEquals(EXACT.vectorOf("1", "0.3"), model.get("R1").vector());
    assertRefused("has no array named 'mass'", () -> model.get("mass").vector());
  }

  @Test
  void anArchiveIsRefusedByWhatItWouldExpandTo() throws IOException {
    byte[] promise = npy("<f8", false, "(4000, 4000)", new byte[0]);
    Path file =
        Files.write(
            folder.resolve("b.npz"), npz(Map.of("P0", promise, "P1", promise, "R0", promise)));
    assertRefused("the expanded size in bytes is 384,000,000", () -> Documents.read(file));
  }

  private Path bandit() throws IOException {
    return Files.write(
        folder.resolve("b.npz"),
        npz(
            Map.of(
                "P0", doubles("(2, 2)", 0.7, 0.3, 0.1, 0.9),
                "P1", doubles("(2, 2)", 0.5, 0.5, 0.6, 0.4),
                "R0", doubles("(2,)", 0, 0),
                "R1", doubles("(2, 1)", 1, 0.3),
                "priority", doubles("(2,)", 2, 1))));
  }

  private Node array(byte[] content) throws IOException {
    return Samples.named(folder, "a.npy", content);
  }
}
