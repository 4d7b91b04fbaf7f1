package exactrl.io;

import static exactrl.field.Fields.EXACT;
import static exactrl.io.Samples.assertRefused;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;

import exactrl.io.document.Node;
import exactrl.mdp.Mdp;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Excel, pandas, numpy and MATLAB write when left to their defaults. */
class AsSavedTest {
  @TempDir Path folder;

  @Test
  void whatIsNotUnicodeIsRefusedWithTheWayOut() throws IOException {
    Files.writeString(
        folder.resolve("a.csv"),
        "Probabilités;\r\n0,7;0,3\r\n0,1;0,9\r\n",
        Charset.forName("windows-1252"));
    assertRefused("save it as UTF-8", () -> field("a.csv").matrix());
  }

  @Test
  void aListOfArraysIsAMatrix() throws IOException {
    assertThat(
        field("[array([0.7, 0.3]), array([0.1, 0.9], dtype=float32)]").matrix().rows(),
        is(EXACT.matrixOf("0.7 0.3", "0.1 0.9").rows()));
  }

  @Test
  void aTransposeIsTakenOnlyWhereItChangesNothing() throws IOException {
    assertThat(field("[1 .5]';").vector(), is(EXACT.vectorOf("1", "1/2")));
    assertRefused("after the array", () -> field("[.7 .3; .1 .9]'").matrix());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          savetxt.txt | 0.0e+00 0.0e+00 0.0e+00 1.0e+00 5.0e-01
          noted.dat   | # run: 1/0 0 0 1 0.5
          frame.csv   | 0,1,2,3,4/0.0,0.0,0.0,1.0,0.5
          indexed.csv | ,0,1,2,3,4/0,0.0,0.0,0.0,1.0,0.5
          model.txt   | # a model/kind: mdp/P: [[[1]]]/rewards: [[0.5]]
          """)
  void eachIsTheSameMdp(String name, String lines) throws IOException {
    Mdp mdp = MdpFile.read(Files.writeString(folder.resolve(name), lines.replace('/', '\n')));
    assertThat(mdp.states(), is(1));
    assertThat(mdp.meanRewards(0), is(EXACT.vectorOf("1/2")));
  }

  @Test
  void anArchiveWithOtherNamesIsToldTheRightOnes() throws IOException {
    byte[] one = Samples.doubles("(1, 1, 1)", 1);
    Path archive = folder.resolve("model.npz");
    Files.write(archive, Samples.npz(Map.of("T", one)));
    assertRefused("needs an array named P0 or P; it has: T", () -> MdpFile.read(archive));
    Files.write(archive, Samples.npz(Map.of("transitions", one, "rewards", one)));
    assertRefused("call an array of rows 'P'", () -> MdpFile.read(archive));
  }

  /** The matrix (0, 1), (1/4, 3/4), whose last entry is stored in two parts. */
  @ParameterizedTest
  @CsvSource({
    "csr, indptr, 0 1 4, indices, 1 0 1 1, 1 0.25 0.5 0.25",
    "csc, indptr, 0 1 4, indices, 1 0 1 1, 0.25 1 0.5 0.25",
    "coo, row, 1 0 1 1, col, 1 1 0 1, 0.5 1 0.25 0.25"
  })
  void scipysSparseArchive(
      String format, String major, String majors, String minor, String minors, String data)
      throws IOException {
    double[] entries = Stream.of(data.split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
    Files.write(
        folder.resolve("s.npz"),
        Samples.npz(
            Map.of(
                "format",
                Samples.npy("|S3", false, "()", format.getBytes(StandardCharsets.US_ASCII)),
                "shape",
                bytes("2 2"),
                major,
                bytes(majors),
                minor,
                bytes(minors),
                "data",
                Samples.doubles("(4,)", entries))));
    assertThat(field("s.npz").matrix(), is(EXACT.matrixOf("0 1", "1/4 3/4")));
  }

  private static byte[] bytes(String digits) {
    byte[] values = digits.replace(" ", "").getBytes(StandardCharsets.US_ASCII);
    for (int i = 0; i < values.length; i++) {
      values[i] = (byte) (values[i] - '0');
    }
    return Samples.npy("|i1", false, "(" + values.length + ",)", values);
  }

  private Node field(String text) throws IOException {
    return Samples.model(folder, "P0: \"" + text + "\"").get("P0");
  }
}
